from django.contrib.postgres.functions import TransactionNow
from django.db import models
from django.db.models import Q

from payments.models.invoice import Invoice


class OutboxEvent(models.Model):
    """What the shop is to be told, written in the transaction that made it true. Append-only."""

    invoice = models.ForeignKey(
        Invoice, models.PROTECT, null=True, db_index=False, related_name="events"
    )
    sequence = models.IntegerField(null=True)
    type = models.TextField()
    body = models.TextField()  # JSON, kept as the very text that is to be signed.
    created_at = models.DateTimeField(db_default=TransactionNow())

    class Meta:
        db_table = "outbox_events"
        default_permissions = ("view",)
        constraints = [
            models.UniqueConstraint(fields=["invoice", "sequence"], name="events_are_in_sequence"),
            models.UniqueConstraint(
                fields=["invoice"], condition=Q(type="invoice.paid"), name="paid_is_announced_once"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.type} #{self.pk}"
