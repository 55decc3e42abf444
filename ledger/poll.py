"""One poll: ask the node, then record, settle and advance the checkpoint in one transaction."""

import logging
from collections.abc import Callable
from functools import cached_property

from django.db import transaction
from django.utils import timezone

from ledger import checkpoints, holding, replay
from ledger.checkpoints import Rollback
from ledger.descriptor import Descriptor
from ledger.known import StoredLedger
from ledger.models import Checkpoint
from ledger.node.follower import Follower, Progress
from ledger.node.holds import Hold
from ledger.node.readings import Moved, Reading
from ledger.node.rpc import Rpc
from ledger.observe import Findings
from ledger.payouts.following import follow_payouts, undo_payouts_above
from ledger.record import record, record_passed
from ledger.verdicts import due_for_review, settle_findings
from payments.partitions import keep_partitions_ahead
from payments.refusals import Refused

MOST_REVIEWS = 5_000  # In one transaction.
MOST_ATTEMPTS = 100

logger = logging.getLogger(__name__)


class Poller:
    def __init__(
        self,
        rpc: Rpc,
        descriptor: Descriptor,
        *,
        progress: Progress = lambda height, target: None,
        rescan_from: int | None = None,
        rollback: Rollback | None = None,
    ) -> None:
        self._rpc = rpc
        self._descriptor = descriptor
        self._progress = progress
        self._rescan_from = rescan_from
        self._rollback = rollback

    def catch_up(self) -> None:
        """Poll until chain, mempool and deadlines are all dealt with, or raise a `Hold`."""
        try:
            while _steadily(self.step):
                pass
        except Hold as hold:
            holding.show(hold)
            raise

    def forget(self) -> None:
        """Drop what is kept in memory. The database that comes back may be a standby."""
        self.__dict__.pop("_follower", None)

    def step(self) -> bool:
        """Take on a bounded amount of work, and say whether there is more."""
        keep_partitions_ahead()
        if self._rescan_from is not None and self._rescan(self._rescan_from):
            return True
        return self._poll()

    @cached_property
    def _follower(self) -> Follower:
        checkpoints.begin(self._rpc, self._descriptor)
        return Follower(self._rpc, StoredLedger(), self._progress)

    def _poll(self) -> bool:
        follower, start, started_at = self._follower, _start(), timezone.now()
        # Ask before locking, so that a slow node cannot hold up an operator or a new invoice.
        accepted = self._rollback.block_hash if self._rollback else None
        reading = follower.read_since(start.network, start.header, accepted)
        with transaction.atomic():
            checkpoint, now = checkpoints.lock_unchanged(start), timezone.now()
            findings = record_passed(reading.passed, start, now) + record(reading, start, now)
            checkpoints.advance(checkpoint, reading, started_at, self._rollback)
            if reading.fork_height < start.height:
                undo_payouts_above(reading.fork_height)
            due = due_for_review(checkpoint, MOST_REVIEWS)
            settle_findings(findings, due, checkpoint)
            if not reading.doubt:
                holding.clear()
        self._rollback = None  # It was leave for one rollback, and not for the next.
        _log(start, reading, findings)
        more_payouts = follow_payouts(self._rpc)
        if reading.doubt:
            raise reading.doubt
        more_reviews = len(due) == MOST_REVIEWS
        return not reading.complete or more_reviews or more_payouts or self._rescan_from is not None

    def _rescan(self, first_height: int) -> bool:
        """Rescan one run of blocks, unless the node has left our chain and a poll must go first."""
        follower, start = self._follower, _start()
        reading = follower.read_again(start.network, start.header, first_height)
        if reading is None:
            return False
        with transaction.atomic():
            checkpoint = checkpoints.lock_containing(reading.blocks, start)
            findings = record_passed(reading.passed, checkpoint, timezone.now())
            checkpoints.store_blocks(reading.blocks)
            if findings.changes:  # A poll that is under way has not watched their inputs.
                checkpoint.sequence += 1
                checkpoint.save(update_fields=["sequence"])
            settle_findings(findings, (), checkpoint)
        following = reading.blocks[-1].height + 1 if reading.blocks else first_height
        self._rescan_from = following if following <= start.height else None
        logger.info("Rescanned to block %s: %s missed.", following - 1, len(findings.changes))
        return True


def _start() -> Checkpoint:
    checkpoint = Checkpoint.objects.get()
    if objection := replay.other_version(checkpoint):
        raise Refused(objection)
    return checkpoint


def _steadily(step: Callable[[], bool]) -> bool:
    for _ in range(MOST_ATTEMPTS):
        try:
            return step()
        except Moved:
            continue
    raise Hold("unsteady")


def _log(start: Checkpoint, reading: Reading, findings: Findings) -> None:
    if reading.fork_height < start.height:
        logger.warning("Blocks %s to %s were undone.", reading.fork_height + 1, start.height)
    if observations := sum(change.reason is not None for change in findings.changes):
        logger.info("At block %s, observations recorded: %s.", reading.tip.height, observations)
