"""Provider events and API creations beside one INSERT, and the outbox beside bare POSTs."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import orjson
import urllib3

from console.database.server import APP_ROLE
from console.webhooks.samples import Request, StripePayment, signed
from ledger.models import Address
from payments.models import ApiKey, Delivery, Invoice, OutboxEvent
from payments.outbox.endpoints import add_endpoint
from payments.outbox.sender import THREADS
from tests.benchmarks.bench import compare, seconds
from tests.benchmarks.traffic import open_invoices
from tests.benchmarks.web import SECRET, serving

RECEIVER = Path(__file__).parent / "peers" / "receiver.py"
MANY = 16


def run(bench):
    bench.chain()
    with bench.superuser() as sql:
        sql.execute(
            "CREATE TABLE peer_rows (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY, body text)"
        )
        sql.execute(f"GRANT INSERT ON peer_rows TO {APP_ROLE}")
    open_invoices(bench, bench.scaled(10_000))
    with serving(bench) as server:
        shop = Shop(bench, server)
        for clients in (1, MANY):
            race(bench, shop, "API creations", shop.creations, clients)
            race(bench, shop, "provider events", shop.events, clients)
        shop.check()
    deliveries(bench, bench.scaled(10_000))


def race(bench, shop, work, make_requests, clients):
    count = max(3 * clients, bench.scaled(500 if clients == 1 else 2_000))
    shop.post(make_requests(5 * clients), clients)  # Each thread of the server connects once.
    ours, theirs = [], []
    for _ in range(bench.runs):
        requests = make_requests(count)
        ours.append(shop.post(requests, clients))
        theirs.append(shop.post([each._replace(path="/insert/") for each in requests], clients))
    work = f"{work}, {clients} at a time"
    compare(work, ours, "one INSERT", theirs, target=1 / 3, unit=" ms each")


class Shop:
    def __init__(self, bench, server):
        self.dice, self.server = bench.dice, server
        self.key = {"Authorization": f"Bearer {ApiKey.issue('benchmark')}"}
        self.orders = self.cards = 0

    def creations(self, count):
        self.orders += count
        return [self._creation(amount=self.dice.randrange(10_000, 999_999)) for _ in range(count)]

    def events(self, count):
        """Two for each payment, which the shop has registered. Each changes its status."""
        self.cards += count // 2
        cards = [StripePayment(order_id=self._order()) for _ in range(count // 2)]
        terms = {"rail": "stripe", "currency": "USD", "amount": cards[0].amount}
        self.post([self._creation(c.order_id, provider_id=c.id, **terms) for c in cards], 2)
        events = [card.processing() for card in cards] + [card.succeeded() for card in cards]
        return [signed(event, SECRET) for event in events]

    def post(self, requests, clients):
        """The milliseconds that all took, divided by their number."""
        waiting = iter(requests)

        def client(_):
            with self.server.connect() as connection:
                for request in waiting:
                    connection.request("POST", *request)
                    reply = connection.getresponse()
                    answer = reply.read()
                    assert reply.status in (200, 201), answer

        with ThreadPoolExecutor(clients) as threads:
            return seconds(lambda: list(threads.map(client, range(clients)))) * 1000 / len(requests)

    def check(self):
        assert Address.objects.filter(invoice__order_id__isnull=False).count() == self.orders
        assert Invoice.objects.filter(rail="stripe", status="paid").count() == self.cards
        assert OutboxEvent.objects.filter(type="invoice.paid").count() == self.cards

    def _creation(self, order_id=None, **terms):
        order_id = order_id or self._order()
        body = orjson.dumps({"order_id": order_id, **terms})
        return Request("/api/v1/invoices", body, {"Idempotency-Key": order_id, **self.key})

    def _order(self):
        return f"A-{self.dice.getrandbits(64)}"


def deliveries(bench, count):
    """Both are timed at the receiver, from the first POST to the last."""
    receiver = subprocess.Popen([sys.executable, RECEIVER], stdout=subprocess.PIPE)
    bench.cleanup.enter_context(receiver)
    bench.cleanup.callback(receiver.terminate)
    url = f"http://127.0.0.1:{int(receiver.stdout.readline())}/"
    pool = bench.cleanup.enter_context(urllib3.connection_from_url(url, maxsize=THREADS))

    def milliseconds_each():
        received, taken = pool.request("GET", "/").json()
        assert received == count
        return taken * 1000 / count

    add_endpoint(url)
    open_invoices(bench, count)
    bodies = [body.encode() for body in Delivery.objects.values_list("event__body", flat=True)]
    ours, theirs = [], []
    with bench.rewinding() as rewind, ThreadPoolExecutor(THREADS) as threads:
        for _ in range(bench.runs):
            rewind()
            bench.command("sendoutbox", "--once")
            ours.append(milliseconds_each())
            assert Delivery.objects.filter(state="delivered").count() == count
            list(threads.map(lambda body: pool.urlopen("POST", "/", body), bodies))
            theirs.append(milliseconds_each())
    compare("outbox deliveries", ours, "bare POSTs", theirs, target=1 / 2, unit=" ms each")
