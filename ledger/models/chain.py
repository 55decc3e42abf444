from datetime import UTC, datetime

from django.contrib.postgres.functions import TransactionNow
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from ledger.node.readings import Header
from payments.models.columns import KeyField


class StoredHeader(models.Model):
    hash = KeyField(db_index=True)
    height: "models.IntegerField[int, int]"
    chainwork = models.TextField()  # Hexadecimal.
    mined_at = models.DateTimeField()

    class Meta:
        abstract = True

    @property
    def header(self) -> Header:
        time = int(self.mined_at.timestamp())
        return Header(self.hash, self.height, int(self.chainwork, 16), time)

    @staticmethod
    def columns(header: Header) -> dict[str, object]:
        return {
            "hash": header.hash,
            "height": header.height,
            "chainwork": f"{header.chainwork:x}",
            "mined_at": datetime.fromtimestamp(header.time, UTC),
        }


class Block(StoredHeader):
    """A block of the active chain. Another node cannot walk back from a hash it never saw."""

    height = models.IntegerField(primary_key=True)

    class Meta:
        db_table = "blocks"
        default_permissions = ()

    def __str__(self) -> str:
        return f"block {self.height}"


class Checkpoint(StoredHeader):
    """How far the ledger has read. There is one row, and its lock puts writers in order."""

    id = models.IntegerField(primary_key=True, default=1)
    network = models.TextField()
    hash = KeyField()
    height = models.IntegerField()
    sequence = models.BigIntegerField(default=0)  # Rises with every poll.
    complete_at = models.DateTimeField(null=True)  # The start of the last complete poll.
    normalizer_version = models.IntegerField()

    class Meta:
        db_table = "checkpoint"
        default_permissions = ()
        constraints = [models.CheckConstraint(condition=Q(id=1), name="one_checkpoint")]

    def __str__(self) -> str:
        return f"{self.network} block {self.height}"

    @classmethod
    def tip_height(cls) -> int:
        """Zero where only providers are used."""
        return cls.objects.values_list("height", flat=True).first() or 0

    @classmethod
    def lock(cls) -> "Checkpoint":
        """Take it before any invoice, and before writing any address or output."""
        return cls.objects.select_for_update().get()


class Reorg(models.Model):
    """The chain changed under the checkpoint. Append-only."""

    fork_height = models.IntegerField()
    old_height = models.IntegerField()
    old_tip = KeyField()
    new_height = models.IntegerField()
    new_tip = KeyField()
    # Set only for a rollback to less work, which an operator has to accept.
    accepted_by = models.TextField(null=True)
    reason = models.TextField(_("reason"), null=True)
    created_at = models.DateTimeField(_("recorded"), db_default=TransactionNow())

    class Meta:
        db_table = "reorgs"
        default_permissions = ()

    def __str__(self) -> str:
        return f"reorg above block {self.fork_height}"

    @property
    def depth(self) -> int:
        return self.old_height - self.fork_height
