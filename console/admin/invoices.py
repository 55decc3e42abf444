from django.contrib import admin
from django.db.models import Q
from django.urls import URLPattern
from django.utils.translation import gettext_lazy as _

from console.admin.lists import ReadOnlyList
from console.amounts import invoices_asking
from console.exports import columns
from console.lists.filters import Amounts, Filters, Key, one_of
from console.lists.new_invoice import new_invoice
from payments.models import Case, CaseKind, Invoice, Rail, Status

ANY_KIND = "any"


def _with_open_case(kind: str) -> Q:
    cases = Case.objects.filter(closed_at=None)
    return Q(id__in=(cases if kind == ANY_KIND else cases.filter(kind=kind)).values("invoice"))


class InvoiceFilters(Filters):
    status = one_of(_("Status"), Status.choices)
    order = Key(_("Order"))
    amount = Amounts()
    rail = one_of(_("Rail"), Rail.choices)
    case = one_of(_("Open case"), [(ANY_KIND, _("Of any kind")), *CaseKind.choices])

    conditions = {
        "status": "status",
        "order": "order_key",
        "amount": invoices_asking,
        "rail": "rail",
        "case": _with_open_case,
    }


@admin.register(Invoice)
class Invoices(ReadOnlyList):
    filters = InvoiceFilters
    explained_at = ("admin:invoice", "id")
    csv_columns = [
        *columns.plain("id"),
        columns.time("created_at"),
        *columns.plain("order_id rail provider_id status currency amount"),
        columns.AMOUNT_MAJOR,
        *columns.plain("confirmed unconfirmed due surplus waived refunded"),
        *columns.plain("price price_currency rate"),
        columns.time("expires_at"),
        columns.named("address", "address__address"),
        columns.EXPLANATION,
    ]

    def get_urls(self) -> list[URLPattern]:
        return [self.url("add/", new_invoice, "add"), *super().get_urls()]
