"""The console over HTTP beside a stock ModelAdmin, then full exports and `checkledger`.

All of it runs on one filled database, with three years of monthly partitions.
"""

import time
from itertools import cycle
from statistics import median

from django.conf import settings
from django.db.models import Count
from django.urls import reverse

from console.access.roles import AUDITOR, OPERATOR
from ledger.models import Observation, Output
from payments.models import Invoice, Transition
from tests.benchmarks import dataset
from tests.benchmarks.bench import compare, measure, p95
from tests.benchmarks.web import peak_megabytes, serving
from tests.staff import Staff

CROWD = 5_000
VISITS = 20  # To each page, in each run.
STOCK = "/stock/"


def run(bench):
    count = bench.scaled(1_000_000)
    with bench.superuser() as sql:
        dataset.fill(sql, count, seed=bench.seed, crowd=CROWD)
        sql.execute("CHECKPOINT")  # Or it would be written out during the timings.
    rows = Transition.objects.count() + Observation.objects.count()
    print(f"  {count:,} invoices, and {rows:,} rows in their journals", flush=True)
    with serving(bench) as server:
        operator = Visitor(server, OPERATOR)
        pages(bench, operator, count)
        searches(bench, operator, count)
    with serving(bench) as server:  # Fresh workers, whose peak is the exports' alone.
        for model in (Invoice, Observation):
            export(Visitor(server, AUDITOR), model)
    checkledger(bench)


def orders_among(bench, numbers):
    """Enough that no page is read twice, if there are so many."""
    chosen = bench.dice.sample(numbers, min(len(numbers), 200 * bench.runs))
    return [dataset.order_id(number) for number in chosen]


def pages(bench, operator, count):
    newest = Invoice.objects.latest("created_at").id
    expired = Invoice.objects.filter(status="expired").latest("created_at").id
    changed = Transition.objects.latest("created_at").invoice_id
    crowded = Output.objects.filter(vout=CROWD - 1).get().invoice_id
    # Of every story. These have the longest timelines, as the shop was told of them.
    orders = orders_among(bench, range(count, count * 91 // 100, -1))
    recent = cycle(sorted(each.id for each in Invoice.objects.filter(order_id__in=orders)))

    def invoice(invoice_id):
        return operator.read(reverse("admin:invoice", args=[invoice_id]), invoice_id)

    visits = {
        "list": lambda: operator.read(list_of(Invoice), newest),
        "filtered list": lambda: operator.read(f"{list_of(Invoice)}?status=expired", expired),
        "home": lambda: operator.read(reverse("admin:index"), newest),
        "invoice page": lambda: invoice(next(recent)),
    }
    for name, visit in visits.items():
        ours, stock = in_turns(bench, (visit, VISITS), (lambda: operator.read(STOCK, newest), 5))
        compare(name, medians(ours), "the stock list", medians(stock), target=4, unit=" ms")
        measure(f"{name}, p95", list(map(p95, ours)), " ms", under=100)
    transitions, crowd = in_turns(
        bench,
        (lambda: operator.read(list_of(Transition), changed), VISITS),
        (lambda: invoice(crowded), 5),
    )
    measure("list of transitions, over 36 past months", medians(transitions), " ms")
    measure(f"invoice page with {CROWD:,} outputs", medians(crowd), " ms")


def searches(bench, operator, count):
    """Ours is timed through to the invoice's page, and the stock one to its list of results."""
    paid = Output.objects.filter(
        invoice__order_id__in=orders_among(bench, range(1, count + 1)),
        state="confirmed",
        vout__lt=2,
    )
    sales = cycle(paid.select_related("invoice", "address").order_by("txid"))
    terms = {
        "txid": lambda sale: sale.txid,
        "address": lambda sale: sale.address.address,
        "order": lambda sale: sale.invoice.order_id,
    }
    for name, term in terms.items():

        def search(path, term=term):
            sale = next(sales)
            return operator.read(f"{path}?q={term(sale)}", sale.invoice_id)

        ours, stock = in_turns(
            bench, (lambda: search(reverse("admin:search")), VISITS), (lambda: search(STOCK), 1)
        )
        name = f"search by {name}"
        compare(name, medians(ours), "search_fields", medians(stock), target=100, unit=" ms")
        measure(f"{name}, p95", list(map(p95, ours)), " ms", under=100)


def export(auditor, model):
    started = time.perf_counter()
    with auditor.server.connect() as connection:
        connection.request("GET", f"{list_of(model)}export/", headers=auditor.cookie)
        reply = connection.getresponse()
        lines = sum(piece.count(b"\n") for piece in iter(lambda: reply.read(1 << 20), b""))
    taken, count = time.perf_counter() - started, model.objects.count()
    assert lines == 1 + count
    measure(f"export of all {count:,} {model._meta.verbose_name_plural}", [taken], " s", under=120)
    measure("the web worker's peak", [max(map(peak_megabytes, auditor.server.workers()))], " MB")


def checkledger(bench):
    """The node has none of the data set's blocks. Each must be reported, and nothing else."""
    bench.chain()
    report, peak, started = bench.folder / "faults", 0, time.perf_counter()
    with report.open("w") as file:
        process = bench.satdesk.start("checkledger", stdout=file)
        while process.poll() is None:
            peak = max(peak, peak_megabytes(process.pid))
            time.sleep(0.05)
    measure("checkledger", [time.perf_counter() - started], " s", under=120)
    measure("its peak", [peak], " MB")
    faults = report.read_text().splitlines()
    assert [fault for fault in faults if "is not the node's block" not in fault] == []
    assert len(faults) == Output.objects.aggregate(n=Count("block_height", distinct=True))["n"]


def list_of(model):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")


def in_turns(bench, *visits):
    """For each visit and its number, the timings of each run. A run that warms up is left out."""
    runs = [
        [[visit() for _ in range(number)] for visit, number in visits]
        for _ in range(1 + bench.runs)
    ]
    return zip(*runs[1:], strict=True)


def medians(runs):
    return list(map(median, runs))


class Visitor:
    def __init__(self, server, role):
        session = Staff().client(role).cookies[settings.SESSION_COOKIE_NAME]
        self.server, self.cookie = server, {"Cookie": f"{session.key}={session.value}"}

    def read(self, path, expected):
        """Milliseconds until the whole page has come, after any redirect."""
        started = time.perf_counter()
        with self.server.connect() as connection:
            while path:
                connection.request("GET", path, headers=self.cookie)
                reply = connection.getresponse()
                page, path = reply.read(), reply.getheader("Location")
        taken = time.perf_counter() - started
        assert (reply.status, expected.encode() in page) == (200, True), expected
        return taken * 1000
