"""A shop's webhook receiver on loopback, which checks each signature as a real one would."""

import time
from contextlib import ExitStack, closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest
from django.db.models import F
from standardwebhooks import Webhook

from console.webhooks.samples import StripePayment
from payments.models import Delivery
from payments.outbox.endpoints import add_endpoint
from payments.outbox.sender import Sender
from tests.payments.providers.counter import Counter


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        receiver = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        event = Webhook(receiver.secret).verify(body, dict(self.headers))
        receiver.requests.append((self.path, self.headers, body, self.client_address))
        receiver.events.append(event)
        answer = receiver.answer(event)
        if isinstance(answer, int):
            answer = [b"HTTP/1.1 %d Said\r\nContent-Length: 0\r\n\r\n" % answer]
        else:
            self.close_connection = True
        for piece in answer:
            self.wfile.write(piece)

    def handle(self):
        with suppress(ConnectionError):  # Senders hang up, and are killed.
            super().handle()


class Receiver(ThreadingHTTPServer):
    """`answer` takes an event, and gives a status or the reply's bytes in pieces."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/satdesk"
        self.events, self.requests = [], []
        self.answer = lambda event: 204
        self.released = Event()
        Thread(target=self.serve_forever, args=[0.01]).start()

    def subscribe(self, url=None):
        self.endpoint = add_endpoint(url or self.url)
        self.secret = self.endpoint.secret
        return self

    def hang(self, event):
        self.released.wait(120)
        return 204

    def drip(self, start):
        yield start
        while not self.released.is_set():
            time.sleep(0.02)
            yield b"x"

    def heard(self, payment):
        ours = [event for event in self.events if event["data"]["provider_id"] == payment.id]
        return [event["type"].removeprefix("invoice.") for event in ours]

    def close(self):
        self.released.set()
        self.shutdown()
        self.server_close()


@pytest.fixture
def new_receiver(db):
    with ExitStack() as cleanup:
        yield lambda: cleanup.enter_context(closing(Receiver()))


@pytest.fixture
def receiver(new_receiver):
    return new_receiver().subscribe()


@pytest.fixture
def sell(db, settings):
    """Takes a card payment, of which the shop is told `created`, `processing` and `paid`."""
    counter = Counter(settings)

    def sell():
        card = counter.registered(StripePayment())
        counter.deliver(card.processing(), card.succeeded())
        return card

    return sell


def send():
    with closing(Sender()) as sender:
        sender.send_due()


def states():
    return list(Delivery.objects.order_by("event", "endpoint").values_list("state", flat=True))


def let_pass(span):
    """Deliveries go by the database's clock, so time passes by moving theirs back."""
    Delivery.objects.update(
        **{name: F(name) - span for name in ("due_at", "queued_at", "claimed_at")}
    )
