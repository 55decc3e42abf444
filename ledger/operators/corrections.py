"""Previews, makes, approves and rejects corrections.

Each starts as a *draft*: an unsaved `Correction` with its kind, its reason, its request key and
what the operator chose.
"""

from uuid import uuid4

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from ledger.models import Checkpoint
from ledger.operators import moves
from ledger.operators.drafts import check, complete
from ledger.operators.operations import (
    Effect,
    Preview,
    by_operator,
    exclusively,
    figures,
    glance,
    rehearse,
    require_unchanged,
    stand_in_for,
)
from ledger.verdicts import resettle, settle_findings
from payments import proposals
from payments.models import Actor, Approval, CauseKind, Correction, CorrectionKind, Status
from payments.refusals import Refused
from payments.settle import lock

APPROVE = "payments.approve_correction"
ASKED = ("kind", "invoice_id", "outpoint", "deadline", "undoes_id")


def preview(operator: User, draft: Correction, *, seen: str = "") -> Preview:
    """Completes the draft, and says what making it would do."""
    proposals.sign(draft, operator, CorrectionKind(draft.kind).permission)
    with exclusively():
        complete(draft)
        lock(draft.invoice_ids)
        require_unchanged(seen)
        return _weigh(draft)


def propose(operator: User, draft: Correction, *, seen: str = "") -> Correction:
    """Record the correction. It takes effect now, unless it has to wait for approval."""
    proposals.sign(draft, operator, CorrectionKind(draft.kind).permission)
    with exclusively():
        complete(draft)
        lock(draft.invoice_ids)
        if first := proposals.sent_before(draft, *ASKED, "amount"):
            return first
        require_unchanged(seen)
        effect, draft.worth, draft.needs_approval, _seen = _weigh(draft)
        return _record(draft, effect)


def cancel_for_shop(invoice_id: str, *, key_name: str, reason: str) -> None:
    """The shop may withdraw its own invoice, of any amount. Asking twice is harmless."""
    with exclusively():
        (invoice,) = lock([invoice_id])
        if invoice.status != Status.CANCELED:
            draft = Correction(
                kind=CorrectionKind.CANCEL,
                invoice=invoice,
                request_key=uuid4(),
                author_name=key_name,
                permission="api",
                reason=proposals.read_reason(reason),
                worth=0,
                needs_approval=False,
            )
            _record(draft, _weigh(draft).effect)


def preview_waiting(correction: Correction) -> Effect:
    """What approving it now would do. Refuses if it no longer applies."""
    with exclusively():
        lock(correction.invoice_ids)
        return _weigh(correction).effect


def decide(
    approver: User, correction_id: int, *, approved: bool, reason: str, seen: str = ""
) -> None:
    """Approve a waiting correction, checking everything again, or reject it."""
    proposals.require(approver, APPROVE)
    approval = Approval(
        approved=approved,
        approver=approver,
        approver_name=approver.get_username(),
        reason=proposals.read_reason(reason),
    )
    with exclusively():
        correction = Correction.objects.get(pk=correction_id)
        lock(correction.invoice_ids)
        if first := Approval.objects.filter(correction=correction).first():
            if (first.approver_id, first.approved) == (approver.pk, approved):
                return
            raise Refused(_("This correction has already been decided. Reload it to see how."))
        approval.correction = correction
        if approved:
            proposals.require_second_operator(correction, approver)
            require_unchanged(seen)
            approval.before, approval.after, _told = _weigh(correction).effect
            _enact(approval)
        else:
            approval.before = approval.after = figures(correction.invoice_ids)
            approval.save()


def _weigh(correction: Correction) -> Preview:
    affected = check(correction)

    def enact_a_copy() -> None:
        stand_in = stand_in_for(correction)
        stand_in.save(force_insert=True)
        _enact(Approval(correction=stand_in, approved=True))

    effect = rehearse(correction.invoice_ids, enact_a_copy)
    worth = max(affected, effect.amount_at_stake())
    currency = next(iter(effect.before.values()))["currency"]
    waits = proposals.needs_approval(worth, currency, correction.invoice_ids)
    return Preview(effect, worth, waits, glance(*correction.invoice_ids))


def _record(draft: Correction, effect: Effect) -> Correction:
    draft.before, draft.after = effect.before, effect.after
    draft.save(force_insert=True)
    if not draft.needs_approval:
        _enact(Approval(correction=draft, approved=True, before=draft.before, after=draft.after))
    return draft


def _enact(approval: Approval) -> None:
    approval.save()
    correction = approval.correction
    cause = by_operator(correction.author_name, CauseKind.CORRECTION, correction.pk)
    if correction.author_id is None:
        cause = cause._replace(actor=Actor.SYSTEM)
    if moves.places_an_output(correction):
        checkpoint = Checkpoint.objects.get()
        findings = moves.move(correction, checkpoint)
        settle_findings(findings, correction.invoice_ids, checkpoint, cause)
    else:
        resettle(correction.invoice_ids, cause)
