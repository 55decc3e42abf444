"""Puts a correction into words."""

from django.utils.translation import gettext_noop

from payments.models import Correction, CorrectionKind
from payments.reasons import Reason, Wording

MOVE = Wording(
    "correction_move",
    gettext_noop("Move %(amount_sats)s sat from invoice %(source)s to invoice %(invoice)s."),
)
DETACH = Wording(
    "correction_detach", gettext_noop("Detach %(amount_sats)s sat from invoice %(source)s.")
)
ASSIGN = Wording(
    "correction_assign", gettext_noop("Assign %(amount_sats)s sat to invoice %(invoice)s.")
)
ACCEPT = Wording("correction_accept", gettext_noop("Accept %(amount_sats)s sat as on time."))
WAIVE = Wording("correction_waive", gettext_noop("Waive %(amount_money)s of the price."))
EXTEND = Wording("correction_extend", gettext_noop("Extend the deadline to %(deadline_at)s."))
CANCEL = Wording("correction_cancel", gettext_noop("Cancel the invoice."))
REVIEW = Wording("correction_review", gettext_noop("Hold the invoice for manual review."))
UNDO = Wording("correction_undo", gettext_noop("Undo correction %(number)s."))


def describe(correction: Correction) -> Reason:
    """For a waiver it reads the invoice's currency, so select the invoice with a list of these."""
    sats = correction.amount or 0
    invoice_id, source_id = correction.invoice_id or "", correction.source_id or ""
    match correction.kind:
        case CorrectionKind.MOVE:
            return MOVE(amount_sats=sats, source=source_id, invoice=invoice_id)
        case CorrectionKind.DETACH:
            return DETACH(amount_sats=sats, source=source_id)
        case CorrectionKind.ASSIGN:
            return ASSIGN(amount_sats=sats, invoice=invoice_id)
        case CorrectionKind.ACCEPT:
            return ACCEPT(amount_sats=sats)
        case CorrectionKind.WAIVE:
            return WAIVE(amount_money=f"{correction.amount} {correction.currency}")
        case CorrectionKind.EXTEND if correction.deadline:
            return EXTEND(deadline_at=correction.deadline)
        case CorrectionKind.CANCEL:
            return CANCEL()
        case CorrectionKind.REVIEW:
            return REVIEW()
    return UNDO(number=correction.undoes_id or 0)
