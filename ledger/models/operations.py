"""What operators' work leaves in the ledger."""

from django.contrib.postgres.functions import TransactionNow
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from ledger.models.output import Output
from payments.models import Correction, Invoice, Refund
from payments.models.columns import KeyField


class Placement(models.Model):
    """A correction gave an output to another invoice, or to none. Append-only."""

    correction = models.ForeignKey(Correction, models.PROTECT, related_name="placements")
    output = models.ForeignKey(
        Output, models.PROTECT, db_column="outpoint", related_name="placements"
    )
    from_invoice = models.ForeignKey(Invoice, models.PROTECT, null=True, related_name="+")
    to_invoice = models.ForeignKey(Invoice, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(_("recorded"), db_default=TransactionNow())

    class Meta:
        db_table = "placements"
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.output_id}: {self.from_invoice_id} → {self.to_invoice_id}"


class Payout(models.Model):
    """An output that pays a refund. A fee bump adds another, and any of them could be mined."""

    outpoint = KeyField(primary_key=True)
    refund = models.ForeignKey(Refund, models.PROTECT, related_name="payouts")
    amount_sats = models.BigIntegerField()
    block_height = models.IntegerField(null=True)
    rival = KeyField(null=True)  # A mined transaction that spent a coin which it needs.
    rival_height = models.IntegerField(null=True)
    read_to_height = models.IntegerField()  # The last block that was searched for it.
    followed = models.BooleanField(default=True)  # Until its refund is settled. A reorg resumes it.
    judged = models.BooleanField(default=False)  # Its refund's status allows for all of the above.
    created_at = models.DateTimeField(db_default=TransactionNow())

    class Meta:
        db_table = "payouts"
        default_permissions = ()
        indexes = [
            models.Index(fields=["refund"], condition=Q(followed=True), name="payouts_to_follow"),
            models.Index(fields=["read_to_height"], name="payouts_by_height"),
        ]

    def __str__(self) -> str:
        return str(self.outpoint)

    @property
    def txid(self) -> str:
        return str(self.outpoint).partition(":")[0]


class Rebuild(models.Model):
    """The projections were recomputed from the journals. Append-only."""

    author_name = models.TextField(_("author"))
    reason = models.TextField(_("reason"))
    old_version = models.IntegerField()
    new_version = models.IntegerField()
    differences = models.JSONField(default=list)  # The lines that `rebuildledger` printed.
    created_at = models.DateTimeField(_("recorded"), db_default=TransactionNow())

    class Meta:
        db_table = "rebuilds"
        default_permissions = ()

    def __str__(self) -> str:
        return f"rebuild #{self.pk}"
