"""The node's JSON-RPC interface. Whatever goes wrong on the way to an answer is a Hold."""

import os
import re
import time
from base64 import b64encode
from binascii import a2b_hex
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote_to_bytes

import orjson
import urllib3
from urllib3.exceptions import HTTPError, ProtocolError

from ledger.node import raw
from ledger.node.holds import Hold
from ledger.node.shapes import SHAPES, fits
from payments.refusals import Refused

CONNECT_SECONDS = 5.0
ANSWER_SECONDS = 60.0
MOST_ANSWER_BYTES = 256 << 20
# This many of the largest transactions that a node relays still fit in one answer.
BATCH_CALLS = 250
# The node breaks the connection on a request of 32 MiB.
BATCH_BYTES = 4 << 20

NOT_FOUND = -5
WARMING_UP = -28
METHOD_NOT_FOUND = -32601

# Generated passwords are pasted with their "/" and "@" unescaped, and a standard URL parser would
# take a part of one for the host. Satdesk uses no wallet, so a wallet's path is dropped.
URL = re.compile(
    r"""(?P<scheme>https?)://
        (?:(?P<login>.*?)@)??
        (?P<host>[\w-]{1,63}(?:\.[\w-]{1,63})*\.?|\[[0-9a-f:.]+\])
        (?::(?P<port>\d{1,5}))?
        (?:/wallet/.*|(?P<path>/[^@\s]*))?""",
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)


class RpcError(Exception):
    """The node understood the call, and answered it with an error."""

    def __init__(self, code: int, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return f"{self.message} (code {self.code})"

    @property
    def not_found(self) -> bool:
        return self.code == NOT_FOUND


class Rpc:
    """A client that threads may share. A login in the URL is preferred to the cookie."""

    def __init__(self, url: str, cookie: Path | None = None) -> None:
        parts = URL.fullmatch(url.strip())
        if not parts or not 0 < int(parts["port"] or 1) < 65536:
            raise Refused(
                "BITCOIN_RPC_URL is not a node's address. "
                "Write it as http://user:password@host:port."
            )
        if not parts["login"] and cookie is None:
            raise Refused(
                "BITCOIN_RPC_URL has no login. Write it as http://user:password@host:port, "
                "or set BITCOIN_RPC_COOKIE to the node's .cookie file."
            )
        secure = parts["scheme"].lower() == "https"
        port = int(parts["port"] or (443 if secure else 80))
        pool = urllib3.HTTPSConnectionPool if secure else urllib3.HTTPConnectionPool
        timeout = urllib3.Timeout(connect=CONNECT_SECONDS, read=ANSWER_SECONDS)
        self._pool = pool(parts["host"], port, timeout=timeout, maxsize=8, retries=False)
        self._node = f"{parts['host']}:{port}"
        self._path = parts["path"] or "/"
        self._login = unquote_to_bytes(os.fsencode(parts["login"] or ""))
        self._cookie = None if self._login else cookie
        self._offers_rest = True

    def __repr__(self) -> str:
        return f"<Rpc {self._node}>"

    def call(self, method: str, *params: Any) -> Any:
        answer = self._post(method, _request(0, method, params))
        outcome = _outcome(method, params, answer)
        if isinstance(outcome, RpcError):
            raise outcome
        return outcome

    def batch(self, method: str, params: Iterable[Sequence[Any]]) -> list[Any]:
        """Each call's result, or its RpcError, in order. The tip may move between any two."""
        calls = list(params)
        outcomes: list[Any] = []
        for requests in _chunks(method, calls):
            answers = self._post(method, b"[%b]" % b",".join(requests))
            ids = range(len(outcomes), len(outcomes) + len(requests))
            for number, answer in zip(ids, _in_order(answers, ids), strict=True):
                outcomes.append(_outcome(method, calls[number], answer))
        return outcomes

    def raw_block(self, block_hash: str) -> bytes:
        if not self._offers_rest:
            return self._block_by_rpc(block_hash)
        status, body = self._exchange("GET", f"/rest/block/{quote(block_hash, safe='')}.bin")
        if status == 200 and _is_block(body, block_hash):
            return body
        # An unknown block is a 404 too. Only a block that RPC does serve shows that REST is off.
        block = self._block_by_rpc(block_hash)
        if status != 503:
            self._offers_rest = False
        return block

    def _block_by_rpc(self, block_hash: str) -> bytes:
        text = self.call("getblock", block_hash, 0)
        try:
            block = a2b_hex(text)
        except (TypeError, ValueError):
            raise Hold("bad_answer", cause="a block is not hexadecimal") from None
        if not _is_block(block, block_hash):
            raise Hold("bad_answer", cause="not the block asked for")
        return block

    def _post(self, method: str, request: bytes) -> Any:
        status, body = self._exchange("POST", self._path, request, self._login or self._log_in())
        if status == 401 and self._cookie:
            # The node writes a new cookie each time it starts.
            status, body = self._exchange("POST", self._path, request, self._log_in())
        if status == 401:
            raise Hold("login_refused", node=self._node)
        if status == 403:
            raise Hold("method_forbidden", method=method)
        if status == 503:
            raise Hold("busy")
        try:
            # Errors come with status 400, 404 or 500, and the body says which.
            return orjson.loads(body)
        except orjson.JSONDecodeError:
            raise Hold("bad_answer", cause=f"not JSON (HTTP {status})") from None

    def _log_in(self) -> bytes:
        if self._cookie:
            try:
                with self._cookie.open("rb") as file:
                    self._login = file.readline(1024).strip()
            except OSError as error:
                path = _one_line(str(self._cookie))
                raise Hold("cookie_unreadable", path=path, cause=_cause(error)) from None
        return self._login

    def _exchange(
        self, verb: str, path: str, body: bytes | None = None, login: bytes = b""
    ) -> tuple[int, bytes]:
        headers = {"Content-Type": "application/json"}
        if login:
            headers["Authorization"] = f"Basic {b64encode(login).decode()}"

        def send() -> urllib3.BaseHTTPResponse:
            return self._pool.urlopen(
                verb, path, body, headers, redirect=False, preload_content=False
            )

        deadline = time.monotonic() + ANSWER_SECONDS
        try:
            try:
                response = send()
            except ProtocolError:
                # The node closes idle connections, and may do so just as we write to one.
                response = send()
            return response.status, _read_body(response, deadline)
        except (HTTPError, OSError) as error:
            raise Hold("unreachable", node=self._node, cause=_cause(error)) from None


def _read_body(response: urllib3.BaseHTTPResponse, deadline: float) -> bytes:
    """Read piece by piece, because a socket's timeout bounds neither a drip nor a flood."""
    pieces, size = [], 0
    try:
        while piece := response.read1(1 << 20, decode_content=False):
            pieces.append(piece)
            size += len(piece)
            if size > MOST_ANSWER_BYTES:
                raise Hold("bad_answer", cause="too large")
            if time.monotonic() > deadline:
                raise TimeoutError
    except ProtocolError:
        raise Hold("bad_answer", cause="cut short") from None
    finally:
        # A connection that was read to the end is already back in the pool, and stays open.
        response.close()
    return b"".join(pieces)


def _is_block(body: bytes, block_hash: str) -> bool:
    return len(body) > raw.HEADER_BYTES and raw.block_hash(body) == block_hash.lower()


def _request(number: int, method: str, params: Sequence[Any]) -> bytes:
    # JSON-RPC 1.0, because 2.0 needs Core 28.
    return orjson.dumps({"id": number, "method": method, "params": list(params)})


def _chunks(method: str, params: Iterable[Sequence[Any]]) -> Iterator[list[bytes]]:
    chunk: list[bytes] = []
    size = 0
    for number, values in enumerate(params):
        request = _request(number, method, values)
        if chunk and (len(chunk) == BATCH_CALLS or size + len(request) > BATCH_BYTES):
            yield chunk
            chunk, size = [], 0
        chunk.append(request)
        size += len(request)
    if chunk:
        yield chunk


def _in_order(answers: Any, ids: range) -> list[Any]:
    try:
        by_id = {answer["id"]: answer for answer in answers}
        return [by_id[number] for number in ids]
    except (KeyError, TypeError):
        raise Hold("bad_answer", cause="not an answer to each call") from None


def _outcome(method: str, params: Sequence[Any], answer: Any) -> Any:
    match answer:
        case {"error": {"code": int(code), "message": str(message)}}:
            if code == WARMING_UP:
                raise Hold("warming_up", message=_one_line(message))
            if code == METHOD_NOT_FOUND:
                raise Hold("method_forbidden", method=method)
            return RpcError(code, message)
        case {"result": result} if answer.get("error") is None:
            shape = SHAPES.get((method, len(params)))
            if shape and not fits(result, shape):
                raise Hold("bad_answer", cause=f"nonsense for {method}")
            return result
    raise Hold("bad_answer", cause="not JSON-RPC")


def _cause(error: BaseException) -> str:
    """The system's own few words, from under urllib3's wrappers."""
    while inner := error.__cause__ or error.__context__:
        if isinstance(error, OSError):
            break
        error = inner
    if isinstance(error, TimeoutError):
        return "timed out"
    if isinstance(error, OSError):
        return _one_line(error.strerror or str(error))
    return "no HTTP answer"


def _one_line(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text[:200]).strip()
