from django.contrib.postgres.functions import TransactionNow
from django.db import models

from payments.models.columns import KeyField
from payments.models.invoice import Invoice


class IdempotencyKey(models.Model):
    """The invoice that a request made, so that a repeat makes no other. Append-only."""

    key = KeyField(primary_key=True)
    fingerprint = models.TextField()  # Of what was asked.
    invoice = models.ForeignKey(Invoice, models.PROTECT, db_index=False, related_name="+")
    created_at = models.DateTimeField(db_default=TransactionNow())

    class Meta:
        db_table = "idempotency_keys"
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.key)
