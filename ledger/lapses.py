"""Money that returns when its invoice has long been expired pays nothing: the shop has moved on."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from itertools import pairwise

from ledger.lineage import predecessors_first
from ledger.snapshots import Snapshot
from payments.decisions import Decisions
from payments.models import Invoice, Status, Transition

RETURN_WITHIN = timedelta(hours=24)  # Of expiry, for on-time money to count again.


def recall_expiries(positions: Iterable[tuple[Invoice, Sequence[Snapshot], Decisions]]) -> None:
    """Add past spells of expiry to the decisions, in the rare case that one could matter."""
    decided = {
        invoice.id: decisions
        for invoice, outputs, decisions in positions
        if (deadline := invoice.expires_at)
        and any(output.live_since - deadline >= RETURN_WITHIN for output in outputs)
    }
    if not decided:
        return
    history = Transition.objects.filter(invoice__in=decided).order_by("invoice", "revision")
    steps = history.values_list("invoice", "from_status", "occurred_at")
    for (_, _, since), (invoice_id, left, until) in pairwise(steps):
        if left == Status.EXPIRED:
            decided[invoice_id].expiries.append((since, until))


def forfeited(
    invoice: Invoice, outputs: Sequence[Snapshot], decisions: Decisions, deadline: datetime
) -> set[str]:
    """Outputs that came too long after an expiry, and their replacements, unless accepted. Pure."""
    expiries: list[tuple[datetime, datetime | None]] = [*decisions.expiries]
    if invoice.status == Status.EXPIRED:
        expiries.append((invoice.status_since, None))
    accepted, lost = set(decisions.accepted), set[str]()
    for output in predecessors_first(outputs) if expiries else ():
        came_at, earlier = output.live_since, set(output.predecessors)
        if output.outpoint in accepted or (earlier and earlier <= accepted):
            accepted.add(output.outpoint)
        elif earlier & lost or any(
            max(since, deadline) + RETURN_WITHIN <= came_at <= (until or came_at)
            for since, until in expiries
        ):
            lost.add(output.outpoint)
    return lost
