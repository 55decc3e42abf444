from django.contrib.postgres.functions import TransactionNow
from django.db import models
from django.utils.translation import gettext_lazy as _

from payments.models.columns import KeyField
from payments.models.invoice import Invoice, Rail


class ProviderEvent(models.Model):
    """An authentic webhook, reduced to the fields that explain its payment. Append-only.

    Never partitioned, so that its key holds for all time.
    """

    provider = models.TextField(choices=Rail)
    external_event_id = KeyField()
    type = models.TextField()
    invoice = models.ForeignKey(Invoice, models.PROTECT, null=True, related_name="provider_events")
    facts = models.JSONField(default=dict)
    occurred_at = models.DateTimeField(null=True)  # By the provider's clock.
    created_at = models.DateTimeField(db_default=TransactionNow())

    class Meta:
        db_table = "provider_events"
        verbose_name = _("provider event")
        verbose_name_plural = _("provider events")
        default_permissions = ("view",)
        indexes = [models.Index(fields=["created_at", "id"], name="provider_events_by_age")]
        constraints = [
            models.UniqueConstraint(
                fields=["provider", "external_event_id"], name="one_row_for_each_provider_event"
            )
        ]

    def __str__(self) -> str:
        return f"{self.provider} {self.external_event_id}"
