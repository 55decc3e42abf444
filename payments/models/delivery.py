import re
from urllib.parse import urlsplit

from django.contrib.postgres.functions import TransactionNow
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

import payments.outbox.reasons  # noqa: F401  (Whoever shows an attempt needs its words.)
from payments.models.columns import Explained
from payments.models.invoice import Invoice
from payments.models.outbox import OutboxEvent

POSSIBLE_TOKEN = re.compile(r"[^/]{16,}")  # Many services put their secret in the path.


class Endpoint(models.Model):
    """A URL of the shop's. It is sent every event from its creation until it is disabled."""

    url = models.TextField()  # It may hold a password or a token. Show `str(endpoint)` instead.
    secret = models.TextField()
    created_at = models.DateTimeField(_("created"), db_default=TransactionNow())
    disabled_at = models.DateTimeField(_("disabled"), null=True)
    disabled_by = models.TextField(_("disabled by"), null=True)

    class Meta:
        db_table = "webhook_endpoints"
        verbose_name = _("endpoint")
        verbose_name_plural = _("endpoints")
        default_permissions = ("view",)
        permissions = [("disable_endpoint", "Can disable an endpoint")]
        constraints = [
            models.UniqueConstraint(
                fields=["url"], condition=Q(disabled_at=None), name="one_live_endpoint_for_each_url"
            )
        ]

    def __str__(self) -> str:
        url = urlsplit(self.url)
        path = POSSIBLE_TOKEN.sub("***", url.path)
        return f"{url.scheme}://{url.netloc.rpartition('@')[2]}{path}"


class DeliveryState(models.TextChoices):
    WAITING = "waiting", _("Waiting")
    DELIVERED = "delivered", _("Delivered")
    DEAD = "dead", _("Dead")
    CANCELED = "canceled", pgettext_lazy("delivery", "Canceled")  # Its endpoint was disabled.


class Delivery(models.Model):
    """One event on its way to one endpoint. A trigger writes it along with the event."""

    event = models.ForeignKey(
        OutboxEvent,
        models.PROTECT,
        db_index=False,
        related_name="deliveries",
        verbose_name=_("event"),
    )
    endpoint = models.ForeignKey(
        Endpoint,
        models.PROTECT,
        db_index=False,
        related_name="deliveries",
        verbose_name=_("endpoint"),
    )
    # A copy of the event's, without an index: find an invoice's deliveries by `event__invoice`.
    invoice = models.ForeignKey(
        Invoice,
        models.DO_NOTHING,
        null=True,
        db_constraint=False,
        db_index=False,
        related_name="+",
        verbose_name=_("invoice"),
    )
    state = models.TextField(_("state"), choices=DeliveryState, db_default="waiting")
    created_at = models.DateTimeField(_("created"), db_default=TransactionNow())
    # These two start again when an operator redelivers it.
    queued_at = models.DateTimeField(db_default=TransactionNow())
    failures = models.IntegerField(_("failures"), db_default=0)
    due_at = models.DateTimeField(_("next attempt"), db_default=TransactionNow())
    finished_at = models.DateTimeField(_("finished"), null=True)
    claimed_by = models.IntegerField(null=True)  # The sender's PostgreSQL process.
    claimed_at = models.DateTimeField(null=True)

    class Meta:
        db_table = "deliveries"
        verbose_name = _("delivery")
        verbose_name_plural = _("deliveries")
        default_permissions = ("view",)
        permissions = [("redeliver_delivery", "Can redeliver an event")]
        constraints = [
            models.UniqueConstraint(fields=["event", "endpoint"], name="one_delivery_to_each")
        ]
        indexes = [
            models.Index(fields=["created_at", "id"], name="deliveries_by_age"),
            models.Index(
                fields=["endpoint", "due_at"],
                condition=Q(state="waiting", claimed_by=None),
                name="deliveries_to_claim",
            ),
            models.Index(
                fields=["claimed_at"],
                condition=Q(claimed_by__isnull=False),
                name="deliveries_claimed",
            ),
            models.Index(
                fields=["state", "created_at", "id"],
                condition=~Q(state="delivered"),
                name="deliveries_undelivered",
            ),
        ]

    def __str__(self) -> str:
        return f"#{self.pk}"


class Attempt(Explained):
    """One POST of a delivery. `why` says how it went. Append-only."""

    delivery = models.ForeignKey(Delivery, models.PROTECT, related_name="attempts")
    succeeded = models.BooleanField(_("succeeded"))
    milliseconds = models.IntegerField(_("milliseconds"))
    created_at = models.DateTimeField(_("recorded"), db_default=TransactionNow())

    class Meta:
        db_table = "delivery_attempts"
        verbose_name = _("attempt")
        verbose_name_plural = _("attempts")
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.why)
