from django.contrib.postgres.functions import TransactionNow
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from ledger.models.restore import Restore
from payments.models import Invoice
from payments.models.columns import KeyField


class Series(models.Model):
    """The addresses of one wallet. The counts run from index 0 to the last such address."""

    fingerprint = KeyField(unique=True)  # The same for a wallet however its key is spelled.
    descriptor = models.TextField()
    derived_count = models.IntegerField(default=0)
    issued_count = models.IntegerField(default=0)
    paid_count = models.IntegerField(default=0)
    widest_gap = models.IntegerField(default=0)  # The furthest that a payment has jumped ahead.
    # Set from a restore until the series next issues an address.
    restore = models.ForeignKey(Restore, models.PROTECT, null=True, db_index=False)
    created_at = models.DateTimeField(db_default=TransactionNow())

    class Meta:
        db_table = "address_series"
        default_permissions = ()

    def __str__(self) -> str:
        return f"series {self.pk}"

    @property
    def gap_limit(self) -> int:
        """How far the merchant's wallet must look ahead to see every payment."""
        return max(self.widest_gap, self.issued_count - self.paid_count)


class Address(models.Model):
    """A watched address. It is issued to at most one invoice, ever."""

    series = models.ForeignKey(Series, models.PROTECT, db_index=False)
    index = models.IntegerField()
    script = KeyField(unique=True)
    address = KeyField(_("address"), db_index=True)
    invoice = models.OneToOneField(Invoice, models.PROTECT, null=True, related_name="address")
    issued_at_height = models.IntegerField(null=True)  # The checkpoint's.
    spoiled = models.BooleanField(db_default=False)  # It was paid before it could be issued.

    class Meta:
        db_table = "addresses"
        default_permissions = ()
        indexes = [
            models.Index(
                fields=["series", "index"],
                condition=Q(invoice=None, spoiled=False),
                name="addresses_to_issue",
            )
        ]

    def __str__(self) -> str:
        return str(self.address)
