"""What the ledger ought to say, from what buyers, miners and operators did. It imports no product.

Money is exact. Whether it was on time depends on what a poll happened to see, so there the model
has two bounds: what must count, and what may.
"""

from collections import defaultdict
from dataclasses import dataclass, field

DAY = 24 * 60 * 60
SAFE_DEPTH = 2  # Every sum in a history is under 0.1 BTC.


@dataclass
class Bill:
    id: str
    script: bytes = field(repr=False)
    amount: int
    tolerance: int
    depth: int
    expires: int


@dataclass(eq=False)
class Payment:
    """Transactions of which at most one can ever be mined, as they all need one coin."""

    coin: tuple
    versions: list = field(default_factory=list)
    has_parent: bool = False
    homes: set = field(default_factory=set)  # Where operators have ever put any of its outputs.
    placed: dict = field(default_factory=dict)  # By outpoint: where the last move put it.


@dataclass
class Money:
    """An output to one of the shop's addresses."""

    outpoint: str
    txid: str = field(repr=False)
    sats: int
    script: bytes = field(repr=False)
    payment: Payment = field(repr=False)
    coinbase: bool
    sent_at: int
    seen_at: int | None = None  # By the first undisturbed poll that met it.


@dataclass(eq=False)
class Decision:
    kind: str
    invoice: str | None
    outpoint: str | None = None
    amount: int = 0
    deadline: int = 0


@dataclass(eq=False)
class Repayment:
    invoice: str
    sats: int
    script: bytes
    given: int  # The most of it that the merchant meant to give out of a paid price.
    rejected: bool = False
    attempts: list = field(default_factory=list)  # A Payment for each time that it was recorded.

    def depths(self, tip):
        """Of each mined transaction that pays it."""
        return [
            tip.height - tip.mined[tx.txid].height + 1
            for attempt in self.attempts
            for tx in attempt.versions
            if tx.txid in tip.mined and tx.outputs[0].script == self.script
        ]


class Model:
    def __init__(self):
        self.bills = {}
        self.owners = {}  # Each watched script's invoice id, or None.
        self.money = {}
        self.decisions = []  # Those in force, oldest first.
        self.refunds = {}
        self.cards = {}  # By provider's id: the names of the events that it has delivered.
        self.complete_at = 0  # The start of the last undisturbed poll.

    def note(self, tx, payment, now, coinbase=False):
        payment.versions.append(tx)
        for vout, (script, sats) in enumerate(tx.outputs):
            if script in self.owners and sats:
                outpoint = f"{tx.txid}:{vout}"
                self.money[outpoint] = Money(
                    outpoint, tx.txid, sats, script, payment, coinbase, now
                )

    def decided(self, bill, *kinds):
        return [d for d in self.decisions if d.invoice == bill.id and d.kind in kinds]

    def deadline(self, bill):
        return [bill.expires, *(d.deadline for d in self.decided(bill, "extend"))][-1]

    def needed(self, bill):
        return bill.amount - bill.tolerance - sum(d.amount for d in self.decided(bill, "waive"))

    def repayments(self, bill):
        return [r for r in self.refunds.values() if r.invoice == bill.id and not r.rejected]

    def promised(self, bill):
        return sum(repayment.sats for repayment in self.repayments(bill))

    def homes(self, money):
        """The invoices to which an output may belong."""
        if money.outpoint in money.payment.placed:
            return {money.payment.placed[money.outpoint]}
        return {self.owners[money.script], *money.payment.homes}

    def counts(self, bill, held, now):
        """The least and the most of this money, which the invoice holds, that pays it."""
        accepted = {d.outpoint for d in self.decided(bill, "accept", "move", "assign")}
        by_payment = defaultdict(list)
        for money in held:
            by_payment[money.payment].append(money)
        least = most = 0
        for payment, outputs in by_payment.items():
            sats = sum(money.sats for money in outputs)
            least += max(
                sum(money.sats for money in outputs if money.outpoint in accepted),
                self._surely_on_time(bill, payment, outputs, now),
            )
            most += min(sats, self._ever_brought(bill, payment, accepted))
        return least, most

    def _versions(self, payment):
        versions = defaultdict(list)
        for money in self.money.values():
            if money.payment is payment:
                versions[money.txid].append(money)
        return versions.values()

    def _ever_brought(self, bill, payment, accepted):
        """A replacement counts for no more than was sent on time, or accepted."""
        deadline, on_time, allowed = self.deadline(bill), [0], 0
        for version in self._versions(payment):
            own = [m for m in version if m.script == bill.script and m.sent_at <= deadline]
            on_time.append(sum(money.sats for money in own))
            allowed += sum(money.sats for money in version if money.outpoint in accepted)
        return max(on_time) + allowed

    def _surely_on_time(self, bill, payment, outputs, now):
        deadline = self.deadline(bill)
        if now >= bill.expires + DAY:  # It may have returned too long after expiry.
            return 0

        def timely(money):
            return money.script == bill.script and (money.seen_at or deadline + 1) <= deadline

        sure = sum(money.sats for money in outputs if timely(money))
        if payment.homes or payment.has_parent:
            return sure
        versions = [
            [m for m in each if m.script == bill.script] for each in self._versions(payment)
        ]
        if any(timely(money) for version in versions for money in version):
            # A replacement keeps its standing, up to the smallest sum on the way to it.
            smallest = min(sum(money.sats for money in version) for version in versions if version)
            return max(sure, min(smallest, sum(money.sats for money in outputs)))
        return sure


def card_status(events):
    """What a provider's events mean, in whatever order and however often they came."""
    if "succeeded" in events:
        if "lost" in events and "won" not in events:
            return "reversed"
        return "refunded" if {"refund", "rest"} <= events else "paid"
    for event, status in [("expired", "expired"), ("declined", "failed")]:
        if event in events:
            return status
    return "processing" if "processing" in events else "pending"
