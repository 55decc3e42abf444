"""Gives outputs to another invoice, or to none. Callers hold the checkpoint's lock."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from ledger import reasons
from ledger.models import Checkpoint, Output, Placement, Source
from ledger.observe import Change, Findings, rejudged
from ledger.record import write
from ledger.snapshots import Snapshot, snapshots
from payments.models import Correction, CorrectionKind

PLACING = (CorrectionKind.MOVE, CorrectionKind.DETACH, CorrectionKind.ASSIGN)


def places_an_output(correction: Correction) -> bool:
    return (correction.undoes or correction).kind in PLACING


def outputs_to_move(correction: Correction) -> list[Snapshot]:
    """The named output, with those other versions of the same payment that must go with it."""
    script = Output.objects.filter(outpoint=correction.outpoint).values("address_id")
    beside = Output.objects.filter(address_id__in=script, invoice=correction.source_id)
    outputs = {output.outpoint: output for output in snapshots(beside)}
    later, earlier = defaultdict(list), {}
    for outpoint, output in outputs.items():
        earlier[outpoint] = list(output.predecessors)
        for predecessor in output.predecessors:
            later[predecessor].append(outpoint)
    if correction.undoes:  # What was moved, and the replacements that followed it there.
        moved = correction.undoes.placements.values_list("output_id", flat=True)
        return [outputs[each] for each in _reach(moved, later, outputs)]
    named = [str(correction.outpoint)]
    relatives = {outpoint: earlier[outpoint] + later[outpoint] for outpoint in outputs}
    family = [outputs[each] for each in _reach(named, relatives, outputs)]
    # A dead version could still be mined, so it goes along, unless a live one stays behind and
    # takes its standing from it.
    return family if sum(output.live for output in family) == 1 else family[:1]


def move(correction: Correction, checkpoint: Checkpoint) -> Findings:
    required = correction.invoice.required_confirmations if correction.invoice else None
    changes, placements = [], []
    for before in outputs_to_move(correction):
        after = before._replace(invoice_id=correction.invoice_id)
        reason = None
        if judged := rejudged(after, required, checkpoint.height):
            after = judged
            reason = reasons.RULE_CHANGED(
                depth=after.confirmations, required=after.required_confirmations
            )
        changes.append(Change(before, after, reason))
        placements.append(
            Placement(
                correction=correction,
                output_id=before.outpoint,
                from_invoice_id=before.invoice_id,
                to_invoice_id=after.invoice_id,
            )
        )
    Placement.objects.bulk_create(placements)
    write(changes, Source.CORRECTION, checkpoint.header)
    return Findings(changes)


def _reach(
    start: Collection[str], links: Mapping[str, Sequence[str]], among: Collection[str]
) -> list[str]:
    found = [outpoint for outpoint in start if outpoint in among]
    seen = set(found)
    for outpoint in found:
        new = [each for each in links.get(outpoint, ()) if each in among and each not in seen]
        seen.update(new)
        found += new
    return found
