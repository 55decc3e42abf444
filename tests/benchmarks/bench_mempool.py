"""`pollnode` and `sendoutbox` on a full mempool that keeps growing, as the shop hears them."""

import os
import time
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event, Thread

from ledger.models import Checkpoint
from tests.benchmarks.bench import measure, p95
from tests.benchmarks.traffic import Traffic, open_invoices
from tests.payments.outbox.receivers import Receiver

ARRIVALS_A_SECOND = 10
PAYMENTS = 40
QUIET_SECONDS = 20


def run(bench):
    count = bench.scaled(100_000)
    chain = bench.chain("-maxmempool=1000")
    traffic = Traffic(chain, bench.dice, coins=count + 3_000 * bench.runs, coin_sats=10_000)
    scripts = open_invoices(bench, bench.scaled(100_000), confirmations=1)
    strangers = ([traffic.transaction([traffic.coins.pop()]).hex, 0] for _ in range(count))
    chain.rpc.batch("sendrawtransaction", strangers)
    assert chain.rpc.call("getmempoolinfo")["size"] == count
    shop = bench.cleanup.enter_context(closing(Shop()))
    bench.satdesk.start("sendoutbox")

    cold, waiting, shares, seen, paid = [], [], [], [], []
    for _ in range(bench.runs):
        with arriving(traffic):
            tx = traffic.transaction([traffic.coins.pop()], scripts.pop())
            chain.mine_only(tx)
            before, started = Checkpoint.objects.get().complete_at, time.perf_counter()
            poller = bench.satdesk.start("pollnode")
            while Checkpoint.objects.get().complete_at == before:
                time.sleep(0.05)
            cold.append(time.perf_counter() - started)
            waiting.append(shop.hears("invoice.paid", tx) - started)
            shares.append(share_of_a_core(poller))
            delays = [pay(traffic, scripts.pop(), shop) for _ in range(PAYMENTS)]
            seen.append(p95([first for first, _ in delays]))
            paid.append(p95([second for _, second in delays]))
            poller.terminate()
            assert poller.wait() == 0
    measure(f"a cold start on {count:,} transactions", cold, " s", under=20)
    measure("from that start to a waiting block's payment, delivered", waiting, " s")
    measure(f"following {ARRIVALS_A_SECOND} new ones a second", shares, "% of a core", under=15)
    measure("broadcast to processing, delivered, p95", seen, " s", under=1)
    measure("block to paid, delivered, p95", paid, " s", under=1)


def pay(traffic, script, shop):
    """Seconds from when the node has the transaction, and then the block, until the shop knows."""
    tx = traffic.transaction([traffic.coins.pop()], script)
    delays = []
    for act, event in [(traffic.chain.send, "processing"), (traffic.chain.mine_only, "paid")]:
        time.sleep(traffic.dice.random())  # Or it would always meet the poller at one point.
        act(tx)
        acted = time.perf_counter()
        delays.append(shop.hears(f"invoice.{event}", tx) - acted)
    return delays


@contextmanager
def arriving(traffic):
    def broadcast():
        due = time.monotonic()
        while not stop.wait((due := due + 1 / ARRIVALS_A_SECOND) - time.monotonic()):
            traffic.chain.send(traffic.transaction([traffic.coins.pop()]))

    stop, thread = Event(), Thread(target=broadcast)
    thread.start()
    try:
        yield
        assert thread.is_alive()
    finally:
        stop.set()
        thread.join()


def share_of_a_core(process):
    def used_seconds():
        user, system = Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    before = used_seconds()
    time.sleep(QUIET_SECONDS)
    return 100 * (used_seconds() - before) / QUIET_SECONDS


class Shop(Receiver):
    def __init__(self):
        super().__init__()
        self.heard_at, self.answer = {}, self.note
        self.subscribe()

    def note(self, event):
        for output in event["data"]["outputs"]:
            self.heard_at[event["type"], output["txid"]] = time.perf_counter()
        return 204

    def hears(self, event_type, tx):
        deadline = time.monotonic() + 60
        while (event_type, tx.txid) not in self.heard_at:
            assert time.monotonic() < deadline, f"The shop never heard {event_type}."
            time.sleep(0.01)
        return self.heard_at[event_type, tx.txid]
