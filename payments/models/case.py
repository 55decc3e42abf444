from django.conf import settings
from django.contrib.postgres.functions import TransactionNow
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from payments.models.columns import Explained, KeyField
from payments.models.invoice import Invoice


class CaseKind(models.TextChoices):
    UNDERPAID = "underpaid", _("Underpaid")
    OVERPAID = "overpaid", _("Overpaid")
    LATE = "late", _("Late")
    REVERSED = "reversed", _("Reversed")
    UNASSIGNED = "unassigned", _("Unassigned")
    STUCK = "stuck", _("Stuck")
    DATA_CONFLICT = "data_conflict", _("Data conflict")
    ORDER_PAID_TWICE = "order_paid_twice", _("Order paid twice")
    DISPUTE = "dispute", _("Dispute")
    MANUAL = "manual", _("Manual review")


class Case(Explained):
    """Something that needs an operator. Its reason is the one for which it was opened."""

    kind = models.TextField(_("kind"), choices=CaseKind)
    subject = KeyField(_("subject"))  # An invoice's id or, for money without one, an outpoint.
    invoice = models.ForeignKey(
        Invoice, models.PROTECT, null=True, related_name="cases", verbose_name=_("invoice")
    )
    opened_at = models.DateTimeField(_("opened"), db_default=TransactionNow())
    closed_at = models.DateTimeField(_("closed"), null=True)
    # Empty when the case closed itself.
    closed_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, db_index=False, related_name="+"
    )

    class Meta:
        db_table = "cases"
        verbose_name = _("case")
        verbose_name_plural = _("cases")
        default_permissions = ("view",)
        constraints = [
            models.UniqueConstraint(
                fields=["subject", "kind"],
                condition=Q(closed_at__isnull=True),
                name="one_open_case_of_a_kind",
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind}: {self.subject}"
