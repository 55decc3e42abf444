from django.conf import settings
from django.contrib.postgres.functions import TransactionNow
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django_fsm import FSMField

from payments.models.columns import KeyField
from payments.models.invoice import Invoice


class RefundStatus(models.TextChoices):
    REQUESTED = "requested", _("Requested")
    APPROVED = "approved", _("Approved")
    SENT = "sent", _("Sent")
    CONFIRMED = "confirmed", _("Confirmed")
    REJECTED = "rejected", _("Rejected")


class Refund(models.Model):
    """A record of money sent back from the merchant's own wallet."""

    invoice = models.ForeignKey(Invoice, models.PROTECT, related_name="refunds")
    status = FSMField(
        _("status"), choices=RefundStatus.choices, default=RefundStatus.REQUESTED, protected=True
    )
    amount = models.BigIntegerField(_("amount"))
    destination = KeyField(_("destination"))
    outpoint = KeyField(null=True, unique=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    reason = models.TextField(_("reason"))
    created_at = models.DateTimeField(_("recorded"), db_default=TransactionNow())

    class Meta:
        db_table = "refunds"
        verbose_name = _("refund")
        verbose_name_plural = _("refunds")
        default_permissions = ("view",)
        constraints = [models.CheckConstraint(condition=Q(amount__gt=0), name="refund_is_positive")]

    def __str__(self) -> str:
        return f"refund #{self.pk}"
