"""Requests, approves and rejects refunds. `payouts` takes over once one has been sent."""

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from ledger import policy, reasons, restores
from ledger.models import Address, Checkpoint
from ledger.operators.operations import (
    Preview,
    by_operator,
    exclusively,
    glance,
    rehearse,
    require_unchanged,
    stand_in_for,
)
from ledger.payouts.destinations import read_destination
from ledger.positions import Position
from ledger.terms import DUST_SATS
from ledger.verdicts import resettle
from payments import money, proposals, refunds
from payments.cases import OpenCases
from payments.models import CaseKind, CauseKind, Invoice, Rail, Refund, RefundStatus, Status
from payments.refusals import Refused
from payments.settle import lock

REQUEST = "payments.add_refund"
APPROVE = "payments.approve_refund"


def refundable(invoice: Invoice) -> int:
    """What can be sent back, and has not been refunded or promised yet."""
    if invoice.rail != Rail.BITCOIN:
        return 0
    return max(0, spare(Position.of(invoice), Checkpoint.tip_height()))


def spare(position: Position, tip_height: int) -> int:
    """The same, and below zero if the money behind a promised refund has gone."""
    safe_sats = position.safe_sats(tip_height)
    if position.invoice.was_paid and position.live_sats - safe_sats > DUST_SATS:
        # What looks like a surplus could still be taken back, and the refund would then have come
        # out of the price.
        safe_sats = max(0, safe_sats - (position.invoice.amount or 0))
    return safe_sats - position.decisions.promised


def preview(operator: User, draft: Refund, *, seen: str = "") -> Preview:
    """`draft` is unsaved, and has its invoice, amount, destination, reason and request key."""
    with exclusively():
        _complete(draft, operator)
        require_unchanged(seen)
        return _weigh(draft)


def request(operator: User, draft: Refund, *, seen: str = "") -> Refund:
    """Promise the money. A small refund is approved at once."""
    with exclusively():
        _complete(draft, operator)
        if first := proposals.sent_before(draft, "invoice_id", "amount", "destination"):
            return first
        require_unchanged(seen)
        _effect, draft.worth, draft.needs_approval, _seen = _weigh(draft)
        _promise(draft)
        if not draft.needs_approval:
            refunds.advance(draft, RefundStatus.APPROVED, reasons.REFUND_IS_SMALL())
    return draft


def decide(approver: User, refund_id: int, *, approved: bool, reason: str, seen: str = "") -> None:
    """Approve a requested refund, checking everything again, or reject one that was not sent."""
    proposals.require(approver, APPROVE)
    reason = proposals.read_reason(reason)
    status = RefundStatus.APPROVED if approved else RefundStatus.REJECTED
    with exclusively():
        refund = Refund.objects.get(pk=refund_id)
        (invoice,) = lock([refund.invoice_id])
        if refund.steps.filter(to_status=status, operator=approver).exists():
            return
        if approved:
            refunds.require_status(refund, RefundStatus.REQUESTED)
            proposals.require_second_operator(refund, approver)
            require_unchanged(seen)
            require_cover(invoice, 0)
        else:
            refunds.require_status(refund, RefundStatus.REQUESTED, RefundStatus.APPROVED)
        wording = reasons.REFUND_APPROVED if approved else reasons.REFUND_REJECTED
        refunds.advance(refund, status, wording(reason=reason), operator=approver)
        resettle([invoice.id], by_operator(approver.get_username(), CauseKind.REFUND, refund.pk))


def require_cover(invoice: Invoice, more_sats: int) -> None:
    """Refuse unless the invoice's money covers its refunds, and this much more."""
    restores.require_reconciled()
    if CaseKind.DATA_CONFLICT in OpenCases([invoice.id]).kinds(invoice.id):
        raise Refused(_("The invoice has a data conflict. Resolve that case before any refund."))
    left = spare(Position.of(invoice), Checkpoint.tip_height())
    if left < 0:
        raise Refused(
            _(
                "The invoice's confirmed money no longer covers what was promised. Wait for "
                "confirmations, or reject the refund."
            )
        )
    if more_sats > left:
        raise Refused(
            _(
                "Only %(left)s can be refunded now. The rest is already promised, or must wait "
                "until all of the invoice's payments have enough confirmations."
            )
            % {"left": money.shown(left, "BTC")}
        )


def _complete(draft: Refund, operator: User) -> None:
    proposals.sign(draft, operator, REQUEST)
    (draft.invoice,) = lock([draft.invoice_id])
    if draft.invoice.rail != Rail.BITCOIN:
        raise Refused(_("This invoice was paid through a provider. Refund it there."))
    draft.destination = read_destination(draft.destination, Checkpoint.objects.get().network)


def _weigh(draft: Refund) -> Preview:
    invoice = draft.invoice
    if Address.objects.filter(address=draft.destination).exists():
        raise Refused(_("That address is the shop's own. Ask the customer for one of theirs."))
    if draft.amount < DUST_SATS:
        raise Refused(
            _("Wallets cannot send less than %(least)s sat. Refund more, or nothing.")
            % {"least": DUST_SATS}
        )
    require_cover(invoice, draft.amount)
    draft.conceded = _out_of_the_price(draft)
    effect = rehearse([invoice.id], lambda: _promise(stand_in_for(draft)))
    worth, position = max(draft.amount, effect.amount_at_stake()), Position.of(invoice)
    if invoice.was_paid and position.decisions.promised + draft.amount == position.live_sats:
        worth = max(worth, invoice.amount or 0)  # It becomes refunded when this confirms.
    waits = proposals.needs_approval(worth, "BTC", [invoice.id])
    return Preview(effect, worth, waits, glance(invoice.id))


def _out_of_the_price(draft: Refund) -> int:
    """The rest is a surplus. If that is later taken back, the invoice is no longer paid."""
    invoice = draft.invoice
    if invoice.status not in (Status.PAID, Status.REFUNDED):
        return 0
    position = Position.of(invoice)
    required = policy.account_of(*position).required
    surplus_sats = position.safe_sats(Checkpoint.tip_height()) - required
    return max(0, draft.amount - max(0, surplus_sats))


def _promise(refund: Refund) -> None:
    refunds.begin(refund, reasons.REFUND_REQUESTED(reason=refund.reason))
    resettle([refund.invoice_id], by_operator(refund.author_name, CauseKind.REFUND, refund.pk))
