"""The poller on a thousand settled invoices, and on a million."""

import time
from statistics import median

from ledger import config
from ledger.models import Address
from ledger.node.gate import examine
from ledger.poll import Poller
from payments.models import Invoice
from tests.benchmarks import dataset
from tests.benchmarks.bench import measure, seconds
from tests.benchmarks.traffic import BLOCK_TRANSACTIONS, Traffic, open_invoices
from tests.benchmarks.web import peak_megabytes

BLOCKS = 10  # In each run, with 20 payments in each.


def run(bench):
    chain = bench.chain("-rest")
    traffic = Traffic(chain, bench.dice, coins=2 * BLOCK_TRANSACTIONS)
    with bench.rewinding() as rewind:
        for count in (1_000, bench.scaled(1_000_000)):
            rewind()
            with bench.superuser() as sql:
                dataset.fill(sql, count, seed=bench.seed, tip=examine(chain.rpc, None).tip)
                sql.execute("CHECKPOINT")
            polls(bench, traffic, count)
    memory(bench)


def polls(bench, traffic, count):
    poller = Poller(config.rpc(), config.descriptor())
    poller.catch_up()
    scripts = open_invoices(bench, 20 * BLOCKS * bench.runs, confirmations=1)
    paid, idle, blocks = Invoice.objects.filter(status="paid").count() + len(scripts), [], []

    def block():
        traffic.block([scripts.pop() for _ in range(20)])
        return seconds(poller.catch_up)

    for _ in range(bench.runs):
        idle.append(1000 * median(seconds(poller.catch_up) for _ in range(50)))
        blocks.append(1000 * median(block() for _ in range(BLOCKS)))
    assert Invoice.objects.filter(status="paid").count() == paid
    measure(f"an idle poll, after {count:,} invoices", idle, " ms")
    measure(f"a full block with 20 payments, after {count:,} invoices", blocks, " ms")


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
