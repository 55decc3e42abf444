import re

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
    """Something that needs an operator. While it is open, its reason is kept current."""

    kind = models.TextField(_("kind"), choices=CaseKind)
    subject = KeyField(_("subject"))  # An invoice's id, an outpoint or a provider's event.
    invoice = models.ForeignKey(
        Invoice, models.PROTECT, null=True, related_name="cases", verbose_name=_("invoice")
    )
    opened_at = models.DateTimeField(_("opened"), db_default=TransactionNow())
    closed_at = models.DateTimeField(_("closed"), null=True)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,
        db_index=False,
        related_name="+",
        verbose_name=_("owner"),
    )
    # An operator closed it while its cause was still there. The same facts do not open another.
    muted = models.BooleanField(db_default=False)

    class Meta:
        db_table = "cases"
        verbose_name = _("case")
        verbose_name_plural = _("cases")
        default_permissions = ("view",)
        permissions = [("work_case", "Can take, resolve and dismiss cases")]
        indexes = [
            models.Index(fields=["opened_at", "id"], name="cases_by_age"),
            models.Index(
                fields=["opened_at", "id"], condition=Q(closed_at=None), name="cases_in_the_queue"
            ),
            models.Index(fields=["subject"], name="cases_by_subject"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["subject", "kind"],
                condition=Q(closed_at__isnull=True),
                name="one_open_case_of_a_kind",
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind}: {self.subject}"

    @property
    def outpoint(self) -> str | None:
        return self.subject if re.fullmatch(r"[0-9a-f]{64}:\d+", self.subject) else None


class CaseActionKind(models.TextChoices):
    TAKE = "take", _("Taken")
    RESOLVE = "resolve", _("Resolved")
    DISMISS = "dismiss", _("Dismissed")


class CaseAction(models.Model):
    """What an operator did with a case. Append-only. A case that closed itself has no row."""

    case = models.ForeignKey(Case, models.PROTECT, related_name="actions")
    kind = models.TextField(_("kind"), choices=CaseActionKind)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, db_index=False, related_name="+"
    )
    author_name = models.TextField(_("author"))
    reason = models.TextField(_("reason"))
    created_at = models.DateTimeField(_("recorded"), db_default=TransactionNow())

    class Meta:
        db_table = "case_actions"
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.kind} case #{self.case_id}"
