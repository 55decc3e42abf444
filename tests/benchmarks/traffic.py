"""Other people's transactions, shaped like those of the main chain, with ours among them."""

import orjson

from ledger.models import Address
from ledger.regtest.forge import Input, Tx, p2wsh

PRICE_SATS = 2_000
COIN_SATS = 2_000_000
FEE_SATS = 300
BLOCK_TRANSACTIONS = 3_500

# Two items are dropped, which stand for a signature and a public key.
LOCK = bytes.fromhex("6d51")
SCRIPT = p2wsh(LOCK)


def open_invoices(bench, count, **terms):
    """Creates them as a shop would, and returns their scripts in order."""
    line = orjson.dumps({"amount": PRICE_SATS, "expires_in": 86_400, **terms}).decode()
    bench.command("createinvoice", "--batch", input=f"{line}\n" * count)
    with bench.superuser() as sql:
        sql.execute("VACUUM ANALYZE")
    issued = Address.objects.exclude(invoice=None).order_by("-id").values_list("script")
    return [bytes.fromhex(script) for (script,) in issued[:count]][::-1]


class Traffic:
    def __init__(self, chain, dice, coins, coin_sats=COIN_SATS):
        self.chain, self.dice = chain, dice
        self.coins = []
        for start in range(0, coins, 10_000):
            count = min(10_000, coins - start)
            (source,) = chain.coins(1, count * coin_sats)
            split = Tx([source], [(SCRIPT, coin_sats)] * count)
            self.mine([split])
            self.coins += map(split.coin, range(count))

    def transaction(self, coins, payee=None):
        """It pays the payee or a stranger, and gives each coin's change back."""
        witness = [self.dice.randbytes(72), self.dice.randbytes(33), LOCK]
        payee = payee or b"\x00\x14" + self.dice.randbytes(20)
        left_sats = sum(coin.amount_sats for coin in coins) - PRICE_SATS - FEE_SATS
        change = [(SCRIPT, left_sats // len(coins))] * len(coins)
        return Tx([Input(coin, witness) for coin in coins], [(payee, PRICE_SATS), *change])

    def block(self, payees):
        """A full one of about 1.5 MB. Half of its transactions have two inputs."""
        payees = [*payees, *[None] * (BLOCK_TRANSACTIONS - len(payees))]
        self.dice.shuffle(payees)
        self.dice.shuffle(self.coins)
        txs = []
        for payee in payees:
            txs.append(self.transaction([self.coins.pop() for _ in range(1 + len(txs) % 2)], payee))
        self.coins += [tx.coin(vout) for tx in txs for vout in range(1, len(tx.outputs))]
        return self.mine(txs)

    def mine(self, txs):
        return self.chain.mine_only(*txs)
