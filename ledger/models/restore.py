from django.contrib.postgres.functions import TransactionNow
from django.db import models


class Restore(models.Model):
    """The database went back to an earlier state, and has forgotten what was done since."""

    restored_by = models.TextField()
    backed_up_at = models.DateTimeField(null=True)  # Unknown if other tools brought it back.
    skipped_addresses = models.IntegerField()
    complete_at = models.DateTimeField(null=True)  # The checkpoint's, as it came back.
    created_at = models.DateTimeField(db_default=TransactionNow())
    # An operator's word that the refunds sent since are accounted for.
    reconciled_by = models.TextField(null=True)
    reconciled_at = models.DateTimeField(null=True)
    reason = models.TextField(null=True)

    class Meta:
        db_table = "restores"
        default_permissions = ()

    def __str__(self) -> str:
        return f"restore #{self.pk}"
