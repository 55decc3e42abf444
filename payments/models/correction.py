from django.conf import settings
from django.contrib.postgres.functions import TransactionNow
from django.db import models
from django.utils.translation import gettext_lazy as _

from payments.models.columns import KeyField
from payments.models.invoice import Invoice


class CorrectionKind(models.TextChoices):
    MOVE = "move", _("Move an output")
    DETACH = "detach", _("Detach an output")
    ASSIGN = "assign", _("Assign an output")
    ACCEPT = "accept", _("Accept a late payment")
    WAIVE = "waive", _("Waive a shortfall")
    EXTEND = "extend", _("Extend the deadline")
    CANCEL = "cancel", _("Cancel the invoice")
    REVIEW = "review", _("Send to manual review")
    UNDO = "undo", _("Undo a correction")


class Correction(models.Model):
    """What an operator decided, and why. Append-only: undoing one is another correction."""

    kind = models.TextField(_("kind"), choices=CorrectionKind)
    invoice = models.ForeignKey(Invoice, models.PROTECT, null=True, related_name="corrections")
    outpoint = KeyField(null=True)
    amount = models.BigIntegerField(null=True)
    deadline = models.DateTimeField(null=True)
    undoes = models.OneToOneField("self", models.PROTECT, null=True, related_name="undone_by")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    permission = models.TextField()
    reason = models.TextField(_("reason"))
    before = models.JSONField(default=dict)
    after = models.JSONField(default=dict)
    created_at = models.DateTimeField(_("recorded"), db_default=TransactionNow())

    class Meta:
        db_table = "corrections"
        verbose_name = _("correction")
        verbose_name_plural = _("corrections")
        default_permissions = ("view",)

    def __str__(self) -> str:
        return f"{self.kind} #{self.pk}"
