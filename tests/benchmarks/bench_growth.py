"""The poller on a thousand settled invoices, and on a million."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from statistics import median

from django.db import connection, connections

from console.database.server import DATABASE
from ledger import config
from ledger.models import Address
from ledger.node.gate import examine
from ledger.poll import Poller
from payments.models import Invoice
from tests.benchmarks import dataset
from tests.benchmarks.bench import compare, measure, seconds
from tests.benchmarks.traffic import BLOCK_TRANSACTIONS, Traffic, open_invoices
from tests.benchmarks.web import peak_megabytes

FEW = 1_000
POLLS = 20  # Of each kind, in each run.


def run(bench):
    chain = bench.chain("-rest")
    traffic = Traffic(chain, bench.dice, coins=2 * BLOCK_TRANSACTIONS)
    many = bench.scaled(1_000_000)
    with bench.rewinding() as rewind:
        scripts = fill(bench, chain, FEW)
        bench.copy_database(DATABASE, "few")
        rewind()
    assert fill(bench, chain, many) == scripts
    with polling("few") as after_few, polling(DATABASE) as after_many:
        paid = Invoice.objects.filter(status="paid").count() + len(scripts)
        events = {
            "an idle poll": lambda: None,
            "a full block with 20 payments": lambda: traffic.block(
                [scripts.pop() for _ in range(20)]
            ),
        }
        for name, event in events.items():
            ours, theirs = [], []
            for _ in range(bench.runs):
                polls = [(event(), after_many(), after_few()) for _ in range(POLLS)]
                ours.append(median(taken for _, taken, _ in polls))
                theirs.append(median(taken for _, _, taken in polls))
            compare(f"{name} after {many:,} invoices", ours, f"after {FEW:,}", theirs, unit=" ms")
    assert Invoice.objects.filter(status="paid").count() == paid
    memory(bench)


def fill(bench, chain, count):
    """Returns the scripts of the open invoices that follow the settled ones."""
    with bench.superuser() as sql:
        dataset.fill(sql, count, seed=bench.seed, tip=examine(chain.rpc, None).tip)
        sql.execute("CHECKPOINT")
    return open_invoices(bench, 20 * POLLS * bench.runs, confirmations=1)


@contextmanager
def polling(database):
    """Gives a function that polls once, in milliseconds. Its thread has its own connection."""

    def connect():
        connection.settings_dict = connection.settings_dict | {"NAME": database}

    poller = Poller(config.rpc(), config.descriptor())
    with ThreadPoolExecutor(1, initializer=connect) as thread:
        thread.submit(poller.catch_up).result()
        yield lambda: 1000 * thread.submit(seconds, poller.catch_up).result()
        thread.submit(connections.close_all)


def memory(bench):
    peaks, starts = [], []
    for _ in range(bench.runs):
        started, process = time.perf_counter(), bench.satdesk.start("pollnode")
        assert any("Following the node" in line for line in process.stderr)
        starts.append(time.perf_counter() - started)
        peaks.append(peak_megabytes(process.pid))
        process.terminate()
        assert process.wait() == 0
    measure(
        f"the poller's peak with {Address.objects.count():,} addresses", peaks, " MB", under=400
    )
    measure("its start", starts, " s")
