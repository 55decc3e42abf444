"""What buyers and miners do to a regtest node, in the words of a support ticket."""

from collections.abc import Sequence

from ledger.regtest import miner
from ledger.regtest.forge import BTC, FORGE_SCRIPT, Coin, Input, Tx
from ledger.regtest.node import RegtestNode
from ledger.regtest.purse import Purse, sats_of
from ledger.regtest.wallets import DESCRIPTOR, descriptor, script_of

__all__ = ["DESCRIPTOR", "Chain", "descriptor"]

Outputs = Sequence[tuple[str | bytes, int]]

FEE_SATS_PER_PART = 300  # For each input and output: several times what relay asks.
FEE_ALLOWANCE_SATS = 1_000_000
MEMPOOL_EXPIRY_SECONDS = 336 * 60 * 60


class Chain:
    """Funds itself at once on an empty node, so that no later payment has to mine a block."""

    def __init__(self, node: RegtestNode) -> None:
        self.node = node
        self.rpc = node.rpc
        self._purse = Purse(node.rpc)
        if self.height == 0:
            self._purse.fund()

    @property
    def tip(self) -> str:
        return str(self.rpc.call("getbestblockhash"))

    @property
    def height(self) -> int:
        return int(self.rpc.call("getblockcount"))

    def hash_at(self, height: int) -> str:
        return str(self.rpc.call("getblockhash", height))

    def coin(self, amount_sats: int = BTC) -> Coin:
        """A fresh confirmed coin worth at least this. Every 500th mines a block to make more."""
        return self._purse.take(amount_sats)

    def coins(self, count: int, amount_sats: int) -> list[Coin]:
        """Many fresh coins of exactly this amount, confirmed in a block mined for them."""
        return self._purse.split(count, amount_sats)

    def spend(
        self, coins: Sequence[Coin | Input], outputs: Outputs, fee_sats: int | None = None
    ) -> Tx:
        """Builds, and does not send: the outputs in order, then any change."""
        if fee_sats is None:
            fee_sats = _usual_fee_sats(coins, outputs)
        payments = [(script_of(payee), sats) for payee, sats in outputs]
        held_sats = sum((c if isinstance(c, Coin) else c.coin).amount_sats for c in coins)
        change_sats = held_sats - sum(sats for _, sats in payments) - fee_sats
        if change_sats < 0:
            raise ValueError(f"These coins are {-change_sats:,} sat short.")
        return Tx(coins, [*payments, (FORGE_SCRIPT, change_sats)] if change_sats else payments)

    def send(self, tx: Tx) -> Tx:
        self.rpc.call("sendrawtransaction", tx.hex, 0)  # 0: no fee is too high.
        return tx

    def pay(
        self, address: str | bytes, sats: int, coins: Sequence[Coin | Input] | None = None
    ) -> Tx:
        coins = coins or [self.coin(sats + FEE_ALLOWANCE_SATS)]
        return self.send(self.spend(coins, [(address, sats)]))

    def bump(self, tx: Tx, outputs: Outputs | None = None) -> Tx:
        """Spends the same coins again, outbidding whatever spends them now."""
        if outputs is None:
            outputs = tx.outputs[:-1] if tx.has_change else tx.outputs
        to_beat_sats = max(tx.fee_sats, self._mempool_fees_sats(tx.coins))
        fee_sats = to_beat_sats + _usual_fee_sats(tx.inputs, outputs)
        return self.send(self.spend(tx.inputs, outputs, fee_sats))

    def cancel(self, tx: Tx) -> Tx:
        """The buyer takes the money back."""
        return self.bump(tx, outputs=[])

    def evict(self) -> None:
        """Empties the mempool, with no block and no restart. What it held can be sent again."""
        # The node expires old entries after it tries a package, even one that it refuses. A valid
        # transaction would set that off too, but would stay behind.
        parent = self.spend([Coin("ff" * 32, 0, BTC)], [])
        child = self.spend([parent.change], [])
        entries = self.rpc.call("getrawmempool", True).values()  # A test may have moved the clock.
        newest = max((entry["time"] for entry in entries), default=miner.now(self.rpc))
        self.rpc.call("setmocktime", newest + MEMPOOL_EXPIRY_SECONDS + 3600)
        try:
            self.rpc.call("submitpackage", [parent.hex, child.hex])
        finally:
            self.rpc.call("setmocktime", 0)
        if left := self.rpc.call("getrawmempool"):
            raise RuntimeError(f"The node kept {len(left)} transactions in its mempool.")

    def mine(self, count: int = 1) -> list[str]:
        """Mines blocks that take the mempool, and returns their hashes."""
        hashes: list[str] = []
        while len(hashes) < count and self.rpc.call("getmempoolinfo")["size"]:
            hashes.append(miner.mine_mempool(self.rpc))
        return hashes + miner.mine_run(self.rpc, self.tip, [()] * (count - len(hashes)))

    def mine_only(
        self,
        *txs: Tx,
        parent: str | None = None,
        time: int | None = None,
        coinbase_to: str | bytes | None = None,
    ) -> str:
        """Mines one new block with exactly these transactions, whatever relay policy says."""
        script = script_of(coinbase_to or FORGE_SCRIPT)
        return miner.mine_block(self.rpc, parent or self.tip, txs, at=time, coinbase_script=script)

    def reorg(self, depth: int, *blocks: Sequence[Tx]) -> list[str]:
        """Replaces the last `depth` blocks by a longer branch that starts with these blocks."""
        height = self.height
        fork, *undone = map(self.hash_at, range(height - depth, height + 1))
        contents = [*blocks, *[()] * (depth + 1 - len(blocks))]
        # The purse's own transactions move to the new branch, or its coins would vanish.
        splits = self._purse.splits
        kept = [tx for block_hash in undone for tx in splits.get(block_hash, [])]
        contents[0] = [*kept, *contents[0]]
        hashes = miner.mine_run(self.rpc, fork, contents)
        splits[hashes[0]] = kept
        if self.tip != hashes[-1]:
            raise ValueError("The new branch did not win: it holds an invalid transaction.")
        return hashes

    def copy_to(self, other_node: RegtestNode, up_to_height: int | None = None) -> None:
        """Gives another node this chain's blocks, by default all of them."""
        last = self.height if up_to_height is None else up_to_height
        for height in range(1, last + 1):
            block_hex = self.rpc.call("getblock", self.hash_at(height), 0)
            miner.submit(other_node.rpc, block_hex)

    def continued_on(self, node: RegtestNode) -> "Chain":
        """This chain and its unused coins, on a node that has the same blocks."""
        chain = Chain(node)
        chain._purse = self._purse.copy_for(node.rpc)
        return chain

    def _mempool_fees_sats(self, coins: Sequence[Coin]) -> int:
        """What the transactions that spend these coins pay, with their descendants."""
        outpoints = [{"txid": coin.txid, "vout": coin.vout} for coin in coins]
        spends = self.rpc.call("gettxspendingprevout", outpoints)
        rivals = {spend["spendingtxid"] for spend in spends if "spendingtxid" in spend}
        entries = (self.rpc.call("getmempoolentry", txid) for txid in rivals)
        return sum(sats_of(entry["fees"]["descendant"]) for entry in entries)


def _usual_fee_sats(coins: Sequence[Coin | Input], outputs: Outputs) -> int:
    return FEE_SATS_PER_PART * (len(coins) + len(outputs) + 1)
