"""Bad lines between Satdesk and its servers, on loopback."""

import random
import re
import select
import socket
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Event, Thread

import orjson
import urllib3

RARE_CALLS = re.compile(rb'"(getblock|getblockheader|getmempoolentry|gettxspendingprevout)"')
NONSENSE = [None, True, -1, 1.5, 10**18, "", "zz", "00" * 32, [None], [[]], ["zz"], {"a": 1}]


class Serving:
    daemon_threads = True

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.01]).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


class Relay(BaseRequestHandler):
    def handle(self):
        line = self.server
        with socket.socket(socket.AF_UNIX) as far, suppress(OSError):
            far.connect(str(line.to))
            other = {self.request: far, far: self.request}
            while True:
                near = select.select(list(other), [], [])[0][0]
                line.up.wait()
                if not (piece := near.recv(1 << 16)):
                    return
                other[near].sendall(piece)


class Line(Serving, ThreadingTCPServer):
    """While it is not `up` it passes nothing and closes nothing, as if a machine had vanished."""

    def __init__(self, to):
        super().__init__(("127.0.0.1", 0), Relay)
        self.port, self.to, self.up = self.server_address[1], to, Event()
        self.up.set()

    def server_close(self):
        self.up.set()
        super().server_close()


class Garble(BaseHTTPRequestHandler):
    def do_POST(self):
        proxy = self.server
        request = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = proxy.node.request(self.command, self.path, request, headers=dict(self.headers))
        body, length = answer.data, len(answer.data)
        is_rare = self.command == "GET" or RARE_CALLS.search(request)
        if proxy.random.random() < proxy.share * (4 if is_rare else 1):
            proxy.garbled += 1
            body = proxy.spoil(body)
            length = proxy.random.choice([len(body)] * 4 + [length])
        with suppress(ConnectionError):
            self.send_response_only(answer.status)
            self.send_header("Content-Length", length)
            self.end_headers()
            self.wfile.write(body)

    do_GET = do_POST  # noqa: N815


class GarblingProxy(Serving, ThreadingHTTPServer):
    """Stands before a node, and spoils a `share` of its answers."""

    def __init__(self, node, share, seed):
        super().__init__(("127.0.0.1", 0), Garble)
        self.url = node.url.replace(f":{node.port}", f":{self.server_port}")
        self.node = urllib3.HTTPConnectionPool("127.0.0.1", node.port, maxsize=4)
        self.share, self.random, self.garbled = share, random.Random(seed), 0

    def spoil(self, body):
        if body[:2] not in (b'{"', b"[{") or self.random.random() < 0.25:
            noise = self.random.randbytes(self.random.randrange(200))
            return self.random.choice([self._cut(body), noise, body + b"?" + noise, b"<html>"])
        answers = orjson.loads(body)
        answer = self.random.choice(answers) if isinstance(answers, list) else answers
        result = answer["result"]
        if isinstance(result, str):  # A hash, a transaction or a block.
            answer["result"] = self.random.choice([self._cut(result), *NONSENSE[:7]])
        elif isinstance(result, dict) and self.random.random() < 0.8:
            field = self.random.choice(list(result))
            result[field] = self.random.choice(NONSENSE)
            if self.random.random() < 0.2:
                del result[field]
        else:
            answer["result"] = self.random.choice(NONSENSE)
        return orjson.dumps(answers)

    def _cut(self, whole):
        return whole[: 2 * self.random.randrange(len(whole) // 2 or 1)]
