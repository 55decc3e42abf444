"""The demo shop's endpoint, so that events have somewhere to be delivered."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from standardwebhooks import Webhook, WebhookVerificationError

from payments.outbox.endpoints import add_endpoint


class Shop(ThreadingHTTPServer):
    request_queue_size = 128  # The outbox sends many events at once.
    secret: str


class Handler(BaseHTTPRequestHandler):
    server: Shop

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            Webhook(self.server.secret).verify(body, dict(self.headers))
        except WebhookVerificationError:
            self.send_error(HTTPStatus.BAD_REQUEST)
        else:
            self.send_response(HTTPStatus.NO_CONTENT)
            self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """The console shows each delivery."""


@contextmanager
def receiving_events() -> Iterator[None]:
    with Shop(("127.0.0.1", 0), Handler) as shop:
        shop.secret = add_endpoint(f"http://127.0.0.1:{shop.server_port}/demo-shop").secret
        Thread(target=shop.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            shop.shutdown()
