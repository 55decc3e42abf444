"""What the journal and the corrections say that each output is."""

from collections import defaultdict
from collections.abc import Sequence

from ledger import observe
from ledger.models import Checkpoint, Observation, Placement, State
from ledger.snapshots import JOURNALLED, Snapshot
from payments.models import Invoice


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
    observations = Observation.objects.filter(output__in=outpoints).order_by("revision")
    columns = ["output_id" if name == "outpoint" else name for name in JOURNALLED]
    journals = defaultdict(list)
    for row in observations.values_list(*columns):
        observed = Snapshot._make((*row, None))
        journals[observed.outpoint].append(observed)
    placements = Placement.objects.filter(output__in=outpoints).order_by("id")
    placed = dict(placements.values_list("output", "to_invoice"))

    replayed = {}
    for output in outputs:
        journal = journals[output.outpoint]
        if journal and journal[-1].revision == len(journal):
            replayed[output.outpoint] = journal[-1]._replace(
                invoice_id=placed.get(output.outpoint, journal[0].invoice_id),
                rival_height=output.rival_height if journal[-1].state == State.REPLACED else None,
            )
    return replayed


def renormalized(outputs: Sequence[Snapshot], tip_height: int) -> dict[str, Snapshot]:
    """The next revision of those recorded outputs that today's rules judge otherwise."""
    invoices = Invoice.objects.filter(id__in={output.invoice_id for output in outputs} - {None})
    requires: dict[str | None, int | None] = dict(
        invoices.values_list("id", "required_confirmations")
    )
    return {
        output.outpoint: after
        for output in outputs
        if (after := observe.rejudged(output, requires.get(output.invoice_id), tip_height))
    }
