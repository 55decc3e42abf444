"""Checks the projections against the journals, and the ledger against the node."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Sum

from ledger import holding, policy, replay
from ledger.models import Checkpoint, Output
from ledger.node.branches import hashes_at
from ledger.node.follower import doubting_answers
from ledger.node.gate import examine
from ledger.node.holds import Hold
from ledger.node.rpc import Rpc
from ledger.positions import Position, positions
from ledger.snapshots import Snapshot, snapshots
from payments.cases import OpenCases
from payments.models import Invoice, Rail, StatementLine, Transition
from payments.providers.verdicts import verdicts_for
from payments.reading import one_moment
from payments.settle import unless_held
from payments.verdicts import Totals, Verdict

PAGE = 2_000
JUDGED = ("status", *Totals._fields)


class Fault(NamedTuple):
    subject: str  # An invoice's id, or an outpoint.
    text: str

    def __str__(self) -> str:
        return f"{self.subject}: {self.text}"


def faults(rpc: Rpc) -> Iterator[str]:
    """One line for each disagreement. Reads a page at a time, all as of one moment."""
    with one_moment():
        checkpoint = Checkpoint.objects.first()
        if checkpoint and (objection := replay.other_version(checkpoint)):
            yield objection
        yield from map(str, projection_faults(checkpoint))
        try:
            yield from _node_faults(rpc, checkpoint)
        except Hold as hold:
            yield f"The node could not be asked. {holding.explain(hold)}"


def projection_faults(checkpoint: Checkpoint | None) -> Iterator[Fault]:
    """An output is checked with its invoice, so that each is read once. The rest come last."""
    invoices, last = Invoice.objects.order_by("id"), ""
    while page := list(invoices.filter(id__gt=last)[:PAGE]):
        yield from _invoice_faults(page, checkpoint)
        last = page[-1].id
    owner = Invoice.objects.filter(id=OuterRef("invoice"), rail=Rail.BITCOIN)
    unowned = Output.objects.filter(~Exists(owner)).values_list("outpoint", flat=True).iterator()
    while outpoints := list(islice(unowned, PAGE)):
        outputs = snapshots(Output.objects.filter(outpoint__any=outpoints))
        yield from _journal_faults(outputs, checkpoint)


def _invoice_faults(invoices: Sequence[Invoice], checkpoint: Checkpoint | None) -> Iterator[Fault]:
    ours = positions([invoice for invoice in invoices if invoice.rail == Rail.BITCOIN])
    theirs = [invoice for invoice in invoices if invoice.rail != Rail.BITCOIN]
    yield from _journal_faults([output for each in ours for output in each.outputs], checkpoint)
    yield from _history_faults(invoices)
    cases = OpenCases([invoice.id for invoice in invoices])
    stated = statement_totals(invoices)
    for invoice, verdict in _verdicts(ours, theirs, checkpoint):
        status = unless_held(invoice, verdict, cases).status
        for name, right in zip(JUDGED, (status, *verdict.totals), strict=True):
            if (stored := getattr(invoice, name)) != right:
                yield Fault(invoice.id, f"{name} is {stored}, but its money gives {right}.")
        net = verdict.totals.confirmed - verdict.totals.refunded
        if stated[invoice.id] != net:
            yield Fault(invoice.id, f"its statement adds up to {stated[invoice.id]}, not {net}.")


def statement_totals(invoices: Sequence[Invoice]) -> defaultdict[str, int]:
    lines = StatementLine.objects.filter(invoice__any=[invoice.id for invoice in invoices])
    return defaultdict(int, lines.values_list("invoice").annotate(Sum("amount")))


def _history_faults(invoices: Sequence[Invoice]) -> Iterator[Fault]:
    histories = defaultdict(list)
    # Each partition is read once for the range. It would be searched once for each of a list.
    transitions = Transition.objects.filter(invoice__id__range=(invoices[0].id, invoices[-1].id))
    for invoice_id, *step in transitions.order_by("revision").values_list(
        "invoice_id", "revision", "from_status", "to_status"
    ):
        histories[invoice_id].append(step)
    for invoice in invoices:
        status = None
        for expected, (revision, from_status, to_status) in enumerate(histories[invoice.id], 1):
            if (revision, from_status) != (expected, status):
                yield Fault(invoice.id, f"its history is broken before transition {revision}.")
            status = to_status
        if (status, len(histories[invoice.id])) != (invoice.status, invoice.revision):
            yield Fault(
                invoice.id,
                f"it is {invoice.status} after {invoice.revision} transitions, "
                f"but its history ends as {status} after {len(histories[invoice.id])}.",
            )


def _verdicts(
    ours: Sequence[Position], theirs: Sequence[Invoice], checkpoint: Checkpoint | None
) -> Iterator[tuple[Invoice, Verdict]]:
    yield from zip(theirs, verdicts_for(theirs), strict=True)
    for position in ours:
        as_of, review_at = (
            checkpoint.complete_at if checkpoint else None,
            position.invoice.review_at,
        )
        if as_of and review_at:  # A crowd of deadlines takes several polls to settle.
            as_of = min(as_of, review_at)
        yield position.invoice, policy.judge(*position, as_of)


def _journal_faults(outputs: Sequence[Snapshot], checkpoint: Checkpoint | None) -> Iterator[Fault]:
    if checkpoint is None:  # The node has never been read.
        return
    recorded = replay.recorded(outputs)
    renormalized = replay.renormalized(list(recorded.values()), checkpoint.height)
    for output in outputs:
        if output.outpoint not in recorded:
            yield Fault(output.outpoint, "observations are missing from its journal.")
            continue
        right = renormalized.get(output.outpoint, recorded[output.outpoint])
        if output != right:
            for name, stored, value in zip(Snapshot._fields, output, right, strict=True):
                if stored != value:
                    yield Fault(
                        output.outpoint, f"{name} is {stored}, but its journal gives {value}."
                    )
        if (output.block_height or 0) > checkpoint.height:
            yield Fault(output.outpoint, "its block is above the checkpoint.")


def _node_faults(rpc: Rpc, checkpoint: Checkpoint | None) -> Iterator[str]:
    blocks = Output.objects.exclude(block_hash=None).values_list("block_height", "block_hash")
    remaining = blocks.distinct().order_by("block_height").iterator()
    with doubting_answers():
        examine(rpc, checkpoint.network if checkpoint else None)
        while page := list(islice(remaining, PAGE)):
            active = hashes_at(rpc, (height or 0 for height, _ in page))
            for (height, ours), theirs in zip(page, active, strict=True):
                if ours != theirs:
                    yield (
                        f"Block {ours} confirms outputs, but is not the node's block {height}. "
                        "Run pollnode."
                    )
