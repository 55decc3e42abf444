"""What operators have decided about an invoice, read from its corrections and refunds."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from payments.models import Correction, CorrectionKind, Refund, RefundStatus


@dataclass(slots=True)
class Decisions:
    granted: int = 0  # The most that may be waived.
    deadline: datetime | None = None
    canceled_at: datetime | None = None
    under_review: bool = False
    accepted: set[str] = field(default_factory=set)  # Outpoints that count although late.
    promised: int = 0  # Under any refund that was not rejected.
    refunded: int = 0  # The part of `promised` that has reached the buyer.
    conceded: int = 0  # The part of `promised` that was knowingly given out of the price.
    # When the shop had given the invoice up, from and until. Its rail adds those that matter.
    expiries: list[tuple[datetime, datetime]] = field(default_factory=list)

    @property
    def beside_the_price(self) -> int:
        """The part of `promised` that comes out of a surplus, or of money that paid nothing."""
        return self.promised - self.conceded

    def apply(self, correction: Correction) -> None:
        match correction.kind:
            case CorrectionKind.MOVE | CorrectionKind.ASSIGN | CorrectionKind.ACCEPT:
                self.accepted.add(correction.outpoint)
            case CorrectionKind.WAIVE:
                self.granted += correction.amount or 0
            case CorrectionKind.EXTEND:
                self.deadline = correction.deadline
            case CorrectionKind.CANCEL:
                self.canceled_at = correction.created_at
            case CorrectionKind.REVIEW:
                self.under_review = True


def decisions_for(invoice_ids: Collection[str]) -> Mapping[str, Decisions]:
    decided: defaultdict[str, Decisions] = defaultdict(Decisions)
    for correction in Correction.objects.filter(invoice_id__any=invoice_ids).in_force():
        decided[correction.invoice_id].apply(correction)
    refunds = Refund.objects.filter(invoice_id__any=invoice_ids)
    for refund in refunds.exclude(status=RefundStatus.REJECTED):
        decided[refund.invoice_id].promised += refund.amount
        decided[refund.invoice_id].conceded += refund.conceded
        if refund.status == RefundStatus.CONFIRMED:
            decided[refund.invoice_id].refunded += refund.amount
    return decided
