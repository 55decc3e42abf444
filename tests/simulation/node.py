"""A Bitcoin node in memory, with the interface of `ledger.node.rpc.Rpc` and real bytes."""

from functools import cache, cached_property

from ledger.node.gate import GENESIS
from ledger.node.holds import Hold
from ledger.node.rpc import RpcError
from ledger.regtest.forge import BTC, FORGE_SCRIPT, Block, Tx

START = 3_800_000_000  # In 2090, so that every history runs ahead of PostgreSQL's own clock.
COINS = 400


class Link:
    """A block, with the chain that ends in it."""

    def __init__(self, parent, block):
        self.parent, self.block = parent, block
        self.hash = block.hash if block else GENESIS["regtest"]
        self.height, self.time = (block.height, block.time) if block else (0, 1_296_688_602)
        self.txs = [block.coinbase, *block.txs] if block else []
        self.chain = [*parent.chain, self] if parent else [self]

    def child(self, time, txs=(), **coinbase):
        return Link(self, Block(self.hash, self.height + 1, time, txs, **coinbase))

    @cached_property
    def mined(self):
        """Each transaction's block."""
        earlier = self.parent.mined if self.parent else {}
        return earlier | {tx.txid: self for tx in self.txs}

    @cached_property
    def spent(self):
        earlier = self.parent.spent if self.parent else {}
        return earlier | {coin: tx.txid for tx in self.txs[1:] for coin in tx.coins}

    def holds(self, other):
        return other.height <= self.height and self.chain[other.height] is other

    def fork(self, other):
        return next(link for link in reversed(self.chain) if other.holds(link))

    def valid(self, txs):
        """Those that can follow this block together, parents first. Of rivals, the first wins."""
        taken, spent, waiting = {}, set(), [tx for tx in txs if tx.txid not in self.mined]
        while ready := [
            tx for tx in waiting if all(c.txid in self.mined or c.txid in taken for c in tx.coins)
        ]:
            for tx in ready:
                waiting.remove(tx)
                if not any(coin in spent or coin in self.spent for coin in tx.coins):
                    taken[tx.txid] = tx
                    spent.update(tx.coins)
        return list(taken.values())


@cache
def funded():
    """The chain on which every history starts, and its spendable coins."""
    link, split = Link(None, None), None
    for height in range(1, 111):
        if height == 102:
            split = Tx([link.chain[1].txs[0].coin(0)], [(FORGE_SCRIPT, BTC // 10)] * COINS)
        link = link.child(START - 200 + height, [split] if height == 102 else ())
    return link, [split.coin(vout) for vout in range(COINS)]


class SimulatedNode:
    def __init__(self):
        self.tip = funded()[0]
        self.blocks = {link.hash: link for link in self.tip.chain}
        self.forgotten = set()  # Hashes that it denies knowing, as after a restore.
        self.mempool = {}  # By txid: the transaction, and when it entered.
        self.now = START
        self.loaded = True
        self.serves_blocks = True
        self.before_answer = lambda: None

    def pass_time(self, seconds):
        self.now += seconds

    def pooled(self):
        return [tx for tx, _ in self.mempool.values()]

    def displaced_by(self, tx):
        """What would leave the mempool for it, or None if it cannot enter."""
        staying = self.tip.valid(t for t in self.pooled() if not set(t.coins) & set(tx.coins))
        if tx.txid in self.mempool or tx not in self.tip.valid([*staying, tx]):
            return None
        return [other for other in self.pooled() if other not in staying]

    def send(self, tx):
        gone = self.displaced_by(tx)
        self._keep([*(other for other in self.pooled() if other not in gone), tx])

    def evict(self, txs):
        self._keep(tx for tx in self.pooled() if tx not in txs)

    def switch_to(self, tip):
        fork = tip.fork(self.tip)
        undone = [tx for link in self.tip.chain[fork.height + 1 :] for tx in link.txs[1:]]
        self.blocks |= {link.hash: link for link in tip.chain[fork.height :]}
        self.forgotten -= {link.hash for link in tip.chain[fork.height :]}
        self.tip = tip
        self._keep([*undone, *self.pooled()])

    def _keep(self, txs):
        self.mempool = {
            tx.txid: self.mempool.get(tx.txid, (tx, self.now)) for tx in self.tip.valid(txs)
        }

    def call(self, method, *params):
        self.before_answer()
        return self.answer(method, *params)

    def batch(self, method, params):
        """Not atomic, as on a real node. Sorted, so that a set's order cannot change a history."""
        params, answers = [tuple(each) for each in params], {}
        for each in sorted(params, key=repr):
            try:
                answers[each] = self.call(method, *each)
            except RpcError as error:
                answers[each] = error
        return [answers[each] for each in params]

    def raw_block(self, block_hash):
        """Other threads call this, so nothing that depends on the order of calls happens here."""
        if not self.serves_blocks:
            raise Hold("busy")
        return self.blocks[block_hash].block.raw

    def answer(self, method, *params):
        return getattr(self, f"_{method}")(*params)

    def _getblockchaininfo(self):
        header = self._getblockheader(self.tip.hash)
        return {
            "chain": "regtest",
            "blocks": self.tip.height,
            "bestblockhash": self.tip.hash,
            "headers": self.tip.height,
            "initialblockdownload": False,
            "chainwork": header["chainwork"],
            "time": header["time"],
        }

    def _getnetworkinfo(self):
        return {"version": 29_00_00, "localrelay": True}

    def _getdeploymentinfo(self):
        return {"deployments": {}}

    def _getbestblockhash(self):
        return self.tip.hash

    def _getblockcount(self):
        return self.tip.height

    def _getblockhash(self, height):
        if not 0 <= height <= self.tip.height:
            raise RpcError(-8, "Block height out of range")
        return self.tip.chain[height].hash

    def _getblockheader(self, block_hash):
        if block_hash in self.forgotten or block_hash not in self.blocks:
            raise RpcError(-5, "Block not found")
        link = self.blocks[block_hash]
        return {
            "hash": link.hash,
            "height": link.height,
            "time": link.time,
            "chainwork": f"{2 * link.height + 2:064x}",
            "confirmations": self.tip.height - link.height + 1 if self.tip.holds(link) else -1,
            **({"previousblockhash": link.parent.hash} if link.parent else {}),
        }

    def _getmempoolinfo(self):
        return {"loaded": self.loaded}

    def _getrawmempool(self):
        return sorted(self.mempool) if self.loaded else []

    def _entry(self, txid):
        if not self.loaded or txid not in self.mempool:
            raise RpcError(-5, "Transaction not in mempool")
        return self.mempool[txid]

    def _getmempoolentry(self, txid):
        tx, time = self._entry(txid)
        return {"time": time, "depends": sorted({c.txid for c in tx.coins} & self.mempool.keys())}

    def _getrawtransaction(self, txid, verbosity=0, block_hash=None):
        if block_hash is None:
            return self._entry(txid)[0].hex
        for tx in self.blocks[block_hash].txs:
            if tx.txid == txid:
                return tx.hex
        raise RpcError(-5, "No such transaction found in the provided block")

    def _gettxspendingprevout(self, coins):
        pooled = self.pooled() if self.loaded else []
        spends = {coin[:2]: {"spendingtxid": tx.txid} for tx in pooled for coin in tx.coins}
        return [coin | spends.get((coin["txid"], coin["vout"]), {}) for coin in coins]

    def judge(self, books):
        """A real node has a wallet, which gives a second opinion. This one has none."""
