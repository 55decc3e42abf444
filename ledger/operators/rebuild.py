"""Recomputes the projections from the journals and corrections. It appends, and never rewrites."""

from collections.abc import Collection, Iterator, Sequence

from django.db import transaction

from ledger import audit, observe, reasons, replay
from ledger.models import Checkpoint, Output, Rebuild, Source
from ledger.observe import Change, Findings
from ledger.operators.operations import by_operator, exclusively, figures
from ledger.record import write
from ledger.snapshots import MUTABLE, Snapshot, snapshots
from ledger.verdicts import resettle, settle_findings
from payments import batch, statement
from payments.models import CauseKind, Invoice, LineKind
from payments.reading import one_moment
from payments.settle import lock, lock_with_orders
from payments.statement import Line


def differences() -> list[str]:
    """What a rebuild would change, a line each."""
    faults = _faults()
    with exclusively():
        return _rehearse(faults)


def rebuild(author_name: str, reason: str) -> list[str]:
    """Make the changes, on the record, and return them."""
    faults = _faults()
    with exclusively():
        lines = _rehearse(faults)
        _mend(faults, _record(author_name, reason, lines))
    return lines


def _faults() -> list[audit.Fault]:
    """Found without the lock, so that the shop can go on while a large ledger is read."""
    with one_moment():
        return list(audit.projection_faults(Checkpoint.objects.first()))


def _rehearse(faults: Sequence[audit.Fault]) -> list[str]:
    """The faults, and then what mending them does to invoices."""
    ids, _ = _affected(faults)
    before = figures(ids)
    with transaction.atomic():
        _mend(faults, _record("", "", []))
        after = figures(ids)
        transaction.set_rollback(True)
    return [
        *map(str, faults),
        *(
            f"{invoice_id}: {name} changes from {before[invoice_id][name]} to {value}."
            for invoice_id in ids
            for name, value in after[invoice_id].items()
            if value != before[invoice_id][name]
        ),
    ]


def _affected(faults: Sequence[audit.Fault]) -> tuple[list[str], dict[str, Snapshot]]:
    """The ids of the invoices, locked, and the outputs as they should be."""
    subjects = {fault.subject for fault in faults}
    stored = snapshots(Output.objects.filter(outpoint__in=subjects))
    recorded = replay.recorded(stored)
    homes = {output.invoice_id for output in (*stored, *recorded.values()) if output.invoice_id}
    return [invoice.id for invoice in lock_with_orders(subjects | homes)], recorded


def _record(author_name: str, reason: str, lines: Sequence[str]) -> Rebuild:
    new_version = old_version = observe.NORMALIZER_VERSION
    if checkpoint := Checkpoint.objects.first():
        old_version, checkpoint.normalizer_version = checkpoint.normalizer_version, new_version
        checkpoint.sequence += 1  # A poll that is under way has read the outputs as they were.
        checkpoint.save()
    return Rebuild.objects.create(
        author_name=author_name,
        reason=reason,
        old_version=old_version,
        new_version=new_version,
        differences=lines,
    )


def _mend(faults: Sequence[audit.Fault], record: Rebuild) -> None:
    ids, recorded = _affected(faults)
    cause = by_operator(record.author_name, CauseKind.REBUILD, record.pk)
    Invoice.objects.filter(id__in=ids).update(revision=0)  # A trigger restores it, with the status.
    if recorded:
        checkpoint = Checkpoint.objects.get()
        columns = ("outpoint", *MUTABLE)
        batch.update(Output, [{c: getattr(o, c) for c in columns} for o in recorded.values()])
        changes = []
        for outpoint, after in replay.renormalized([*recorded.values()], checkpoint.height).items():
            why = reasons.REBUILT(depth=after.confirmations, required=after.required_confirmations)
            changes.append(Change(recorded[outpoint], after, why))
        write(changes, Source.REBUILD, checkpoint.header)
        settle_findings(Findings(changes), (), checkpoint, cause)
    resettle(ids, cause)
    statement.enter(_balancing_lines(ids, f"rebuild {record.pk}"))


def _balancing_lines(invoice_ids: Collection[str], reference: str) -> Iterator[Line]:
    """Lines that were entered from a damaged projection stay, so they are balanced."""
    invoices = lock(invoice_ids)
    stated = audit.statement_totals(invoices)
    for invoice in invoices:
        missing = invoice.confirmed - invoice.refunded - stated[invoice.id]
        kind = LineKind.RECEIPT if missing > 0 else LineKind.REVERSAL
        yield Line(kind, invoice.id, str(invoice.currency), missing, reference)
