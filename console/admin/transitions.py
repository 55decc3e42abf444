from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from console.admin.lists import ReadOnlyList
from console.exports import columns
from console.lists.filters import INVOICE_ID, Filters, Key, one_of
from payments.models import Actor, Status, Transition


class TransitionFilters(Filters):
    status = one_of(_("New status"), Status.choices)
    invoice = Key(_("Invoice"), whole=INVOICE_ID)
    actor = one_of(_("Actor"), Actor.choices)

    conditions = {"status": "to_status", "invoice": "invoice_id", "actor": "actor"}


@admin.register(Transition)
class Transitions(ReadOnlyList):
    filters = TransitionFilters
    explained_at = ("admin:invoice", "invoice_id")
    csv_columns = [
        *columns.plain("id"),
        columns.time("created_at"),
        columns.time("occurred_at"),
        *columns.plain("invoice_id revision from_status to_status actor actor_name"),
        *columns.plain("cause_kind cause_id external_event_id reason"),
        columns.EXPLANATION,
    ]
