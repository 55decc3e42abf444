"""What buyers and miners do. None of it runs the product."""

from ledger.regtest.forge import FORGE_SCRIPT, Tx
from tests.simulation.model import Payment
from tests.simulation.node import funded

DEEPEST_REORG = 5


class World:
    """Each action says False if it was not possible, and is then not counted as a step."""

    def __init__(self, random, node, model, strays):
        self.random, self.node, self.model = random, node, model
        self.strays = strays  # The shop's scripts that no invoice gets.
        self.coins = list(funded()[1])
        self.payments, self.parents, self.left_tips = [], [], []
        self.made = 0
        model.owners |= dict.fromkeys(strays)

    def recent(self, items, count=4):
        """The same few things are worked on, so that events pile up on them."""
        items = list(items)
        return self.random.choice(items[-count:] if self.random.random() < 0.9 else items)

    def pay(self):
        if not (self.model.bills and self.coins):
            return False
        self.start_payment(self._outputs(), has_parent=self.random.random() < 0.2)
        return True

    def start_payment(self, outputs, has_parent=False):
        payment = Payment(self.coins.pop(), has_parent=has_parent)
        self.payments.append(payment)
        self._replace(payment, outputs)
        return payment

    def bump(self):
        return self._rework(lambda outputs: outputs)

    def split(self):
        return self._rework(
            lambda outputs: [(to, max(300, sats // 2)) for to, sats in outputs[:2] for _ in "ab"]
        )

    def resize(self):
        factor = self.random.choice([1, 4])
        return self._rework(
            lambda outputs: [(to, min(max(300, sats * factor // 2), 10**6)) for to, sats in outputs]
        )

    def redirect(self):
        return self._rework(
            lambda outputs: self._outputs() if outputs[0][0] in self.model.owners else outputs
        )

    def cancel(self):
        return self._rework(lambda outputs: [])

    def rebroadcast(self):
        txs = self._some_version()
        for tx in txs:
            if self.node.displaced_by(tx) == []:
                self.node.send(tx)
        return bool(txs)

    def evict(self):
        if pooled := self.node.pooled():
            self.node.evict(pooled if self.random.random() < 0.3 else [self.random.choice(pooled)])
        return bool(pooled)

    def mine(self):
        self.node.switch_to(self._block(self.node.tip, self.node.pooled()))
        return True

    def mine_oddly(self):
        """A miner who has another mempool than our node's."""
        some = [tx for tx in self.node.pooled() if self.random.random() < 0.4]
        self.node.switch_to(self._block(self.node.tip, [*self._some_version(), *some]))
        return True

    def reorg(self):
        old, tip = self.node.tip, self._ancestor()
        undone = [tx for link in old.chain[tip.height + 1 :] for tx in link.txs[1:]]
        while tip.height <= old.height:
            again = [tx for tx in undone if self.random.random() < 0.4]
            tip = self._block(tip, [*self._some_version(), *again])
        self.left_tips.append(old)
        self.node.switch_to(tip)
        return True

    def rewind(self):
        """The node goes back to less work, and may no longer know the blocks that it had."""
        old, tip = self.node.tip, self._ancestor()
        if tip is old:
            return False
        self.left_tips.append(old)
        self.node.switch_to(tip)
        if self.random.random() < 0.5:
            known = self.node.blocks.values()
            self.node.forgotten = {link.hash for link in known if not tip.holds(link)}
        return True

    def return_to_a_branch(self):
        height = self.node.tip.height
        tips = [tip for tip in self.left_tips if tip.height >= height - 2]
        if not tips:
            return False
        tip = tips[-1]
        self.left_tips.remove(tip)
        while tip.height < height:
            tip = self._block(tip, [])
        self.left_tips.append(self.node.tip)
        self.node.switch_to(tip)
        return True

    def wait(self):
        self.node.pass_time(self.random.choices([60, 900, 100_000], [60, 40, 2])[0])
        return True

    def _ancestor(self):
        depth = self.random.choice([1, 1, 2, 2, 3, DEEPEST_REORG])
        return self.node.tip.chain[max(funded()[0].height, self.node.tip.height - depth)]

    def _block(self, parent, txs):
        self.node.pass_time(1)
        self.made += 1
        payee = self._outputs()[0][0] if self.random.random() < 0.01 else FORGE_SCRIPT
        tag = self.made.to_bytes(4)
        link = parent.child(self.node.now, parent.valid(txs), coinbase_script=payee, tag=tag)
        self.model.note(link.txs[0], Payment(tag), self.node.now, coinbase=True)
        return link

    def _outputs(self):
        outputs = []
        for _ in range(self.random.choice([1, 1, 1, 2])):
            if not self.model.bills or self.random.random() < 0.08:
                outputs.append((self.random.choice(self.strays), 100_000))
            else:
                bill = self.recent(self.model.bills.values())
                sums = [bill.amount, bill.amount // 2, bill.amount * 2, bill.amount - 500, 400]
                outputs.append((bill.script, self.random.choices(sums, [8, 3, 2, 1, 1])[0]))
        return outputs

    def _some_version(self):
        """Any version of a recent payment, after its parent if it has one."""
        if not self.payments:
            return []
        tx = self.random.choice(self.recent(self.payments).versions)
        return [*(parent for parent in self.parents if parent.txid == tx.coins[0].txid), tx]

    def _rework(self, change):
        spent = self.node.tip.spent
        if not (open_to_change := [each for each in self.payments if each.coin not in spent]):
            return False
        payment = self.recent(open_to_change)
        paying = [tx.outputs[:-1] for tx in payment.versions if len(tx.outputs) > 1]
        self._replace(payment, change(paying[-1]))
        return True

    def _replace(self, payment, outputs):
        coin = payment.coin
        if payment.has_parent:
            self.parents.append(self._send(coin, []))
            coin = self.parents[-1].change
        self.model.note(self._send(coin, outputs), payment, self.node.now)

    def _send(self, coin, outputs):
        self.made += 1
        fee = 1_000 + self.made  # No two transactions are alike.
        change = coin.amount_sats - sum(sats for _, sats in outputs) - fee
        tx = Tx([coin], [*outputs, (FORGE_SCRIPT, change)])
        self.node.send(tx)
        return tx
