"""The rules for money that hold on every rail. Pure."""

from typing import NamedTuple

from payments.decisions import Decisions
from payments.models import Status
from payments.models.invoice import WAS_PAID
from payments.verdicts import Totals


class Funds(NamedTuple):
    """The money that stands now. What arrived on time, or was accepted, *counts*."""

    confirmed: int
    live: int  # Confirmed or not.
    counted_confirmed: int
    counted_live: int


class Account(NamedTuple):
    """An invoice's price, beside the money for it and what operators have decided."""

    amount: int
    tolerance: int
    funds: Funds
    decisions: Decisions

    @property
    def needed(self) -> int:
        # All that was granted, not what is waived now: late money shrinks the waiver in the
        # totals, and must not unpay the invoice by doing so.
        return self.amount - self.tolerance - self.decisions.granted

    @property
    def kept(self) -> int:
        """The live money that is not on its way back to the buyer."""
        return self.funds.live - self.decisions.promised

    @property
    def required(self) -> int:
        """What a paid invoice must hold: its price, and all that was refunded beside the price."""
        return self.needed + self.decisions.beside_the_price

    def totals(self) -> Totals:
        missing = max(0, self.amount - self.funds.live)
        waived = min(self.decisions.granted, missing)
        return Totals(
            confirmed=self.funds.confirmed,
            unconfirmed=self.funds.live - self.funds.confirmed,
            due=missing - waived if missing - waived > self.tolerance else 0,
            surplus=max(0, self.funds.live - self.amount - self.decisions.refunded),
            waived=waived,
            refunded=self.decisions.refunded,
        )

    def status(self, current: Status, *, if_short: Status) -> Status:
        """The status that the money justifies. The rail says what too little money means."""
        funds, decisions = self.funds, self.decisions
        # Money under a refund never helps to pay. It is taken from what does not count first,
        # unless it was given out of the price: late money must not make up for that.
        counted = funds.counted_confirmed - decisions.conceded
        pays = min(counted, funds.confirmed - decisions.promised) >= self.needed
        if current in WAS_PAID:
            least = max(self.required, decisions.refunded)
            if funds.counted_confirmed < self.needed or funds.live < least:
                return Status.REVERSED
            if 0 < funds.live == decisions.refunded:
                return Status.REFUNDED
            # A partial refund leaves it paid, also when its money has been away and come back.
            stands = funds.confirmed >= self.required and decisions.conceded < self.needed
            return Status.PAID if pays or stands else current
        if decisions.canceled_at:
            return Status.CANCELED
        if pays:
            return Status.PAID
        return Status.PROCESSING if min(funds.counted_live, self.kept) >= self.needed else if_short
