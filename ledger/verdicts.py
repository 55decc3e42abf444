"""Judges invoices, and hands the verdicts to `settle`. Callers hold the checkpoint's lock."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime

from django.utils import timezone

from ledger import addresses, policy
from ledger.documents import rail_json
from ledger.models import Checkpoint, State
from ledger.observe import Findings
from ledger.positions import Position, positions
from ledger.record import event_key
from ledger.snapshots import Snapshot
from payments.cases import Causes, settle_unassigned
from payments.models import Actor, CaseKind, CauseKind, Invoice, Rail, Status
from payments.providers.verdicts import verdicts_for
from payments.settle import lock, settle
from payments.verdicts import Cause, Settlement, Verdict

POLLER = "pollnode"


def due_for_review(checkpoint: Checkpoint, most: int) -> list[str]:
    """Invoices with a deadline, or a day's wait, that the last complete poll has passed."""
    if checkpoint.complete_at is None:
        return []
    due = Invoice.objects.filter(rail=Rail.BITCOIN, review_at__lt=checkpoint.complete_at)
    return list(due.order_by("review_at").values_list("id", flat=True)[:most])


def settle_findings(
    findings: Findings, also: Collection[str], checkpoint: Checkpoint, cause: Cause | None = None
) -> None:
    """Settle what `findings` touched, and the invoices `also`, at the checkpoint as it is now.

    Without a `cause`, each verdict is put down to the observation or the poll that led to it.
    """
    conflicts = {
        output.invoice_id or output.outpoint: {CaseKind.DATA_CONFLICT: reason}
        for output, reason in findings.conflicts
    }
    changes = [change for change in findings.changes if change.reason or change.moved]
    touched = [output for output, _ in findings.conflicts] + [change.after for change in changes]
    invoices = lock({*also, *(output.invoice_id for output in touched if output.invoice_id)})
    moved = {change.after.outpoint for change in changes if change.moved}
    settle_unassigned(
        {
            output.outpoint: {
                **policy.judge_unassigned(output),
                **conflicts.get(output.outpoint, {}),
            }
            for output in touched
            if not output.invoice_id or output.outpoint in moved
        }
    )
    changed = {change.after.outpoint for change in changes}
    settle(list(_settlements(invoices, checkpoint, conflicts, changed, cause)))


def resettle(
    invoice_ids: Collection[str], cause: Cause, conflicts: Mapping[str, Causes] | None = None
) -> None:
    """Judge invoices of any rail again, after a change to what was decided about them."""
    invoices = lock(invoice_ids)
    theirs = [invoice for invoice in invoices if invoice.rail != Rail.BITCOIN]
    settlements = [
        Settlement(invoice, verdict, cause, {})
        for invoice, verdict in zip(theirs, verdicts_for(theirs), strict=True)
    ]
    if ours := [invoice for invoice in invoices if invoice.rail == Rail.BITCOIN]:
        settlements += _settlements(ours, Checkpoint.objects.get(), conflicts or {}, (), cause)
    settle(settlements)


def _settlements(
    invoices: Sequence[Invoice],
    checkpoint: Checkpoint,
    conflicts: Mapping[str, Causes],
    changed: Collection[str],
    cause: Cause | None,
) -> Iterator[Settlement]:
    address_of, now = addresses.of([invoice.id for invoice in invoices]), timezone.now()
    for position in positions(invoices):
        invoice, outputs, decisions = position
        verdict = policy.judge(invoice, outputs, decisions, checkpoint.complete_at)
        if invoice.id in conflicts:
            verdict = verdict._replace(cases={**verdict.cases, **conflicts[invoice.id]})
        yield Settlement(
            invoice,
            verdict,
            cause or _cause(position, verdict, changed, checkpoint, now),
            rail_json(position, address_of[invoice.id], checkpoint.height),
        )


def _cause(
    position: Position,
    verdict: Verdict,
    changed: Collection[str],
    checkpoint: Checkpoint,
    now: datetime,
) -> Cause:
    invoice = position.invoice
    observed: list[Snapshot] = [each for each in position.outputs if each.outpoint in changed]
    if (invoice.status, verdict.status) == (Status.PENDING, Status.EXPIRED) or not observed:
        return Cause(
            Actor.SYSTEM, POLLER, CauseKind.POLL, checkpoint.hash, invoice.review_at or now
        )
    # A step forward is owed to money that is there, and a step back to money that is not.
    forward = verdict.status in (Status.PROCESSING, Status.PAID)
    output = max(observed, key=lambda output: (output.live == forward, output.mature == forward))
    occurred_at = now
    if forward:
        occurred_at = output.live_since if output.state == State.MEMPOOL else checkpoint.mined_at
    return Cause(Actor.SYSTEM, POLLER, CauseKind.OBSERVATION, event_key(output), occurred_at)
