"""Judges the invoices that a poll touched, and hands the verdicts to `settle`."""

from collections.abc import Collection, Sequence
from datetime import datetime

from django.utils import timezone

from ledger import policy
from ledger.documents import rail_json
from ledger.models import Address, Checkpoint, State
from ledger.observe import Findings
from ledger.record import event_key
from ledger.snapshots import Snapshot, outputs_by_invoice
from payments.cases import settle_unassigned
from payments.decisions import decisions_for
from payments.models import Actor, CaseKind, CauseKind, Invoice, Rail, Status
from payments.settle import lock, settle
from payments.verdicts import Cause, Settlement, Verdict

POLLER = "pollnode"


def due_for_review(checkpoint: Checkpoint, most: int) -> list[str]:
    """Invoices with a deadline, or a day's wait, that the last complete poll has passed."""
    if checkpoint.complete_at is None:
        return []
    due = Invoice.objects.filter(rail=Rail.BITCOIN, review_at__lt=checkpoint.complete_at)
    return list(due.order_by("review_at").values_list("id", flat=True)[:most])


def settle_findings(findings: Findings, also: Collection[str], checkpoint: Checkpoint) -> None:
    """Settle what `findings` touched, and the invoices `also`, at the checkpoint as it is now."""
    observed = [change.after for change in findings.changes if change.reason]
    conflicts = {
        output.invoice_id or output.outpoint: {CaseKind.DATA_CONFLICT: reason}
        for output, reason in findings.conflicts
    }
    touched = [output for output, _ in findings.conflicts] + observed
    unassigned = {
        output.outpoint: {**policy.judge_unassigned(output), **conflicts.get(output.outpoint, {})}
        for output in touched
        if not output.invoice_id
    }
    settle_unassigned(unassigned)

    invoices = lock({*also, *(output.invoice_id for output in touched if output.invoice_id)})
    ids = [invoice.id for invoice in invoices]
    outputs, decisions = outputs_by_invoice(ids), decisions_for(ids)
    addresses = dict(Address.objects.filter(invoice_id__in=ids).values_list("invoice", "address"))
    changed = {output.outpoint for output in observed}
    now = timezone.now()
    settlements = []
    for invoice in invoices:
        own = outputs[invoice.id]
        verdict = policy.judge(invoice, own, decisions[invoice.id], checkpoint.complete_at)
        if invoice.id in conflicts:
            verdict = verdict._replace(cases={**verdict.cases, **conflicts[invoice.id]})
        cause = _cause(invoice, verdict, [o for o in own if o.outpoint in changed], checkpoint, now)
        json = rail_json(addresses[invoice.id], own, checkpoint.height)
        settlements.append(Settlement(invoice, verdict, cause, json))
    settle(settlements)


def _cause(
    invoice: Invoice,
    verdict: Verdict,
    changed: Sequence[Snapshot],
    checkpoint: Checkpoint,
    now: datetime,
) -> Cause:
    if (invoice.status, verdict.status) == (Status.PENDING, Status.EXPIRED) or not changed:
        return Cause(
            Actor.SYSTEM, POLLER, CauseKind.POLL, checkpoint.hash, invoice.review_at or now
        )
    # A step forward is owed to money that is there, and a step back to money that is not.
    forward = verdict.status in (Status.PROCESSING, Status.PAID)
    output = max(changed, key=lambda output: (output.live == forward, output.mature == forward))
    occurred_at = now
    if forward:
        occurred_at = output.live_since if output.state == State.MEMPOOL else checkpoint.mined_at
    return Cause(Actor.SYSTEM, POLLER, CauseKind.OBSERVATION, event_key(output), occurred_at)
