"""The console's listening socket.

`serve` opens it and lends it to the web server, so a busy address is refused before anything
starts, and browsers wait rather than fail while the web server restarts.
"""

import errno
import http.client
import ipaddress
import re
import socket
from argparse import ArgumentParser
from contextlib import closing
from dataclasses import dataclass

from django.conf import settings

from payments.refusals import Refused

BIND = re.compile(r"(?:\[(?P<ipv6>[0-9a-fA-F:.]+)\]|(?P<name>[\w.-]+)):(?P<port>\d{1,5})", re.ASCII)


@dataclass(frozen=True)
class Listener:
    socket: socket.socket
    host: str  # As a browser on this machine would write it.
    port: int

    @property
    def origin(self) -> str:
        return f"http://{self.host}:{self.port}"

    @property
    def url(self) -> str:
        return f"{self.origin}/admin/"

    @property
    def is_loopback(self) -> bool:
        return ipaddress.ip_address(self.socket.getsockname()[0]).is_loopback

    def close(self) -> None:
        self.socket.close()

    def answers(self) -> bool:
        """Say whether a web server has picked the socket up."""
        with closing(http.client.HTTPConnection(f"{self.host}:{self.port}", timeout=1)) as client:
            try:
                client.request("HEAD", f"{settings.STATIC_URL}admin/css/base.css")
                client.getresponse()
            except (OSError, http.client.HTTPException):
                return False
        return True


def add_bind_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--bind",
        default="127.0.0.1:8000",
        metavar="HOST:PORT",
        help="Where the console listens (default: %(default)s). Port 0 takes any free one.",
    )


def listen(bind: str) -> Listener:
    """Listen on HOST:PORT. Port 0 takes any free one."""
    parts = BIND.fullmatch(bind)
    if parts is None or int(parts["port"]) > 65535:
        raise Refused(f"{bind!r} is not an address. Give --bind HOST:PORT, such as 127.0.0.1:8000.")
    family = socket.AF_INET6 if parts["ipv6"] else socket.AF_INET
    try:
        address = socket.getaddrinfo(parts["ipv6"] or parts["name"], parts["port"], family)[0][4]
        server = socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        raise Refused(f"Cannot listen on {bind}: {_why(error)}. Give --bind another.") from error

    bound_ip, port = server.getsockname()[:2]
    host = bind.rpartition(":")[0]
    if ipaddress.ip_address(bound_ip).is_unspecified:
        host = "[::1]" if parts["ipv6"] else "127.0.0.1"
    return Listener(server, host, port)


def _why(error: OSError | UnicodeError) -> str:
    match error:
        case socket.gaierror() | UnicodeError():
            return "no such host is known"
        case OSError(errno=errno.EADDRINUSE):
            return "that address is already in use"
        case OSError(errno=errno.EACCES):
            return "this user may not open that port"
    return "this machine has no such address"
