import json
import socket
import threading
import time
import traceback
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import pytest

from ledger.node import rpc
from ledger.node.holds import Hold
from ledger.node.raw import block_hash
from ledger.node.rpc import Rpc, RpcError
from ledger.regtest.chain import Chain
from ledger.regtest.node import RegtestNode
from payments.refusals import Refused

BLOCK = bytes(range(100))
HASH = block_hash(BLOCK)


class Request(NamedTuple):
    path: str
    login: str | None
    body: object


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle_request(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        basic = self.headers.get("Authorization")
        request = Request(
            self.path, basic and b64decode(basic[6:]).decode(), json.loads(body or "0")
        )
        self.server.requests.append(request)
        self.close_connection = True
        with suppress(ConnectionError):
            for piece in self.server.replies.pop(0):
                self.wfile.write(piece)

    do_GET = do_POST = handle_request  # noqa: N815


@pytest.fixture
def fake():
    """A server that plays its `replies`, for the failures that a real node cannot be asked for."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.replies = [], []
        server.node = f"127.0.0.1:{server.server_port}"
        server.rpc = Rpc(f"http://user:secret@{server.node}")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def head(status, length, extra=""):
    lines = f"HTTP/1.1 {status} X\r\nConnection: close\r\n{extra}Content-Length: {length}\r\n\r\n"
    return lines.encode()


def reply(status, body=b""):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    return [head(status, len(body)) + body]


def result(value):
    return reply(200, {"id": 0, "result": value, "error": None})


def error(status, code, message):
    return reply(status, {"id": 0, "result": None, "error": {"code": code, "message": message}})


def hold_of(call, *params):
    with pytest.raises(Hold) as caught:
        call(*params)
    assert "secret" not in "".join(traceback.format_exception(caught.value))
    return caught.value.code, caught.value.values


@pytest.mark.parametrize(
    ("url", "login", "path"),
    [
        ("http://u:p@{}", "u:p", "/"),
        (" HTTP://u:p@{}/\n", "u:p", "/"),
        ("http://u:a%40b%2F%25@{}", "u:a@b/%", "/"),
        ("http://u:a=+/b@c#d?e:f%@{}", "u:a=+/b@c#d?e:f%", "/"),
        ("http://u:12/b@{}", "u:12/b", "/"),
        ("http://u:pä ß@{}", "u:pä ß", "/"),
        ("http://u:p@{}/wallet/x", "u:p", "/"),
        ("http://u:p@{}/wallet/me@shop", "u:p", "/"),
        ("http://u:p@{}/bitcoin/", "u:p", "/bitcoin/"),
    ],
)
def test_a_url_is_read_as_it_was_meant(fake, url, login, path):
    client = Rpc(url.format(fake.node))
    assert repr(client) == f"<Rpc {fake.node}>"
    fake.replies = [result(7)]
    assert client.call("getblockcount") == 7
    assert fake.requests[0][:2] == (path, login)


@pytest.mark.parametrize(
    "url",
    [
        "",
        "user:secret@127.0.0.1:8332",
        "ftp://user:secret@127.0.0.1:8332",
        "http://user:secret",
        "http://user:secret@",
        "http://user:secret@127.0.0.1:port",
        "http://user:secret@127.0.0.1:0",
        "http://user:secret@127.0.0.1:99999",
        "http://user:secret@[::1:8332",
        "http://user:secret@local host:8332",
        "http://127.0.0.1:8332",
    ],
)
def test_a_bad_url_is_refused_without_its_password(url):
    with pytest.raises(Refused, match=r"^BITCOIN_RPC_URL [^\n]*$") as caught:
        Rpc(url)
    assert "secret" not in str(caught.value)
    assert caught.value.__context__ is None


@pytest.mark.parametrize(
    ("answer", "code", "values"),
    [
        (reply(403), "method_forbidden", {"method": "ask"}),
        (reply(503, b"Work queue depth exceeded"), "busy", {}),
        (error(500, -28, "Loading\nblocks"), "warming_up", {"message": "Loading blocks"}),
        (reply(200, b"<html>"), "bad_answer", {"cause": "not JSON (HTTP 200)"}),
        ([head(307, 0, "Location: /x\r\n")], "bad_answer", {"cause": "not JSON (HTTP 307)"}),
        (reply(200, {"id": 0}), "bad_answer", {"cause": "not JSON-RPC"}),
        (reply(200, [1]), "bad_answer", {"cause": "not JSON-RPC"}),
        (reply(200, {"result": None, "error": "no"}), "bad_answer", {"cause": "not JSON-RPC"}),
        ([head(200, 100) + b'{"result": 1}'], "bad_answer", {"cause": "cut short"}),
        (result("x" * 2000), "bad_answer", {"cause": "too large"}),
    ],
)
def test_a_doubtful_answer_is_a_hold_and_the_next_call_works(
    fake, monkeypatch, answer, code, values
):
    monkeypatch.setattr(rpc, "MOST_ANSWER_BYTES", 1000)
    fake.replies = [answer, result(7)]
    assert hold_of(fake.rpc.call, "ask") == (code, values)
    assert fake.rpc.call("ask") == 7


def test_a_closed_port_is_unreachable():
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        node = f"127.0.0.1:{bound.getsockname()[1]}"
        hold = hold_of(Rpc(f"http://user:secret@{node}").call, "ask")
    assert hold == ("unreachable", {"node": node, "cause": "Connection refused"})


def test_a_frozen_node_is_unreachable(monkeypatch):
    monkeypatch.setattr(rpc, "ANSWER_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        node = f"127.0.0.1:{silent.getsockname()[1]}"
        hold = hold_of(Rpc(f"http://user:secret@{node}").call, "ask")
    assert hold == ("unreachable", {"node": node, "cause": "timed out"})


def test_an_answer_that_drips_for_ever_is_given_up(fake, monkeypatch):
    def drip():
        yield head(200, 1_000_000)
        while True:
            time.sleep(0.01)
            yield b" "

    monkeypatch.setattr(rpc, "ANSWER_SECONDS", 0.1)
    fake.replies = [drip()]
    assert hold_of(fake.rpc.call, "ask")[1]["cause"] == "timed out"


def test_a_dropped_connection_is_tried_once_more(fake):
    fake.replies = [[], result(7), [], []]
    assert fake.rpc.call("ask") == 7
    assert hold_of(fake.rpc.call, "ask")[0] == "unreachable"
    assert len(fake.requests) == 4


def test_a_service_that_is_not_http_is_not_quoted(fake):
    fake.replies = [[b"secret\r\n"]] * 2
    hold = hold_of(fake.rpc.call, "ask")
    assert hold == ("unreachable", {"node": fake.node, "cause": "no HTTP answer"})


def test_a_refused_cookie_is_read_again_once(fake, tmp_path):
    cookie = tmp_path / ".cookie"
    client = Rpc(f"http://{fake.node}", cookie)
    missing = {"path": str(cookie), "cause": "No such file or directory"}
    assert hold_of(client.call, "ask") == ("cookie_unreadable", missing)
    fake.replies = [result(1), reply(401), result(2), reply(401), reply(401)]
    cookie.write_text("c:old\n")
    assert client.call("ask") == 1
    cookie.write_text("c:new")
    assert client.call("ask") == 2
    assert hold_of(client.call, "ask") == ("login_refused", {"node": fake.node})
    assert [request.login for request in fake.requests] == ["c:old"] * 2 + ["c:new"] * 3


def test_a_batch_is_matched_by_id(fake):
    fake.replies = [reply(200, [{"id": 1, "result": "b"}, {"id": 0, "result": "a"}])]
    assert fake.rpc.batch("ask", [[1], [2]]) == ["a", "b"]


@pytest.mark.parametrize("answers", [[], [{"id": 0, "result": 1}] * 2, [1, 2], {"result": 1}, None])
def test_a_batch_with_an_answer_missing_is_a_hold(fake, answers):
    fake.replies = [reply(200, answers)]
    assert hold_of(fake.rpc.batch, "ask", [[1], [2]])[0] == "bad_answer"


def test_an_empty_batch_asks_nothing(fake):
    assert fake.rpc.batch("ask", iter([])) == []
    assert fake.requests == []


def test_large_calls_are_sent_apart(fake, monkeypatch):
    monkeypatch.setattr(rpc, "BATCH_BYTES", 1000)
    fake.replies = [reply(200, [{"id": number, "result": number}]) for number in range(2)]
    assert fake.rpc.batch("ask", [["x" * 600]] * 2) == [0, 1]
    assert [len(request.body) for request in fake.requests] == [1, 1]


@pytest.mark.parametrize("refusal", [reply(404), reply(401), reply(200, b"<html>" * 50)])
def test_a_node_without_rest_is_asked_for_it_once(fake, refusal):
    fake.replies = [refusal, result(BLOCK.hex()), result(BLOCK.hex())]
    assert [fake.rpc.raw_block(HASH), fake.rpc.raw_block(HASH)] == [BLOCK, BLOCK]
    assert [request.path for request in fake.requests] == [f"/rest/block/{HASH}.bin", "/", "/"]


def test_an_unknown_block_or_a_busy_moment_does_not_turn_rest_off(fake):
    fake.replies = [reply(404), error(500, -5, "Block not found")]
    with pytest.raises(RpcError):
        fake.rpc.raw_block(HASH)
    fake.replies = [reply(503), result(BLOCK.hex()), reply(200, BLOCK)]
    assert [fake.rpc.raw_block(HASH), fake.rpc.raw_block(HASH)] == [BLOCK, BLOCK]
    assert fake.requests[-1][:2] == (f"/rest/block/{HASH}.bin", None)


@pytest.mark.parametrize("block", [None, "not hex", "", "00" * 100])
def test_anything_but_the_block_asked_for_is_a_hold(fake, block):
    fake.replies = [reply(404), result(block)]
    assert hold_of(fake.rpc.raw_block, HASH)[0] == "bad_answer"


def test_the_real_nodes_answers_and_errors(tmp_path):
    with RegtestNode(tmp_path) as node:
        genesis = node.rpc.call("getblockhash", 0)
        with pytest.raises(RpcError) as caught:
            node.rpc.call("getblockhash", 1)
        assert (caught.value.code, caught.value.message) == (-8, "Block height out of range")
        outcomes = node.rpc.batch("getblockhash", ([number % 3] for number in range(900)))
        assert [getattr(one, "code", one) for one in outcomes] == [genesis, -8, -8] * 300
        assert hold_of(node.rpc.call, "nothing") == ("method_forbidden", {"method": "nothing"})
        wrong = Rpc(node.url.replace(node.password, "secret"))
        assert hold_of(wrong.call, "uptime")[0] == "login_refused"


def test_a_cookie_login_outlives_the_real_nodes_restart(tmp_path):
    with RegtestNode(tmp_path) as node:
        client = Rpc(node.cookie_url, node.cookie)
        assert client.call("getblockcount") == 0
        node.stop()
        assert hold_of(client.call, "getblockcount")[0] == "unreachable"
        node.start("-rpcwhitelist=__cookie__:getblockcount", "-rpcwhitelistdefault=0")
        assert client.call("getblockcount") == 0
        assert hold_of(client.batch, "uptime", [[]]) == ("method_forbidden", {"method": "uptime"})


@pytest.mark.parametrize("flag", ["-rest=0", "-rest=1"])
def test_threads_fetch_the_real_nodes_blocks(tmp_path, flag):
    with RegtestNode(tmp_path, flag) as node, ThreadPoolExecutor(4) as pool:
        hashes = Chain(node).mine(30)
        expected = [bytes.fromhex(node.rpc.call("getblock", one, 0)) for one in hashes]
        assert list(pool.map(node.rpc.raw_block, hashes)) == expected
        with pytest.raises(RpcError, match="Block not found"):
            node.rpc.raw_block("11" * 32)
