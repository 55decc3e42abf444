"""How fresh the ledger's view of the chain is."""

from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from ledger.models import Checkpoint, PollerHold
from ledger.terms import BLIND_AFTER


class Health(NamedTuple):
    checkpoint: Checkpoint | None  # None until the node has been reached once.
    hold: PollerHold | None

    @classmethod
    def now(cls) -> "Health":
        # Every page asks, and the ORM takes longer to build these than to run them.
        checkpoints = Checkpoint.objects.raw("SELECT * FROM checkpoint")
        holds = PollerHold.objects.raw("SELECT * FROM poller_hold")
        return cls(next(iter(checkpoints), None), next(iter(holds), None))

    @property
    def lag(self) -> timedelta | None:
        """The time since the last complete poll began, if there has been one."""
        complete_at = self.checkpoint.complete_at if self.checkpoint else None
        return timezone.now() - complete_at if complete_at else None

    @property
    def stale(self) -> bool:
        return self.hold is not None or self.lag is None or self.lag > BLIND_AFTER
