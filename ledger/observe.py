"""Current outputs + what the node showed -> observations. Pure.

A change to what these functions conclude from the same reading needs a new NORMALIZER_VERSION.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

from ledger import reasons
from ledger.lineage import Lineage
from ledger.models import State
from ledger.node.readings import Header, Reading, Sighting
from ledger.snapshots import Snapshot
from ledger.terms import BLIND_AFTER, COINBASE_CONFIRMATIONS, default_confirmations
from payments.reasons import Reason

NORMALIZER_VERSION = 1


class Owner(NamedTuple):
    """The invoice to which an address was issued."""

    invoice_id: str
    issued_at_height: int
    required_confirmations: int


class Context(NamedTuple):
    network: str
    owners: Mapping[str, Owner]  # By script.
    complete_at: datetime | None  # The start of the last complete poll before this one.
    now: datetime

    def bounded(self, time: datetime) -> datetime:
        """Block times can be hours off, and we know that the last complete poll lacked it."""
        return min(max(time, self.complete_at or time), self.now)


class Change(NamedTuple):
    before: Snapshot | None
    after: Snapshot
    reason: Reason | None  # None when only the bookmark or the invoice changed: not journalled.

    @property
    def moved(self) -> bool:
        return self.before is not None and self.before.invoice_id != self.after.invoice_id


@dataclass(slots=True)
class Findings:
    changes: list[Change] = field(default_factory=list)
    conflicts: list[tuple[Snapshot, Reason]] = field(default_factory=list)

    def __add__(self, later: "Findings") -> "Findings":
        return Findings(self.changes + later.changes, self.conflicts + later.conflicts)


class _Seen(NamedTuple):
    sighting: Sighting
    vout: int
    amount_sats: int
    script: str

    @property
    def time(self) -> datetime:
        return datetime.fromtimestamp(self.sighting.time, UTC)


def observe(
    outputs: Mapping[str, Snapshot], reading: Reading, lineage: Lineage, context: Context
) -> Findings:
    """`outputs` must hold each one that the reading shows, or that it could have changed."""
    seen = dict(_outputs_of(reading.sightings))
    findings = Findings(conflicts=_conflicts(outputs, seen))
    for outpoint, before in outputs.items():
        if outpoint in seen:
            after = _present(before, seen[outpoint], reading.tip, context)
        else:
            after = _absent(before, reading)
        if _differs(before, after):
            after = after._replace(revision=before.revision + 1)
            findings.changes.append(Change(before, after, _reason(before, after)))
        elif after.rival_height != before.rival_height:
            bookmarked = before._replace(rival_height=after.rival_height)
            findings.changes.append(Change(before, bookmarked, None))
    for outpoint, one in seen.items():
        if outpoint not in outputs:
            predecessors = lineage.predecessors(one.sighting, one.script)
            inherits_none = any(each.original_invoice_id is None for each in predecessors)
            owner = None if inherits_none else context.owners.get(one.script)
            new = _follow(_new(one, owner, predecessors, reading.tip, context), predecessors)
            findings.changes.append(Change(None, new, _reason(None, new)))
    return findings


def observe_passed(
    outputs: Mapping[str, Snapshot], passed: Sequence[Sighting], tip: Header, context: Context
) -> Findings:
    """Add what was missed in blocks below the checkpoint, and change nothing that is known."""
    seen = dict(_outputs_of(passed))
    findings = Findings(conflicts=_conflicts(outputs, seen))
    for outpoint, one in seen.items():
        if outpoint not in outputs and (block := one.sighting.block):
            owner = context.owners.get(one.script)
            if owner and block.height <= owner.issued_at_height:
                owner = None  # A used wallet's old income pays no new invoice.
            new = _new(one, owner, [], tip, context)
            findings.changes.append(Change(None, new, reasons.FOUND(height=block.height)))
    return findings


def required_for(invoice_requires: int | None, amount_sats: int, coinbase: bool) -> int:
    """The depth to which an output is followed. `invoice_requires` is None if it has no invoice."""
    required = default_confirmations(amount_sats) if invoice_requires is None else invoice_requires
    return max(required, COINBASE_CONFIRMATIONS) if coinbase else required


def rejudged(output: Snapshot, invoice_requires: int | None, tip_height: int) -> Snapshot | None:
    """The output's next revision, if it is to be judged by another depth than before."""
    required = required_for(invoice_requires, output.amount_sats, output.coinbase)
    if required == output.required_confirmations:
        return None
    return output._replace(
        revision=output.revision + 1,
        required_confirmations=required,
        confirmations=output.confirmations_at(tip_height),
    )


def _follow(new: Snapshot, predecessors: Sequence[Snapshot]) -> Snapshot:
    """A replacement goes where a correction has put its predecessors, if that is one place."""
    homes = {each.invoice_id: each.required_confirmations for each in predecessors}
    if len(homes) != 1 or new.invoice_id in homes:
        return new
    ((invoice_id, required),) = homes.items()
    required = required_for(required if invoice_id else None, new.amount_sats, new.coinbase)
    return new._replace(invoice_id=invoice_id, required_confirmations=required)


def _outputs_of(sightings: Sequence[Sighting]) -> Iterator[tuple[str, _Seen]]:
    for sighting in sightings:
        for vout in sighting.vouts:
            sats, script = sighting.transaction.outputs[vout]
            yield f"{sighting.transaction.txid}:{vout}", _Seen(sighting, vout, sats, script.hex())


def _conflicts(
    outputs: Mapping[str, Snapshot], seen: Mapping[str, _Seen]
) -> list[tuple[Snapshot, Reason]]:
    return [
        (known, reasons.CONFLICT(outpoint=outpoint, seen_sats=one.amount_sats, script=one.script))
        for outpoint, one in seen.items()
        if (known := outputs.get(outpoint))
        and (known.amount_sats, known.script) != (one.amount_sats, one.script)
    ]


def _new(
    seen: _Seen,
    owner: Owner | None,
    predecessors: Sequence[Snapshot],
    tip: Header,
    context: Context,
) -> Snapshot:
    transaction, block, time = seen.sighting.transaction, seen.sighting.block, seen.time
    coinbase = not transaction.inputs
    # While we were not watching, the node may have been down, or an earlier version replaced.
    unwatched = block or context.now - (context.complete_at or context.now) > BLIND_AFTER
    invoice_requires = owner.required_confirmations if owner else None
    return Snapshot(
        outpoint=f"{transaction.txid}:{seen.vout}",
        network=context.network,
        txid=transaction.txid,
        vout=seen.vout,
        amount_sats=seen.amount_sats,
        script=seen.script,
        original_invoice_id=owner.invoice_id if owner else None,
        coinbase=coinbase,
        predecessors=[predecessor.outpoint for predecessor in predecessors],
        blind_from=context.complete_at if unwatched else None,
        blind_until=context.now if unwatched else None,
        revision=1,
        state=State.CONFIRMED if block else State.MEMPOOL,
        block_hash=block.hash if block else None,
        block_height=block.height if block else None,
        block_time=time if block else None,
        confirmations=tip.height - block.height + 1 if block else 0,
        required_confirmations=required_for(invoice_requires, seen.amount_sats, coinbase),
        replaced_by=None,
        first_seen_at=context.bounded(time) if block else min(time, context.now),
        live_since=context.bounded(time),
        invoice_id=owner.invoice_id if owner else None,
        rival_height=None,
    )


def _present(before: Snapshot, seen: _Seen, tip: Header, context: Context) -> Snapshot:
    after = before._replace(replaced_by=None, rival_height=None)
    if not before.live:
        after = after._replace(live_since=context.bounded(seen.time))
    if block := seen.sighting.block:
        return after._replace(
            state=State.CONFIRMED,
            block_hash=block.hash,
            block_height=block.height,
            block_time=seen.time,
            confirmations=tip.height - block.height + 1,
        )
    first_seen_at = min(before.first_seen_at, seen.time)
    return _unmined(after, State.MEMPOOL)._replace(first_seen_at=first_seen_at)


def _absent(before: Snapshot, reading: Reading) -> Snapshot:
    if before.block_height is not None and before.block_height <= reading.fork_height:
        return before._replace(confirmations=before.confirmations_at(reading.tip.height))
    if before.rival_height is not None and before.rival_height <= reading.fork_height:
        return before
    if rival := reading.rivals.get(before.txid):
        replaced = _unmined(before, State.REPLACED)
        return replaced._replace(replaced_by=rival.txid, rival_height=rival.height)
    if before.live and reading.mempool_read:
        return _unmined(before, State.DROPPED)
    return before._replace(rival_height=None)


def _unmined(output: Snapshot, state: State) -> Snapshot:
    return output._replace(
        state=state, block_hash=None, block_height=None, block_time=None, confirmations=0
    )


def _differs(before: Snapshot, after: Snapshot) -> bool:
    required = before.required_confirmations
    return (
        before.state != after.state
        or before.block_hash != after.block_hash
        or before.replaced_by != after.replaced_by
        or before.first_seen_at != after.first_seen_at
        or min(before.confirmations, required) != min(after.confirmations, required)
    )


def _reason(before: Snapshot | None, after: Snapshot) -> Reason:
    orphaned = before.block_height if before and before.block_hash != after.block_hash else None
    if after.block_height is not None:
        depth = {"depth": after.confirmations, "required": after.required_confirmations}
        if orphaned is not None:
            return reasons.MINED_AGAIN(orphaned=orphaned, height=after.block_height, **depth)
        if before and before.block_hash:
            return reasons.DEPTH_CHANGED(**depth)
        return reasons.MINED(height=after.block_height, **depth)
    if after.replaced_by:
        if orphaned is not None:
            return reasons.ORPHANED_AND_REPLACED(orphaned=orphaned, rival=after.replaced_by)
        return reasons.REPLACED(rival=after.replaced_by)
    if after.state == State.DROPPED:
        return reasons.DROPPED() if orphaned is None else reasons.ORPHANED(orphaned=orphaned)
    if orphaned is not None:
        return reasons.ORPHANED_TO_MEMPOOL(orphaned=orphaned)
    if before is None:
        return reasons.SEEN_AS_REPLACEMENT() if after.predecessors else reasons.SEEN()
    return reasons.SEEN_EARLIER(seen_at=after.first_seen_at) if before.live else reasons.RETURNED()
