"""A busy chain, and what an undisturbed poller makes of it."""

import random
from collections import Counter

from django.db.models import Sum
from django.db.models.functions import Least

from ledger.models import Checkpoint, Output
from payments.models import Invoice, OutboxEvent, StatementLine
from tests.console.processes import eventually
from tests.faults.effort import SEED
from tests.faults.servers import looking_at


def projection():
    """All that does not depend on which passing states a poller happened to see."""
    live = Output.objects.filter(state__in=("mempool", "confirmed"))
    depth = Least("confirmations", "invoice__required_confirmations")  # No more is journalled.
    received = StatementLine.objects.values_list("invoice").annotate(total=Sum("amount"))
    paid = OutboxEvent.objects.filter(type="invoice.paid")
    return {
        "tip": Checkpoint.objects.get().hash,
        "invoices": set(
            Invoice.objects.values_list(
                "id", "status", "confirmed", "unconfirmed", "due", "surplus"
            )
        ),
        "outputs": set(live.values_list("outpoint", "invoice", "amount_sats", "block_hash", depth)),
        "received": set(received.exclude(total=0)),
        "told paid": Counter(paid.values_list("invoice", flat=True)),
    }


class Traffic:
    """Buyers pay, split, bump and cancel, and miners mine and reorganise, while nobody polls."""

    def __init__(self, shop, new_database, invoices=60):
        self.shop, self.chain, self.random = shop, shop.chain, random.Random(SEED)
        self.addresses = [str(each.address) for each in shop.invoices(invoices, expires_in=86_400)]
        self.undisturbed = new_database(template="satdesk")
        self.steps = 0
        self._unmined = []
        self.chain.mine(3)

    def step(self):
        self.steps += 1
        roll = self.random.random()
        if roll < 0.6 or not self._unmined:
            address, sats = self.random.choice(self.addresses), self.random.choice([1, 2]) * 50_000
            self._unmined.append(self.chain.pay(address, sats))
        elif roll < 0.72:
            self._unmined.append(self.chain.bump(self._unmined.pop(0)))
        elif roll < 0.8:
            self.chain.cancel(self._unmined.pop())
        elif roll < 0.95:
            self.chain.mine()
            self._unmined.clear()
        else:
            self.chain.reorg(self.random.randint(1, 3))

    def run(self, steps):
        for _ in range(steps):
            self.step()

    def end(self):
        """Leave some payments deep, some shallow and some in the mempool."""
        self.chain.mine(3)
        self.chain.pay(self.addresses[0], 1_000)
        self.chain.mine()
        self.chain.pay(self.addresses[1], 2_000)

    def expected(self):
        with looking_at(self.undisturbed):
            self.shop.fail_over_to(self.shop.node)
            self.shop.poll()
            expected = projection()
        self.shop.restart_poller()
        assert expected["told paid"]
        return expected

    def end_and_wait_for_the_poller(self):
        self.end()
        expected = self.expected()
        try:
            eventually(lambda: projection() == expected)
        finally:
            assert projection() == expected  # For the difference that it shows.
