"""Hands out confirmed coins, each only once."""

from collections.abc import Iterator
from decimal import Decimal

from ledger.node.rpc import Rpc
from ledger.regtest.forge import BTC, FORGE_SCRIPT, Coin, Tx
from ledger.regtest.miner import mine_block

MATURITY = 100
STOCK_COUNT = 500
MOST_COINS_IN_A_BLOCK = 10_000


class Purse:
    def __init__(self, rpc: Rpc) -> None:
        self.rpc = rpc
        self.splits: dict[str, list[Tx]] = {}  # By block hash, for a reorg to keep them.
        self._stock: list[Coin] = []
        self._taken: set[Coin] = set()

    def fund(self) -> None:
        """Gives an empty chain 130 blocks, all dated in the past."""
        self._mine_early(MATURITY + 10)
        self._stock = self.split(STOCK_COUNT, BTC)
        self._mine_early(19)  # Out of the reach of a test's reorgs.

    def copy_for(self, rpc: Rpc) -> "Purse":
        copy = Purse(rpc)
        copy.splits, copy._stock, copy._taken = {**self.splits}, [*self._stock], {*self._taken}
        return copy

    def take(self, amount_sats: int) -> Coin:
        if amount_sats > BTC:
            # A whole coinbase will often do, and needs no block.
            largest = next(self._mature_coins(), None)
            if largest is None or largest.amount_sats < amount_sats:
                return self.split(1, amount_sats)[0]
            self._taken.add(largest)
            return largest
        if not self._stock:
            self._stock = self.split(STOCK_COUNT, BTC)
        return self._stock.pop()

    def split(self, count: int, amount_sats: int) -> list[Coin]:
        """Makes coins of exactly this amount, in blocks that leave the mempool alone."""
        coins: list[Coin] = []
        while batch := min(count - len(coins), MOST_COINS_IN_A_BLOCK):
            sources = self._gather(batch * amount_sats)
            rest_sats = sum(coin.amount_sats for coin in sources) - batch * amount_sats
            amounts = [amount_sats] * batch + ([rest_sats] if rest_sats else [])
            tx = Tx(sources, [(FORGE_SCRIPT, sats) for sats in amounts])
            tip = self.rpc.call("getbestblockhash")
            self.splits[mine_block(self.rpc, tip, [tx], early=True)] = [tx]
            coins += map(tx.coin, range(batch))
        self._taken.update(coins)
        return coins

    def _gather(self, needed_sats: int) -> list[Coin]:
        for blocks_to_wait in (0, MATURITY + 10):
            self._mine_early(blocks_to_wait)
            sources, total_sats = [], 0
            for coin in self._mature_coins():
                sources.append(coin)
                total_sats += coin.amount_sats
                if total_sats >= needed_sats:
                    return sources
        raise ValueError(f"The forge does not have {needed_sats:,} sat. Ask for less.")

    def _mature_coins(self) -> Iterator[Coin]:
        """Largest first: coinbases, then old change, which keeps a long demo going."""
        scan = self.rpc.call("scantxoutset", "start", [f"raw({FORGE_SCRIPT.hex()})"])
        coins = {
            Coin(found["txid"], found["vout"], sats_of(found["amount"]))
            for found in scan["unspents"]
            if scan["height"] - found["height"] >= MATURITY
        }
        for coin in sorted(coins - self._taken, key=lambda coin: -coin.amount_sats):
            if self.rpc.call("gettxout", coin.txid, coin.vout):  # Null if the mempool spends it.
                yield coin

    def _mine_early(self, count: int) -> None:
        tip = self.rpc.call("getbestblockhash")
        for _ in range(count):
            tip = mine_block(self.rpc, tip, early=True)


def sats_of(amount_btc: object) -> int:
    """Takes an amount as the node's JSON gives it."""
    return int(Decimal(str(amount_btc)) * BTC)
