"""The shop's endpoints, and each event's delivery to them."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import F, Func, OuterRef, Prefetch, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from console.admin.acting import ActingList
from console.exports import columns
from console.lists.filters import Filters, Key, one_of
from payments.models import Attempt, Delivery, DeliveryState, Endpoint, OutboxEvent
from payments.outbox import endpoints, queue


class EndpointFilters(Filters):
    state = one_of(_("State"), [("active", _("Active")), ("disabled", _("Disabled"))])

    conditions = {"state": lambda state: Q(disabled_at__isnull=state == "active")}


@admin.register(Endpoint)
class Endpoints(ActingList):
    filters = EndpointFilters
    csv_columns = [
        columns.Column("url", ["url"], lambda urls: [str(Endpoint(url=url)) for url in urls]),
        *columns.plain("id waiting dead disabled_by"),
        columns.time("created_at"),
        columns.time("disabled_at"),
    ]
    act_permission = "payments.disable_endpoint"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return Endpoint.objects.annotate(
            waiting=_count(DeliveryState.WAITING), dead=_count(DeliveryState.DEAD)
        )

    def act(self, request: HttpRequest, rows: QuerySet[Endpoint]) -> None:
        if endpoints.disable(rows, request.user.get_username()):
            self.message_user(request, gettext("The endpoint is disabled. It gets no more events."))


class DeliveryFilters(Filters):
    state = one_of(_("State"), DeliveryState.choices)
    invoice = Key(_("Invoice"))
    endpoint = forms.ModelChoiceField(
        Endpoint.objects.order_by("id"), label=_("Endpoint"), empty_label=_("All"), required=False
    )

    conditions = {"state": "state", "invoice": "event__invoice_id", "endpoint": "endpoint"}


@admin.register(Delivery)
class Deliveries(ActingList):
    filters = DeliveryFilters
    csv_columns = [
        columns.named("type", "event__type"),
        *columns.plain("id invoice_id endpoint_id state failures"),
        columns.time("created_at"),
        columns.time("finished_at"),
    ]
    act_permission = "payments.redeliver_delivery"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Delivery]:
        return Delivery.objects.prefetch_related(
            "endpoint",
            Prefetch("event", OutboxEvent.objects.only("type")),
            Prefetch("attempts", Attempt.objects.order_by("-id")[:1], to_attr="last_attempts"),
        )

    def in_bulk(self, listed: QuerySet[Delivery]) -> QuerySet[Delivery]:
        return listed.filter(state=DeliveryState.DEAD)

    def act(self, request: HttpRequest, rows: QuerySet[Delivery]) -> None:
        if count := queue.redeliver(rows):
            said = ngettext(
                "%(count)d event will be sent again.", "%(count)d events will be sent again.", count
            )
            self.message_user(request, said % {"count": count})
        else:
            said = gettext("Nothing was queued. It is being sent now, or its endpoint is disabled.")
            self.message_user(request, said, messages.WARNING)


def _count(state: DeliveryState) -> Subquery:
    deliveries = Delivery.objects.filter(endpoint=OuterRef("pk"), state=state)
    return Subquery(deliveries.values(count=Func(F("id"), function="count")))
