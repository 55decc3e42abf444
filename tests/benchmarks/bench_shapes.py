"""One poll of each awkward shape, in a process that is already running."""

import time

from ledger import config
from ledger.models import Output
from ledger.poll import Poller
from payments.models import Invoice, Transition
from tests.benchmarks.bench import measure, seconds
from tests.benchmarks.traffic import BLOCK_TRANSACTIONS, PRICE_SATS, Traffic, open_invoices


def run(bench):
    chain = bench.chain()
    traffic = Traffic(chain, bench.dice, coins=2 * BLOCK_TRANSACTIONS)
    poller = Poller(config.rpc(), config.descriptor())
    for shape in (many_outputs, many_invoices, mass_expiry, deep_reorg):
        timings = {}
        for _ in range(bench.runs):
            for work in shape(bench, traffic, poller):
                timings.setdefault(work, []).append(seconds(poller.catch_up))
        for work, samples in timings.items():
            measure(work, samples, " s")


# Each shape yields when a poll is to be timed, and then checks what it did.


def many_outputs(bench, traffic, poller):
    count = bench.scaled(5_000)
    (script,) = open_invoices(bench, 1, amount=count * PRICE_SATS, confirmations=2)
    poller.catch_up()
    traffic.mine([paying(traffic.chain, [script] * count)])
    yield f"{count:,} outputs to one invoice"
    traffic.mine([])
    yield "their second confirmation"
    assert statuses_of([script]) == {"paid"}


def many_invoices(bench, traffic, poller):
    scripts = open_invoices(bench, bench.scaled(2_000))
    poller.catch_up()
    tx = traffic.chain.send(paying(traffic.chain, scripts))
    yield f"one transaction that pays {len(scripts):,} invoices"
    assert statuses_of(scripts) == {"processing"}
    traffic.chain.bump(tx)
    yield "its fee bump"
    assert Output.objects.filter(txid=tx.txid, state="replaced").count() == len(scripts)
    traffic.chain.mine(2)
    yield "its two confirmations"
    assert statuses_of(scripts) == {"paid"}


def mass_expiry(bench, traffic, poller):
    scripts = open_invoices(bench, bench.scaled(50_000), expires_in=1)
    time.sleep(1)
    yield f"{len(scripts):,} invoices that expire at once"
    assert statuses_of(scripts) == {"expired"}


def deep_reorg(bench, traffic, poller):
    depth = bench.scaled(100)
    scripts = open_invoices(bench, 20 * depth)
    txs = [traffic.transaction([traffic.coins.pop()], script) for script in scripts]
    blocks = [txs[start::depth] for start in range(depth)]
    for block in [*blocks, []]:
        traffic.mine(block)
    poller.catch_up()
    before = Transition.objects.count()
    traffic.chain.reorg(depth + 1, *reversed(blocks))
    yield f"a reorg of {depth + 1} blocks that hold {len(txs):,} payments"
    assert statuses_of(scripts) == {"paid"}
    assert Transition.objects.count() == before


def paying(chain, scripts):
    (coin,) = chain.coins(1, len(scripts) * 3 * PRICE_SATS)
    return chain.spend([coin], [(script, PRICE_SATS) for script in scripts])


def statuses_of(scripts):
    invoices = Invoice.objects.filter(address__script__any=[script.hex() for script in scripts])
    return set(invoices.values_list("status", flat=True))
