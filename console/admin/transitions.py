from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from console.admin.lists import ReadOnlyList
from console.exports import files
from console.lists.filters import Filters, Key, one_of
from payments.models import Actor, Status, Transition


class TransitionFilters(Filters):
    status = one_of(_("New status"), Status.choices)
    invoice = Key(_("Invoice"))
    actor = one_of(_("Actor"), Actor.choices)

    conditions = {"status": "to_status", "invoice": "invoice_id", "actor": "actor"}


@admin.register(Transition)
class Transitions(ReadOnlyList):
    filters = TransitionFilters
    explained_at = ("admin:invoice", "invoice_id")
    csv_columns = {
        **files.plain("id created_at occurred_at"),
        "invoice": "invoice_id",
        **files.plain("revision from_status to_status actor actor_name"),
        **files.plain("cause_kind cause_id external_event_id reason"),
        "explanation": files.EXPLANATION,
    }
