"""Decides when a poller that stands by takes over."""

import time
from datetime import timedelta

from ledger import lead
from ledger.models import Checkpoint
from ledger.node.follower import doubting_answers
from ledger.node.gate import examine
from ledger.node.holds import Hold
from ledger.node.rpc import Rpc


class Standby:
    def __init__(self, rpc: Rpc, *, urgent: bool = False) -> None:
        """An `urgent` one has an operator's errand, and takes its first turn at once."""
        self._rpc = rpc
        self._urgent = urgent
        self._passed: tuple[str, float] | None = None  # A checkpoint that our node is past, since.

    def takes_the_lead(self) -> bool:
        """Raises a `Hold` if another poller leads, and our node could not replace its own."""
        if lead.take(after=timedelta() if self._urgent else None):
            self._urgent = False
            return True
        if not (checkpoint := Checkpoint.objects.first()):
            return lead.take(after=lead.SILENCE)
        with doubting_answers():
            node = examine(self._rpc, checkpoint.network)
        if node.doubt:
            raise node.doubt
        if node.tip.chainwork < checkpoint.header.chainwork:
            raise Hold(
                "behind", height=node.tip.height, tip=node.tip.hash, checkpoint=checkpoint.height
            )
        # A leader whose node has stopped getting blocks may see nothing wrong.
        stuck = node.tip.chainwork > checkpoint.header.chainwork and self._lingers(checkpoint)
        return lead.take(after=timedelta() if stuck else lead.SILENCE)

    def _lingers(self, checkpoint: Checkpoint) -> bool:
        if not self._passed or self._passed[0] != checkpoint.hash:
            self._passed = (checkpoint.hash, time.monotonic())
        return time.monotonic() - self._passed[1] > lead.SILENCE.total_seconds()
