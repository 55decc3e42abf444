"""Checks the projections against the journals, and the ledger against the node."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypeVar

from django.db.models import Model, QuerySet

from ledger import holding, policy
from ledger.models import Checkpoint, Observation, Output
from ledger.node.branches import hashes_at
from ledger.node.follower import doubting_answers
from ledger.node.gate import examine
from ledger.node.holds import Hold
from ledger.node.rpc import Rpc
from ledger.snapshots import JOURNALLED, Snapshot, outputs_by_invoice, snapshots
from payments.cases import OpenCases
from payments.decisions import decisions_for
from payments.models import Invoice, Rail, Transition
from payments.reading import one_moment
from payments.settle import unless_held
from payments.verdicts import Totals

PAGE = 2_000

M = TypeVar("M", bound=Model)


def faults(rpc: Rpc) -> Iterator[str]:
    """One line for each disagreement. Reads a page at a time, all as of one moment."""
    with one_moment():
        checkpoint = Checkpoint.objects.first()
        for page in _pages(Invoice.objects.all()):
            invoices = list(page)
            yield from _history_faults(invoices)
            if checkpoint:
                yield from _verdict_faults(invoices, checkpoint)
        if checkpoint:
            for outputs in _pages(Output.objects.all()):
                yield from _journal_faults(snapshots(outputs), checkpoint)
        try:
            yield from _node_faults(rpc, checkpoint)
        except Hold as hold:
            yield f"The node could not be asked. {holding.explain(hold)}"


def _pages(rows: QuerySet[M]) -> Iterator[QuerySet[M]]:
    keys = rows.order_by("pk").values_list("pk", flat=True)
    last = ""
    while page := list(keys.filter(pk__gt=last)[:PAGE]):
        last = page[-1]
        yield rows.filter(pk__range=(page[0], last)).order_by("pk")


def _history_faults(invoices: Sequence[Invoice]) -> Iterator[str]:
    histories = defaultdict(list)
    transitions = Transition.objects.filter(invoice__in=invoices).order_by("revision")
    for invoice_id, *step in transitions.values_list(
        "invoice_id", "revision", "from_status", "to_status"
    ):
        histories[invoice_id].append(step)
    for invoice in invoices:
        status = None
        for expected, (revision, from_status, to_status) in enumerate(histories[invoice.id], 1):
            if (revision, from_status) != (expected, status):
                yield f"{invoice.id}: its history is broken before transition {revision}."
            status = to_status
        if (status, len(histories[invoice.id])) != (invoice.status, invoice.revision):
            yield (
                f"{invoice.id}: it is {invoice.status} after {invoice.revision} transitions, "
                f"but its history ends as {status} after {len(histories[invoice.id])}."
            )


def _verdict_faults(invoices: Sequence[Invoice], checkpoint: Checkpoint) -> Iterator[str]:
    invoices = [invoice for invoice in invoices if invoice.rail == Rail.BITCOIN]
    ids = [invoice.id for invoice in invoices]
    outputs, decisions, cases = outputs_by_invoice(ids), decisions_for(ids), OpenCases(ids)
    for invoice in invoices:
        as_of = checkpoint.complete_at
        if as_of and invoice.review_at:  # A crowd of deadlines takes several polls to settle.
            as_of = min(as_of, invoice.review_at)
        verdict = policy.judge(invoice, outputs[invoice.id], decisions[invoice.id], as_of)
        verdict = unless_held(invoice, verdict, cases)
        stored = {"status": invoice.status, **Totals.stored_in(invoice)._asdict()}
        for name, right in {"status": verdict.status, **verdict.totals._asdict()}.items():
            if stored[name] != right:
                yield f"{invoice.id}: {name} is {stored[name]}, but its outputs give {right}."


def _journal_faults(outputs: Sequence[Snapshot], checkpoint: Checkpoint) -> Iterator[str]:
    journals = defaultdict(list)
    observations = Observation.objects.filter(output__in=[output.outpoint for output in outputs])
    columns = ["output_id" if name == "outpoint" else name for name in JOURNALLED]
    for row in observations.order_by("revision").values_list(*columns):
        observed = dict(zip(JOURNALLED, row, strict=True))
        journals[observed["outpoint"]].append(observed)
    for output in outputs:
        journal = journals[output.outpoint]
        if not journal or [row["revision"] for row in journal] != [*range(1, len(journal) + 1)]:
            yield f"{output.outpoint}: observations are missing from its journal."
            continue
        replayed = journal[-1]
        for name, right in replayed.items():
            if (stored := getattr(output, name)) != right:
                yield f"{output.outpoint}: {name} is {stored}, but its journal gives {right}."
        if (output.block_height or 0) > checkpoint.height:
            yield f"{output.outpoint}: its block is above the checkpoint."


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
