from django.contrib.postgres.functions import TransactionNow
from django.db import models
from django.utils.translation import gettext_lazy as _

from payments.models.columns import Explained, KeyField
from payments.models.invoice import Invoice, Status


class Actor(models.TextChoices):
    SYSTEM = "system", _("System")
    OPERATOR = "operator", _("Operator")
    PROVIDER = "provider", _("Provider")


class CauseKind(models.TextChoices):
    """What a transition's `cause_id` names."""

    REQUEST = "request"  # Nothing: the invoice was asked for.
    OBSERVATION = "observation"  # Its event key.
    POLL = "poll"  # The tip of the complete poll that showed a deadline to have passed.
    CORRECTION = "correction"
    REFUND = "refund"
    CASE = "case"  # An operator closed it.
    REBUILD = "rebuild"
    PROVIDER_EVENT = "provider_event"


class Transition(Explained):
    """One change of an invoice's status. Append-only.

    The table is partitioned by month, so its migration is plain SQL and its real key is
    `(id, created_at)`.
    """

    invoice = models.ForeignKey(
        Invoice,
        models.PROTECT,
        db_column="payment_id",
        db_index=False,
        related_name="transitions",
        verbose_name=_("invoice"),
    )
    revision = models.IntegerField()  # 1 is the invoice's creation.
    from_status = models.TextField(_("from"), choices=Status, null=True)
    to_status = models.TextField(_("to"), choices=Status)
    actor = models.TextField(_("actor"), choices=Actor)
    actor_name = models.TextField()
    cause_kind = models.TextField(choices=CauseKind)
    cause_id = KeyField(null=True)
    external_event_id = KeyField(null=True)
    occurred_at = models.DateTimeField(_("occurred"))  # By the source's clock.
    created_at = models.DateTimeField(_("recorded"), db_default=TransactionNow())

    class Meta:
        db_table = "payment_status_transitions"
        verbose_name = _("transition")
        verbose_name_plural = _("transitions")
        default_permissions = ("view",)

    def __str__(self) -> str:
        return f"{self.invoice_id}: {self.from_status or ''} → {self.to_status}"
