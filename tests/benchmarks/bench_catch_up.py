"""`pollnode --once` on full blocks, beside the node's own watch-only wallet on the same ones."""

import shutil

from django.conf import settings
from django.db.models import Sum

from ledger.models import Output
from ledger.node import rpc
from ledger.regtest.purse import sats_of
from payments.models import Invoice
from tests.benchmarks.bench import compare, seconds
from tests.benchmarks.traffic import BLOCK_TRANSACTIONS, PRICE_SATS, Traffic, open_invoices

PEER = "the node's wallet"
WALLET = "peer"


def run(bench):
    rpc.ANSWER_SECONDS = 3_600  # The wallet takes longer than the poller would wait.
    chain = bench.chain("-rest")
    traffic = Traffic(chain, bench.dice, coins=2 * BLOCK_TRANSACTIONS)
    scripts = open_invoices(bench, bench.scaled(100_000))
    wallet = Wallet(chain.node, len(scripts))
    bench.dice.shuffle(scripts)
    for blocks, payments, targets in [(432, 20, (4, 3)), (20, 1_000, (10, None))]:
        blocks = bench.scaled(blocks)
        wallet.put_aside()
        for _ in range(blocks):
            traffic.block([scripts.pop() for _ in range(payments)])
        chain.mine_only()
        race(bench, wallet, f"{blocks} blocks of {payments:,} payments", targets)


def race(bench, wallet, work, targets):
    times = {"-rest=1": [], "-rest=0": [], PEER: []}
    with bench.rewinding() as rewind:
        for _ in range(bench.runs):
            for flag in ("-rest=1", "-rest=0"):
                wallet.node.restart(flag)
                rewind()
                times[flag].append(bench.command("pollnode", "--once"))
            times[PEER].append(wallet.catch_up())
            paid = Invoice.objects.filter(status="paid").count()
            assert paid * PRICE_SATS == wallet.received_sats > 0
            assert Output.objects.aggregate(sats=Sum("amount_sats"))["sats"] == wallet.received_sats
    compare(f"{work}, with -rest", times["-rest=1"], PEER, times[PEER], target=targets[0])
    compare(f"{work}, by RPC alone", times["-rest=0"], PEER, times[PEER], target=targets[1])


class Wallet:
    """It has the descriptor before the blocks exist, or importing it would scan them."""

    def __init__(self, node, addresses):
        self.node, self.received_sats = node, 0
        self.folder = node.folder / "regtest" / "wallets" / WALLET
        self.folder.parent.mkdir(exist_ok=True)
        node.restart()
        node.rpc.call("createwallet", WALLET, True, True)
        watched = {"desc": settings.BITCOIN_DESCRIPTOR, "range": addresses, "timestamp": "now"}
        assert node.rpc.call("importdescriptors", [watched])[0]["success"]
        node.rpc.call("unloadwallet", WALLET)

    def put_aside(self):
        shutil.copytree(self.folder, self.folder.with_name("earlier"), dirs_exist_ok=True)

    def catch_up(self):
        """The time that loading it takes, less that of loading it with nothing to do."""
        shutil.copytree(self.folder.with_name("earlier"), self.folder, dirs_exist_ok=True)
        return self._load() - self._load()

    def _load(self):
        taken = seconds(lambda: self.node.rpc.call("loadwallet", WALLET))
        self.received_sats = sats_of(self.node.rpc.call("getbalances")["mine"]["trusted"])
        self.node.rpc.call("unloadwallet", WALLET)
        return taken
