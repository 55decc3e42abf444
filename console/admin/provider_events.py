from django import forms
from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from console.admin.lists import ReadOnlyList
from console.exports import columns
from console.lists.filters import MOST_CHARACTERS, Filters, Key, one_of
from payments.models import ProviderEvent, Rail
from payments.providers.verdicts import PROVIDERS


class ProviderEventFilters(Filters):
    provider = one_of(_("Provider"), [choice for choice in Rail.choices if choice[0] in PROVIDERS])
    invoice = Key(_("Invoice"))
    event = forms.CharField(label=_("Event id"), max_length=MOST_CHARACTERS, required=False)

    conditions = {
        "provider": "provider",
        "invoice": "invoice_id",
        # The index on an event's id begins with its provider.
        "event": lambda key: Q(provider__in=PROVIDERS, external_event_id=key),
    }


@admin.register(ProviderEvent)
class ProviderEvents(ReadOnlyList):
    filters = ProviderEventFilters
    explained_at = ("admin:invoice", "invoice_id")
    csv_columns = [
        *columns.plain("id"),
        columns.time("created_at"),
        columns.time("occurred_at"),
        *columns.plain("provider external_event_id type invoice_id"),
    ]

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> ProviderEvent | None:
        """An event without an invoice has no page but the list."""
        event: ProviderEvent | None = super().get_object(request, object_id, from_field)
        return event if event and event.invoice_id else None
