"""SATDESK_URL: the one setting that says Satdesk stands behind an HTTPS proxy."""

import re
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest

from payments.refusals import Refused

URL = re.compile(r"https://(?P<host>[a-z0-9.-]+|\[[0-9a-f:]+\])(?::443|(?P<port>:\d{1,5}))?/?")


class Origin(NamedTuple):
    host: str
    authority: str  # With the port, unless that is HTTPS's own.

    def __str__(self) -> str:
        return f"https://{self.authority}"


def public_origin(url: str) -> Origin | None:
    if not url.strip():
        return None
    parts = URL.fullmatch(url.strip().lower())
    if parts is None:
        raise Refused(
            "SATDESK_URL is not an HTTPS address without a path. "
            "Write it as https://pay.example.com, or unset it to use plain HTTP on this machine."
        )
    return Origin(parts["host"], parts["host"] + (parts["port"] or ""))


def client_address(request: HttpRequest) -> str | None:
    """Whom to hold a failed login against."""
    peer: str | None = request.META.get("REMOTE_ADDR") or None
    if settings.SATDESK_URL and not (peer and ip_address(peer).is_global):
        # Our proxy writes the last entry. Those before it are whatever the client claimed.
        forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2]
        with suppress(ValueError):
            return str(ip_address(forwarded.strip().partition("%")[0]))
    return peer
