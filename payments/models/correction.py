from django.conf import settings
from django.contrib.postgres.functions import TransactionNow
from django.db import models
from django.db.models import Exists, OuterRef, Q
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

    @property
    def permission(self) -> str:
        return f"payments.{self.value}_correction"


class Proposal(models.Model):
    """What an operator asked for, and whether it takes a second one to approve it."""

    request_key = models.UUIDField(unique=True)  # The form's, so that sending it twice is harmless.
    author = models.ForeignKey(  # Empty when the shop asked, through the API.
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, db_index=False, related_name="+"
    )
    author_name = models.TextField(_("author"))
    permission = models.TextField(_("permission"))
    reason = models.TextField(_("reason"))
    worth = models.BigIntegerField(_("worth"))
    needs_approval = models.BooleanField()
    created_at = models.DateTimeField(_("recorded"), db_default=TransactionNow())

    class Meta:
        abstract = True


class CorrectionQuerySet(models.QuerySet["Correction"]):
    def about(self, *invoice_ids: str) -> "CorrectionQuerySet":
        return self.filter(Q(invoice__in=invoice_ids) | Q(source__in=invoice_ids))

    def waiting(self) -> "CorrectionQuerySet":
        return self.filter(needs_approval=True, approval=None)

    def in_force(self) -> "CorrectionQuerySet":
        """Approved and not undone, in the order in which they took effect."""
        undone = Approval.objects.filter(correction__undoes=OuterRef("pk"), approved=True)
        return self.filter(~Exists(undone), approval__approved=True).order_by("approval__id")


class Correction(Proposal):
    """What an operator decided, and why. Append-only: undoing one is another correction."""

    kind = models.TextField(_("kind"), choices=CorrectionKind)
    # For an output, `source` loses it and `invoice` gains it. Either may be empty.
    invoice = models.ForeignKey(Invoice, models.PROTECT, null=True, related_name="corrections")
    source = models.ForeignKey(Invoice, models.PROTECT, null=True, related_name="+")
    outpoint = KeyField(_("output"), null=True, db_index=True)
    amount = models.BigIntegerField(_("amount"), null=True)
    deadline = models.DateTimeField(_("deadline"), null=True)
    undoes = models.ForeignKey("self", models.PROTECT, null=True, related_name="undoings")
    # Each affected invoice's status and totals, by id, as its author saw them in the preview.
    before = models.JSONField(default=dict)
    after = models.JSONField(default=dict)

    objects = CorrectionQuerySet.as_manager()

    class Meta:
        db_table = "corrections"
        verbose_name = _("correction")
        verbose_name_plural = _("corrections")
        default_permissions = ("view",)
        indexes = [models.Index(fields=["created_at", "id"], name="corrections_by_age")]
        permissions = [
            *((f"{kind}_correction", f"Can make a correction: {kind}") for kind in CorrectionKind),
            ("approve_correction", "Can approve another operator's correction"),
        ]

    def __str__(self) -> str:
        return f"{self.kind} #{self.pk}"

    @property
    def currency(self) -> str | None:
        return self.invoice.currency if self.invoice else "BTC"

    @property
    def invoice_ids(self) -> list[str]:
        return [each for each in (self.source_id, self.invoice_id) if each]


class Approval(models.Model):
    """A correction takes effect with this row, or is rejected by it. Append-only."""

    correction = models.OneToOneField(Correction, models.PROTECT, related_name="approval")
    approved = models.BooleanField()
    approver = models.ForeignKey(  # Empty when the correction needed nobody's approval.
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, db_index=False, related_name="+"
    )
    approver_name = models.TextField(_("approver"))
    reason = models.TextField(_("reason"))
    # As on the correction, but at the moment of the decision.
    before = models.JSONField(default=dict)
    after = models.JSONField(default=dict)
    created_at = models.DateTimeField(_("recorded"), db_default=TransactionNow())

    class Meta:
        db_table = "approvals"
        default_permissions = ()

    def __str__(self) -> str:
        return f"{'approval' if self.approved else 'rejection'} of #{self.correction_id}"
