from django.conf import settings
from django.contrib.postgres.functions import TransactionNow
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_fsm import FSMField, transition

from payments.models.columns import Explained, KeyField, legal_changes
from payments.models.correction import Proposal
from payments.models.invoice import Invoice


class RefundStatus(models.TextChoices):
    REQUESTED = "requested", _("Requested")
    APPROVED = "approved", _("Approved")
    SENT = "sent", _("Sent")
    CONFIRMED = "confirmed", pgettext_lazy("refund", "Confirmed")
    REJECTED = "rejected", pgettext_lazy("refund", "Rejected")


# The statuses from which each can be reached. A sent refund cannot be rejected: its transaction
# can be mined for as long as no rival has been. A reorg can bring back one that a rival displaced.
SOURCES = {
    RefundStatus.APPROVED: ["requested", "sent"],
    RefundStatus.SENT: ["approved", "confirmed"],
    RefundStatus.CONFIRMED: ["sent", "approved"],
    RefundStatus.REJECTED: ["requested", "approved"],
}


class Refund(Proposal):
    """A record of money sent back from the merchant's own wallet."""

    invoice = models.ForeignKey(Invoice, models.PROTECT, related_name="refunds")
    status = FSMField(
        _("status"), choices=RefundStatus.choices, default=RefundStatus.REQUESTED, protected=True
    )
    amount = models.BigIntegerField(_("amount"))
    # The part that was knowingly given out of a paid invoice's price, and not out of a surplus.
    conceded = models.BigIntegerField(db_default=0)
    destination = KeyField(_("destination"), db_index=True)
    outpoint = KeyField(_("output"), null=True, unique=True)  # Of its latest transaction.

    # A trigger keeps these three, as it does for an invoice.
    previous_status = models.TextField(null=True)
    revision = models.IntegerField(db_default=1)
    transitioned_at = models.DateTimeField(db_default=TransactionNow())

    class Meta:
        db_table = "refunds"
        verbose_name = _("refund")
        verbose_name_plural = _("refunds")
        default_permissions = ("add", "view")
        permissions = [
            ("approve_refund", "Can approve or reject a refund"),
            ("send_refund", "Can record that a refund was sent"),
        ]
        indexes = [
            models.Index(fields=["created_at", "id"], name="refunds_by_age"),
            models.Index(fields=["status", "created_at", "id"], name="refunds_by_status"),
        ]
        constraints = [
            models.CheckConstraint(condition=Q(amount__gt=0), name="refund_is_positive"),
            models.CheckConstraint(
                condition=legal_changes("requested", SOURCES), name="refund_change_is_legal"
            ),
            models.CheckConstraint(
                condition=Q(outpoint__isnull=False) | ~Q(status__in=["sent", "confirmed"]),
                name="sent_refund_names_its_output",
            ),
        ]

    def __str__(self) -> str:
        return f"refund #{self.pk}"

    def become(self, status: RefundStatus) -> None:
        """Take the transition that leads to `status`, or raise `TransitionNotAllowed`."""
        getattr(self, f"mark_{status}")()

    @transition(status, SOURCES[RefundStatus.APPROVED], RefundStatus.APPROVED)
    def mark_approved(self) -> None:
        """It may be sent: for the first time, or because a rival of its transaction confirmed."""

    @transition(status, SOURCES[RefundStatus.SENT], RefundStatus.SENT)
    def mark_sent(self) -> None:
        """Its transaction is known, and does not have enough confirmations."""

    @transition(status, SOURCES[RefundStatus.CONFIRMED], RefundStatus.CONFIRMED)
    def mark_confirmed(self) -> None:
        """The money has reached the buyer."""

    @transition(status, SOURCES[RefundStatus.REJECTED], RefundStatus.REJECTED)
    def mark_rejected(self) -> None:
        """It will not be sent, and its money is free again."""


class RefundStep(Explained):
    """One entry in a refund's history: a change of status, or of transaction. Append-only."""

    refund = models.ForeignKey(Refund, models.PROTECT, db_index=False, related_name="steps")
    revision = models.IntegerField()  # The refund's, after this step.
    from_status = models.TextField(_("from"), choices=RefundStatus, null=True)
    to_status = models.TextField(_("to"), choices=RefundStatus)
    outpoint = KeyField(_("output"), null=True)
    operator = models.ForeignKey(  # Empty for the system.
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, db_index=False, related_name="+"
    )
    actor_name = models.TextField(_("actor"))
    created_at = models.DateTimeField(_("recorded"), db_default=TransactionNow())

    class Meta:
        db_table = "refund_steps"
        default_permissions = ()
        indexes = [models.Index(fields=["refund", "revision"], name="refund_steps_in_order")]

    def __str__(self) -> str:
        return f"refund #{self.refund_id}: {self.from_status or ''} → {self.to_status}"
