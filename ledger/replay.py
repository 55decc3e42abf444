"""What the journal and the corrections say that each output is."""

from collections.abc import Sequence

from django.db.models import Count, RowRange, Window
from django.db.models.functions import LastValue

from ledger import observe
from ledger.models import Checkpoint, Observation, Placement, State
from ledger.snapshots import JOURNALLED, Snapshot
from payments.models import Invoice

LENGTH, FIRST_INVOICE = (
    Window(of_a_journal, partition_by="output", order_by="-revision", frame=RowRange())
    for of_a_journal in (Count("revision"), LastValue("invoice_id"))
)


def other_version(checkpoint: Checkpoint) -> str | None:
    if checkpoint.normalizer_version == observe.NORMALIZER_VERSION:
        return None
    return (
        f"The database was built by normalizer {checkpoint.normalizer_version}, and this is "
        f"normalizer {observe.NORMALIZER_VERSION}. Run rebuildledger to see what would change, "
        "then again with --apply --reason TEXT."
    )


def recorded(outputs: Sequence[Snapshot]) -> dict[str, Snapshot]:
    """Each output by its last observation and last placement. One with a gap is left out."""
    outpoints = [output.outpoint for output in outputs]
    columns = ["output_id" if name == "outpoint" else name for name in JOURNALLED]
    observations = Observation.objects.filter(output__any=outpoints).order_by("output", "-revision")
    latest = observations.distinct("output").values_list(*columns, LENGTH, FIRST_INVOICE)
    placements = Placement.objects.filter(output__any=outpoints).order_by("id")
    placed = dict(placements.values_list("output", "to_invoice"))
    rival_heights = {output.outpoint: output.rival_height for output in outputs}

    replayed = {}
    for *values, _invoice_then, length, first_invoice in latest:
        output = Snapshot._make((*values, placed.get(values[0], first_invoice), None))
        if output.state == State.REPLACED:
            output = output._replace(rival_height=rival_heights[output.outpoint])
        if output.revision == length:
            replayed[output.outpoint] = output
    return replayed


def renormalized(outputs: Sequence[Snapshot], tip_height: int) -> dict[str, Snapshot]:
    """The next revision of those recorded outputs that today's rules judge otherwise."""
    invoices = Invoice.objects.filter(id__any={output.invoice_id for output in outputs} - {None})
    requires: dict[str | None, int | None] = dict(
        invoices.values_list("id", "required_confirmations")
    )
    return {
        output.outpoint: after
        for output in outputs
        if (after := observe.rejudged(output, requires.get(output.invoice_id), tip_height))
    }
