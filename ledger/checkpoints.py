"""Sets the first checkpoint, and moves it."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.db import transaction

from ledger import addresses
from ledger.descriptor import Descriptor
from ledger.models import BlindSpell, Block, Checkpoint, Reorg
from ledger.node.branches import headers_up_to
from ledger.node.follower import doubting_answers
from ledger.node.gate import examine
from ledger.node.readings import Header, Moved, Reading
from ledger.node.rpc import Rpc
from ledger.observe import NORMALIZER_VERSION
from ledger.terms import BLIND_AFTER
from payments import batch

# Kept from below the first checkpoint, to find where a node that never saw it parts from us.
FIRST_HEADERS = 100


class Rollback(NamedTuple):
    """An operator's leave to follow a node back to less work."""

    block_hash: str
    accepted_by: str
    reason: str


def begin(rpc: Rpc, descriptor: Descriptor) -> None:
    """Bind an empty database to the node's network and tip, and watch the descriptor."""
    node = None
    if not Checkpoint.objects.exists():
        with doubting_answers():
            node = examine(rpc, network=None)
            blocks = headers_up_to(rpc, node.tip, FIRST_HEADERS)
    with transaction.atomic():
        if node:
            row = {"network": node.network, "normalizer_version": NORMALIZER_VERSION}
            _, first = Checkpoint.objects.get_or_create(defaults=Block.columns(node.tip) | row)
            if first:
                store_blocks(blocks)
        addresses.series_for(descriptor, Checkpoint.lock())


def lock_unchanged(start: Checkpoint) -> Checkpoint:
    checkpoint = Checkpoint.lock()
    if checkpoint.sequence != start.sequence:
        raise Moved  # Another poller got there first, and its answer may be the newer.
    return checkpoint


def lock_containing(blocks: Sequence[Header], start: Checkpoint) -> Checkpoint:
    """A rescan only adds, so it does not mind other polls unless they have undone its blocks."""
    checkpoint = Checkpoint.lock()
    read = {block.height: block.hash for block in (*blocks, start.header)}
    stored = dict(Block.objects.filter(height__in=read).values_list("height", "hash"))
    if start.height not in stored or not stored.items() <= read.items():
        raise Moved
    return checkpoint


def advance(
    checkpoint: Checkpoint, reading: Reading, started_at: datetime, rollback: Rollback | None
) -> None:
    if reading.fork_height < checkpoint.height:
        _record_reorg(checkpoint, reading, rollback)
        Block.objects.filter(height__gt=reading.fork_height).delete()
        store_blocks(reading.blocks or [reading.tip])
    else:
        store_blocks(reading.blocks)
    if reading.complete:
        if checkpoint.complete_at and started_at - checkpoint.complete_at > BLIND_AFTER:
            BlindSpell.objects.create(started_at=checkpoint.complete_at, ended_at=started_at)
        checkpoint.complete_at = started_at
    for name, value in Checkpoint.columns(reading.tip).items():
        setattr(checkpoint, name, value)
    checkpoint.sequence += 1
    checkpoint.save()


def store_blocks(blocks: Sequence[Header]) -> None:
    batch.insert_unknown(Block, [Block.columns(block) for block in blocks])


def _record_reorg(old: Checkpoint, reading: Reading, rollback: Rollback | None) -> None:
    reorg = Reorg(
        fork_height=reading.fork_height,
        old_height=old.height,
        old_tip=old.hash,
        new_height=reading.tip.height,
        new_tip=reading.tip.hash,
    )
    if rollback and reading.tip.chainwork < old.header.chainwork:
        reorg.accepted_by, reorg.reason = rollback.accepted_by, rollback.reason
    reorg.save()
