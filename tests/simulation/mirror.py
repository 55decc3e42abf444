"""Plays a history on a real bitcoind, which answers the product and corrects the simulated node."""

from contextlib import contextmanager

from ledger.node.holds import Hold
from ledger.node.rpc import RpcError
from ledger.regtest import miner
from ledger.regtest.chain import Chain
from ledger.regtest.purse import sats_of
from ledger.regtest.wallets import DESCRIPTOR
from tests.shop import throwaway_node
from tests.simulation.node import SimulatedNode

OUTBIDDING_SATS = 100_000


@contextmanager
def mirrored_node(folder):
    with throwaway_node(folder, "-disablewallet=0", "-unsafesqlitesync=1") as real:
        yield MirroredNode(real)


class MirroredNode(SimulatedNode):
    """Each action is done on both nodes, and each answer that the simulated one gives is compared.

    Only the faults stay simulated: failed calls, forgotten blocks and a mempool that is loading.
    """

    def __init__(self, real):
        super().__init__()
        self.rpc, self.outputs_judged = real.rpc, 0
        self.pass_time(0)
        for link in self.tip.chain[1:]:
            miner.submit(self.rpc, link.block.hex)
        self.chain = Chain(real)
        self.rpc.call("createwallet", "judge", True, True)  # No private keys, and blank.
        watched = {"desc": DESCRIPTOR, "timestamp": 0, "range": 300}
        assert self.rpc.call("importdescriptors", [watched])[0]["success"]

    def pass_time(self, seconds):
        super().pass_time(seconds)
        self.rpc.call("setmocktime", self.now)

    def send(self, tx):
        super().send(tx)
        # In a history, the newest version of a payment always outbids the others.
        self.rpc.call("prioritisetransaction", tx.txid, 0, OUTBIDDING_SATS)
        self.chain.send(tx)
        self.rpc.call("prioritisetransaction", tx.txid, 0, -OUTBIDDING_SATS)
        self._compare()

    def evict(self, txs):
        super().evict(txs)
        self._refill_mempool()

    def switch_to(self, tip):
        fork, old = tip.fork(self.tip), self.tip
        is_new_and_longer = tip.height > old.height and not any(
            link.hash in self.blocks for link in tip.chain[fork.height + 1 :]
        )
        super().switch_to(tip)
        for link in tip.chain[fork.height + 1 :]:
            self.rpc.call("submitblock", link.block.hex)
            if not is_new_and_longer:
                self.rpc.call("reconsiderblock", link.hash)
        if not is_new_and_longer:  # The node would not go there by itself.
            while (best := self.blocks[self.chain.tip]) is not tip:
                self.rpc.call("invalidateblock", best.chain[best.fork(tip).height + 1].hash)
            self._refill_mempool()
        self._compare()

    def raw_block(self, block_hash):
        if not self.serves_blocks:
            raise Hold("busy")
        return self.rpc.raw_block(block_hash)

    def answer(self, method, *params):
        if not self.loaded or (method == "getblockheader" and params[0] in self.forgotten):
            return super().answer(method, *params)
        simulated, real = (
            _outcome(super().answer, method, params),
            _outcome(self.rpc.call, method, params),
        )
        assert _agrees(simulated, real), f"{method}{params}: simulated {simulated}, real {real}"
        if isinstance(real, RpcError):
            raise real
        return real

    def judge(self, books):
        """The node's own wallet must have the same confirmed money, at the same depth."""
        coins = self.rpc.call(
            "listunspent", 1, 9_999, [], True, {"include_immature_coinbase": True}
        )
        theirs = {
            f"{coin['txid']}:{coin['vout']}": (sats_of(coin["amount"]), coin["confirmations"])
            for coin in coins
        }
        ours = {
            outpoint: (sats, books.tip.height - self.blocks[block].height + 1)
            for outpoint, (state, block, _, sats, _) in books.outputs.items()
            if state == "confirmed"
        }
        assert ours == theirs, f"the wallet disagrees: {ours.items() ^ theirs.items()}"
        self.outputs_judged += len(theirs)

    def _refill_mempool(self):
        """A real node can only be emptied, so what is to stay is sent again at its old time."""
        self.chain.evict()
        for tx, time in self.mempool.values():
            self.rpc.call("setmocktime", time)
            self.chain.send(tx)
        self.pass_time(0)

    def _compare(self):
        assert self.chain.tip == self.tip.hash, "the real node has another tip"
        different = set(self.rpc.call("getrawmempool")) ^ self.mempool.keys()
        assert not different, f"the mempools differ in {different}"


def _outcome(ask, method, params):
    try:
        return ask(method, *params)
    except RpcError as error:
        return error


def _agrees(simulated, real):
    """The real node says more, in any order. Its version and its best header are its own."""
    match simulated, real:
        case RpcError(), RpcError():
            return simulated.code == real.code
        case dict(), dict():
            names = simulated.keys() - {"version", "headers"}
            return all(_agrees(simulated[name], real.get(name)) for name in names)
        case list(), list():
            return sorted(map(_unordered, simulated)) == sorted(map(_unordered, real))
    return simulated == real


def _unordered(item):
    return sorted(item.items()) if isinstance(item, dict) else item
