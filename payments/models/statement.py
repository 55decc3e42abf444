from django.contrib.postgres.functions import TransactionNow
from django.db import models
from django.utils.translation import gettext_lazy as _

from payments.models.columns import KeyField
from payments.models.invoice import Invoice


class LineKind(models.TextChoices):
    RECEIPT = "receipt", _("Receipt")
    REVERSAL = "reversal", _("Reversal")
    REFUND = "refund", _("Refund")
    REFUND_REVERSAL = "refund_reversal", _("Reversal of a refund")
    TRANSFER = "transfer", _("Transfer between invoices")  # One line out, and one line in.


class StatementLine(models.Model):
    """One movement of confirmed money, for the accountant. Append-only.

    An invoice's lines add up to its `confirmed` less its `refunded`.
    """

    kind = models.TextField(_("kind"), choices=LineKind)
    invoice = models.ForeignKey(  # Empty for money that belongs to none.
        Invoice, models.PROTECT, null=True, related_name="statement_lines"
    )
    currency = models.TextField(_("currency"))
    amount = models.BigIntegerField(_("amount"))  # Negative when money leaves.
    reference = KeyField(_("reference"))  # An outpoint, or a provider's event id.
    created_at = models.DateTimeField(_("recorded"), db_default=TransactionNow())

    class Meta:
        db_table = "statement_lines"
        verbose_name = _("statement line")
        verbose_name_plural = _("statement")
        default_permissions = ("view",)
        permissions = [("export", "Can export lists and the statement")]
        indexes = [models.Index(fields=["created_at", "id"], name="statement_by_date")]

    def __str__(self) -> str:
        return f"{self.kind} of {self.amount} {self.currency}"
