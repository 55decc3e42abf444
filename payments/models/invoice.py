from django.contrib.postgres.functions import TransactionNow
from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _
from django_fsm import transition

from payments.models.columns import Explained, KeyField, StatusField, legal_changes


class Rail(models.TextChoices):
    BITCOIN = "bitcoin", "Bitcoin"
    BTCPAY = "btcpay", "BTCPay Server"
    STRIPE = "stripe", "Stripe"


class Status(models.TextChoices):
    PENDING = "pending", _("Pending")
    PROCESSING = "processing", _("Processing")
    PAID = "paid", _("Paid")
    FAILED = "failed", _("Failed")
    EXPIRED = "expired", _("Expired")
    CANCELED = "canceled", _("Canceled")
    REVERSED = "reversed", _("Reversed")
    REFUNDED = "refunded", _("Refunded")


WAS_PAID = (Status.PAID, Status.REVERSED, Status.REFUNDED)
NEVER_PAID = tuple(status for status in Status if status not in WAS_PAID)

# The legal changes, as the statuses from which each status can be reached. The state machine and
# PostgreSQL's check are both made from this table. There is no way back from WAS_PAID. A provider's
# events come in any order, so an unpaid invoice can go straight to reversed or refunded.
SOURCES = {
    target: [
        source.value
        for source in (Status if target in WAS_PAID else NEVER_PAID)
        if source != target
    ]
    for target in Status
}


def search_key(text: str) -> str:
    """Text without its spaces and letter case, in any script."""
    return "".join(text.casefold().split())


class Invoice(Explained):
    """A request for money, and where it stands. Only `payments.settle` writes it."""

    id = KeyField(primary_key=True)
    order_id = KeyField(_("order"), null=True)
    order_key = KeyField(null=True)  # The order id as search compares it: see `search_key`.
    rail = models.TextField(_("rail"), choices=Rail)
    provider_id = KeyField(_("provider's id"), null=True)
    # A provider's event can create an invoice. The shop hears of it only once it has registered it.
    registered = models.BooleanField(db_default=True)
    created_at = models.DateTimeField(_("created"), db_default=TransactionNow())

    # The terms. Amounts are in the currency's minor unit; a provider may not have told us yet.
    currency = models.TextField(_("currency"), null=True)
    amount = models.BigIntegerField(_("amount"), null=True)
    tolerance = models.BigIntegerField(_("tolerance"), db_default=0)
    required_confirmations = models.IntegerField(_("required confirmations"), null=True)
    expires_at = models.DateTimeField(_("deadline"), null=True)

    # What the shop said of it. Only the shop's own records depend on these.
    description = models.TextField(_("description"), null=True)
    metadata = models.JSONField(_("metadata"), null=True)
    price = models.TextField(_("price"), null=True)  # A decimal, as it was given. So is the rate.
    price_currency = models.TextField(_("price's currency"), null=True)
    rate = models.TextField(_("rate"), null=True)

    # The latest verdict.
    status = StatusField(
        _("status"), choices=Status.choices, default=Status.PENDING, protected=True
    )
    status_since = models.DateTimeField()  # By the source's clock.
    confirmed = models.BigIntegerField(_("confirmed"), db_default=0)
    unconfirmed = models.BigIntegerField(_("unconfirmed"), db_default=0)
    due = models.BigIntegerField(_("due"), null=True)
    surplus = models.BigIntegerField(_("surplus"), db_default=0)
    waived = models.BigIntegerField(_("waived"), db_default=0)
    refunded = models.BigIntegerField(_("refunded"), db_default=0)
    review_at = models.DateTimeField(null=True)  # When time alone may change the verdict.
    event_count = models.IntegerField(db_default=0)

    # A trigger keeps these three. They name the transition that must commit with a status.
    previous_status = models.TextField(null=True)
    revision = models.IntegerField(db_default=1)
    transitioned_at = models.DateTimeField(db_default=TransactionNow())

    class Meta:
        db_table = "invoices"
        verbose_name = _("invoice")
        verbose_name_plural = _("invoices")
        default_permissions = ("add", "view")
        indexes = [
            models.Index(fields=["created_at", "id"], name="invoices_by_age"),
            models.Index(fields=["status", "created_at", "id"], name="invoices_by_status"),
            models.Index(fields=["amount", "created_at"], name="invoices_by_amount"),
            models.Index(
                fields=["rail", "created_at", "id"],
                condition=~Q(rail=Rail.BITCOIN.value),
                name="invoices_of_providers",
            ),
            models.Index(
                Lower("provider_id"),
                condition=Q(provider_id__isnull=False),
                name="invoices_by_provider_key",
            ),
            models.Index(
                fields=["order_key"],
                condition=Q(order_key__isnull=False),
                name="invoices_by_order_key",
            ),
            models.Index(
                fields=["order_id"], condition=Q(order_id__isnull=False), name="invoices_by_order"
            ),
            models.Index(
                fields=["review_at"],
                condition=Q(review_at__isnull=False),
                name="invoices_to_review",
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["provider_id", "rail"],
                condition=Q(provider_id__isnull=False),
                name="one_invoice_for_each_provider_id",
            ),
            models.CheckConstraint(
                condition=Q(amount__gt=F("tolerance"), tolerance__gte=0),
                name="amount_is_above_tolerance",
            ),
            models.CheckConstraint(
                condition=legal_changes("pending", SOURCES),
                name="status_change_is_legal",
            ),
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def was_paid(self) -> bool:
        return self.status in WAS_PAID

    def become(self, status: Status) -> None:
        """Take the transition that leads to `status`, or raise `TransitionNotAllowed`."""
        getattr(self, f"mark_{status}")()

    @transition(status, SOURCES[Status.PENDING], Status.PENDING)
    def mark_pending(self) -> None:
        """Nothing, or too little, has arrived."""

    @transition(status, SOURCES[Status.PROCESSING], Status.PROCESSING)
    def mark_processing(self) -> None:
        """Enough arrived on time, and awaits confirmations or the provider."""

    @transition(status, SOURCES[Status.PAID], Status.PAID)
    def mark_paid(self) -> None:
        """Enough is confirmed, or waived."""

    @transition(status, SOURCES[Status.FAILED], Status.FAILED)
    def mark_failed(self) -> None:
        """The provider declined. A later attempt may still succeed."""

    @transition(status, SOURCES[Status.EXPIRED], Status.EXPIRED)
    def mark_expired(self) -> None:
        """The deadline passed without enough on-time money."""

    @transition(status, SOURCES[Status.CANCELED], Status.CANCELED)
    def mark_canceled(self) -> None:
        """Withdrawn before enough had arrived."""

    @transition(status, SOURCES[Status.REVERSED], Status.REVERSED)
    def mark_reversed(self) -> None:
        """It was paid, and the money no longer stands."""

    @transition(status, SOURCES[Status.REFUNDED], Status.REFUNDED)
    def mark_refunded(self) -> None:
        """It was paid, and all that was received has been returned."""
