"""One signed POST, bounded in time and in how much of the reply is read."""

import http.client
import io
import logging
import socket
import time
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import unquote

import orjson
import urllib3
from standardwebhooks import Webhook
from urllib3 import exceptions
from urllib3.connection import HTTPConnection, HTTPSConnection

from payments.outbox import reasons
from payments.reasons import Reason

TIMEOUT_SECONDS = 10
MOST_REPLY_BYTES = 65_536

# Its warning about a malformed header quotes the URL, whose query may be a secret.
logging.getLogger("urllib3.connection").setLevel(logging.ERROR)


class Outcome(NamedTuple):
    succeeded: bool
    reason: Reason
    milliseconds: int


class Courier:
    """Posts to one endpoint, from any number of threads."""

    def __init__(self, url: str, secret: str, connections: int) -> None:
        parts = urllib3.util.parse_url(url)
        self._path = parts.request_uri
        self._signer = Webhook(secret)
        self._headers = urllib3.make_headers(
            user_agent="Satdesk",
            basic_auth=unquote(parts.auth) if parts.auth else None,
            basic_auth_encoding="utf-8",
        )
        self._pool = urllib3.connection_from_url(
            url, maxsize=connections, retries=False, timeout=urllib3.Timeout(total=TIMEOUT_SECONDS)
        )
        self._pool.ConnectionCls = _Https if parts.scheme == "https" else _Http

    def close(self) -> None:
        self._pool.close()

    def post(self, body: bytes) -> Outcome:
        start = time.monotonic()
        try:
            status = self._send(body)
        except Exception as error:  # Nothing that one shop says may stop events to the others.
            succeeded, reason = False, _explain(error)
        else:
            wording = reasons.REDIRECTED if 300 <= status < 400 else reasons.ANSWERED
            succeeded, reason = 200 <= status < 300, wording(status=status)
        return Outcome(succeeded, reason, round((time.monotonic() - start) * 1000))

    def _send(self, body: bytes) -> int:
        event_id, now = orjson.loads(body)["id"], datetime.now(UTC)
        headers = {
            **self._headers,
            "content-type": "application/json",
            "webhook-id": event_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": self._signer.sign(event_id, now, body),
        }
        reply = self._pool.urlopen(
            "POST", self._path, body, headers, redirect=False, preload_content=False
        )
        # The status is the answer, whatever follows it. A negative chunk size is a ValueError.
        with suppress(exceptions.HTTPError, ValueError):
            reply.read(MOST_REPLY_BYTES, decode_content=False)
        reply.close()  # A reply that was read to its end has left its connection for the next.
        reply.release_conn()
        return reply.status


def _explain(error: Exception) -> Reason:
    """In our own words, because the error's may quote a token from the URL."""
    match error:
        case exceptions.NameResolutionError():
            return reasons.UNKNOWN_HOST()
        case exceptions.NewConnectionError():
            return reasons.UNREACHABLE()
        case exceptions.TimeoutError():
            return reasons.TIMED_OUT(seconds=TIMEOUT_SECONDS)
        case exceptions.SSLError():
            return reasons.BAD_TLS()
    return reasons.BROKEN()


class _Bounded(io.RawIOBase):
    """Limits a whole reply, headers and all. A socket's own timeout starts again at each read."""

    def __init__(self, source: io.RawIOBase, sock: socket.socket) -> None:
        self._source, self._socket = source, sock
        self._deadline = time.monotonic() + (sock.gettimeout() or 0)
        self._room = MOST_REPLY_BYTES

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int | None:
        if (remaining := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError
        if not self._room:
            raise ConnectionAbortedError
        self._socket.settimeout(remaining)
        count = self._source.readinto(memoryview(buffer)[: self._room])
        self._room -= count or 0
        return count

    def close(self) -> None:
        self._source.close()
        super().close()


class _Reply(http.client.HTTPResponse):
    def __init__(self, sock: socket.socket, *args: Any, **kwargs: Any) -> None:
        super().__init__(sock, *args, **kwargs)
        self.fp = io.BufferedReader(_Bounded(self.fp.detach(), sock))


class _Http(HTTPConnection):
    response_class = _Reply


class _Https(HTTPSConnection):
    response_class = _Reply
