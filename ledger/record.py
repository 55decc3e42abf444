"""Writes a reading to the journal and the projection. Callers hold the checkpoint's lock."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import datetime

from django.db.models import F, Q, QuerySet

from ledger import addresses
from ledger.known import claims_of, undone_above
from ledger.lineage import Lineage
from ledger.models import Address, Checkpoint, Observation, Output, SavedInputs, Source, State
from ledger.models.output import MATURING, UNSETTLED
from ledger.node.raw import Transaction
from ledger.node.readings import Header, Reading, Sighting
from ledger.observe import (
    NORMALIZER_VERSION,
    Change,
    Context,
    Findings,
    Owner,
    observe,
    observe_passed,
)
from ledger.snapshots import JOURNALLED, MUTABLE, Snapshot, snapshots
from ledger.terms import MOST_CONFIRMATIONS
from payments import batch, statement
from payments.models import LineKind
from payments.statement import Line


def record(reading: Reading, start: Checkpoint, now: datetime) -> Findings:
    """Record what is new since the checkpoint `start`."""
    reorg = reading.fork_height < start.height
    at_stake = UNSETTLED | MATURING if reading.blocks or reorg else UNSETTLED
    if reorg:
        shallow = Q(
            block_height__gt=reading.tip.height - MOST_CONFIRMATIONS,
            required_confirmations__gt=reading.tip.height + 1 - F("block_height"),
        )
        at_stake |= undone_above(reading.fork_height) | shallow
    outputs = _outputs(Output.objects.filter(at_stake)) | _outputs_in(reading.sightings)

    arrivals = _Arrivals(reading.sightings, outputs)
    # An earlier version of a payment may have been replaced long ago.
    earlier = Output.objects.filter(address_id__any=arrivals.scripts).exclude(state=State.CONFIRMED)
    outputs |= _outputs(earlier)
    replaceable = [output for output in outputs.values() if output.script in arrivals.scripts]
    lineage = Lineage(replaceable, claims_of({o.txid for o in replaceable}), reading.rivals)

    context = Context(start.network, arrivals.owners, start.complete_at, now)
    findings = observe(outputs, reading, lineage, context)
    write(findings.changes, Source.REORG if reorg else Source.POLL, reading.tip)
    # After a reorg, a payment that stayed in the mempool may have unconfirmed ancestors again.
    changed = {change.after.txid for change in findings.changes}
    save_inputs(
        (s.transaction, *s.ancestors)
        for s in reading.sightings
        if reorg or s.transaction.txid in changed
    )
    addresses.note_paid(arrivals.paid)
    return findings


def record_passed(passed: Sequence[Sighting], start: Checkpoint, now: datetime) -> Findings:
    """Record the payments that were missed in blocks at or below the checkpoint `start`."""
    outputs = _outputs_in(passed)
    arrivals = _Arrivals(passed, outputs)
    # That complete polls lacked these says nothing of when they were sent.
    context = Context(start.network, arrivals.owners, complete_at=None, now=now)
    findings = observe_passed(outputs, passed, start.header, context)
    write(findings.changes, Source.RESCAN, start.header)
    added = {change.after.txid for change in findings.changes}
    save_inputs([s.transaction] for s in passed if s.transaction.txid in added)
    addresses.note_paid(arrivals.paid)
    return findings


def event_key(output: Snapshot) -> str:
    """An output can return to the same state under the same tip, but never to a revision."""
    return f"{output.network}:{output.outpoint}:{output.revision}"


class _Arrivals:
    """The addresses to which new outputs were sent."""

    def __init__(self, sightings: Sequence[Sighting], known: Collection[str]) -> None:
        self.scripts = {
            script.hex()
            for sighting in sightings
            for vout, script in zip(sighting.vouts, sighting.scripts(), strict=True)
            if f"{sighting.transaction.txid}:{vout}" not in known
        }
        self.owners: dict[str, Owner] = {}
        self.paid: list[addresses.Paid] = []
        rows = Address.objects.filter(script__any=self.scripts).values_list(
            "id",
            "series_id",
            "index",
            "script",
            "invoice_id",
            "issued_at_height",
            "invoice__required_confirmations",
        )
        for address_id, series_id, index, script, invoice_id, height, required in rows:
            self.paid.append(addresses.Paid(address_id, series_id, index, bool(invoice_id)))
            if invoice_id:
                self.owners[script] = Owner(invoice_id, height or 0, required or 0)


def _outputs(outputs: QuerySet[Output]) -> dict[str, Snapshot]:
    return {output.outpoint: output for output in snapshots(outputs)}


def _outputs_in(sightings: Sequence[Sighting]) -> dict[str, Snapshot]:
    return _outputs(Output.objects.filter(txid__any=[s.transaction.txid for s in sightings]))


def write(changes: Sequence[Change], source: Source, tip: Header) -> None:
    batch.insert(Output, (after._asdict() for before, after, _ in changes if before is None))
    batch.update(Output, [_updated(before, after) for before, after, _ in changes if before])
    batch.insert(Observation, _observations(changes, source, tip))
    statement.enter(line for change in changes for line in _statement_lines(change))


def _updated(before: Snapshot, after: Snapshot) -> batch.Row:
    if before.state != after.state:
        Output(state=before.state).become(after.state)  # The state machine's check.
    return {name: getattr(after, name) for name in ("outpoint", *MUTABLE)}


def _observations(changes: Sequence[Change], source: Source, tip: Header) -> Iterator[batch.Row]:
    origin = {
        "source": source,
        "source_tip": tip.hash,
        "source_height": tip.height,
        "normalizer_version": NORMALIZER_VERSION,
    }
    for _, after, reason in changes:
        if reason:
            journalled = dict(zip(JOURNALLED, after, strict=False))
            yield journalled | reason.columns() | origin | {"event_key": event_key(after)}


def _statement_lines(change: Change) -> Iterator[Line]:
    """Money is received when it has the confirmations that its invoice requires."""
    before, after, _ = change
    had = before.amount_sats if before and before.mature else 0
    has = after.amount_sats if after.mature else 0
    if before and before.invoice_id != after.invoice_id:
        yield Line(LineKind.TRANSFER, before.invoice_id, "BTC", -had, after.outpoint)
        yield Line(LineKind.TRANSFER, after.invoice_id, "BTC", had, after.outpoint)
    kind = LineKind.RECEIPT if has > had else LineKind.REVERSAL
    yield Line(kind, after.invoice_id, "BTC", has - had, after.outpoint)


def save_inputs(families: Iterable[Sequence[Transaction]]) -> None:
    """Each family is a transaction, and then its unconfirmed ancestors."""
    rows = [
        {"txid": family[0].txid, "spender": spender.txid, "outpoints": spender.inputs}
        for family in families
        for spender in family
    ]
    batch.insert_unknown(SavedInputs, rows)
