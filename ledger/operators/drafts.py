"""Fills in a correction from the ledger as it stands, and checks that it applies."""

from django.utils.translation import gettext as _

from ledger import policy
from ledger.models import Checkpoint, Output, Placement
from ledger.operators import moves, objections
from ledger.positions import Position
from ledger.snapshots import Snapshot, snapshots
from payments.models import Correction, CorrectionKind, Invoice
from payments.refusals import Refused


def complete(draft: Correction) -> None:
    """Add what follows from the operator's choice. A form sent twice completes alike."""
    if undone := draft.undoes:
        draft.outpoint, draft.amount = undone.outpoint, undone.amount
        draft.invoice_id, draft.source_id = undone.invoice_id, None
        if moves.places_an_output(undone):
            draft.invoice_id, draft.source_id = undone.source_id, undone.invoice_id
    elif draft.outpoint:
        output = _output(draft)
        draft.amount = output.amount_sats
        if draft.kind == CorrectionKind.ACCEPT:
            draft.invoice_id = output.invoice_id
        else:
            draft.source_id = output.invoice_id


def check(correction: Correction) -> int:
    """Refuse a correction that does not apply now. Returns how much money it affects."""
    if correction.undoes:
        _refuse(to_undoing(correction.undoes))
    if moves.places_an_output(correction):
        return _check_move(correction)
    if correction.invoice_id is None:
        raise Refused(_("This output belongs to no invoice. Assign it to one."))
    position = _position(correction.invoice_id)
    match correction.kind:
        case CorrectionKind.ACCEPT:
            output = _output(correction)
            _refuse(_if_elsewhere(output, correction.invoice_id))
            _refuse(objections.to_accepting(position, output, Checkpoint.tip_height()))
        case CorrectionKind.WAIVE:
            _refuse(objections.to_waiving(position, correction.amount or 0))
        case CorrectionKind.EXTEND if deadline := correction.deadline:
            _refuse(objections.to_extending(position, deadline))
            late = policy.uncounted(*position).values()
            return sum(output.amount_sats for output in late if output.first_seen_at <= deadline)
        case CorrectionKind.CANCEL:
            _refuse(objections.to_canceling(position))
        case CorrectionKind.REVIEW:
            _refuse(objections.to_reviewing(position))
    return correction.amount or 0


def _check_move(correction: Correction) -> int:
    output = _output(correction)
    _refuse(_if_elsewhere(output, correction.source_id))
    if not correction.undoes:
        _refuse(objections.to_touching(output))
        if (correction.kind == CorrectionKind.ASSIGN) != (correction.source_id is None):
            raise Refused(_("The output has changed hands. Open it again to see where it is."))
        if correction.invoice_id:
            target = _position(correction.invoice_id).invoice
            _refuse(objections.to_giving(target, correction.source_id))
    leaving = moves.outputs_to_move(correction)
    if correction.source_id:
        outpoints, height = [each.outpoint for each in leaving], Checkpoint.tip_height()
        _refuse(objections.to_taking(_position(correction.source_id), outpoints, height))
    return max(output.amount_sats, sum(each.amount_sats for each in leaving if each.live))


def to_undoing(undone: Correction) -> objections.Objection:
    in_force = Correction.objects.in_force().exclude(kind=CorrectionKind.UNDO)
    if not in_force.filter(pk=undone.pk).exists():
        return _("That correction is not in force, so there is nothing to undo.")
    if undone.kind in moves.PLACING:
        placed = Placement.objects.filter(output=undone.outpoint).values("correction")
        if in_force.filter(pk__in=placed).last() != undone:
            return _("The output has been moved again since. Undo that correction first.")
    return None


def _if_elsewhere(output: Snapshot, invoice_id: str | None) -> objections.Objection:
    if output.invoice_id != invoice_id:
        return _("The output has changed hands. Open it again to see where it is.")
    return None


def _output(correction: Correction) -> Snapshot:
    (output,) = snapshots(Output.objects.filter(outpoint=correction.outpoint))
    return output


def _position(invoice_id: str) -> Position:
    return Position.of(Invoice.objects.get(id=invoice_id))


def _refuse(objection: objections.Objection) -> None:
    if objection:
        raise Refused(objection)
