"""The case queue, and the lists of corrections and refunds."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from console.admin.lists import ReadOnlyList
from console.exports import columns
from console.lists.filters import Filters, Key, one_of
from console.lists.paging import Listing
from payments.models import Case, CaseKind, Correction, CorrectionKind, Refund, RefundStatus

NOBODY = "nobody"


def _owners() -> Iterable[tuple[Any, Any]]:
    staff = User.objects.filter(is_staff=True).order_by("username").values_list("id", "username")
    return [("", _("All")), (NOBODY, _("Nobody")), *staff]


class CaseFilters(Filters):
    time_column = "opened_at"
    newest_first = False

    kind = one_of(_("Kind"), CaseKind.choices)
    owner = forms.ChoiceField(label=_("Owner"), choices=_owners, required=False)
    closed = forms.BooleanField(label=_("Closed cases too"), required=False)

    conditions = {"kind": "kind", "owner": lambda pk: Q(owner=None if pk == NOBODY else pk)}

    def listing(self) -> Listing:
        listing = super().listing()
        if self.cleaned_data["closed"]:
            return listing
        return listing._replace(rows=listing.rows.filter(closed_at=None))


class CorrectionFilters(Filters):
    kind = one_of(_("Kind"), CorrectionKind.choices)
    invoice = Key(_("Invoice"))

    conditions = {"kind": "kind", "invoice": lambda key: Q(invoice=key) | Q(source=key)}


class RefundFilters(Filters):
    status = one_of(_("Status"), RefundStatus.choices)
    invoice = Key(_("Invoice"))

    conditions = {"status": "status", "invoice": "invoice_id"}


class DeskList(ReadOnlyList):
    def get_urls(self) -> list[URLPattern]:
        """Adds a short name for the list, such as `admin:cases`."""
        urls = super().get_urls()
        return [*urls, path("", urls[0].callback, name=f"{self.opts.model_name}s")]


@admin.register(Case)
class Cases(DeskList):
    filters = CaseFilters
    explained_at = ("admin:case", "pk")
    csv_columns = [
        *columns.plain("id kind subject owner__username"),
        columns.time("opened_at"),
        columns.time("closed_at"),
        columns.EXPLANATION,
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Case]:
        return Case.objects.select_related("invoice", "owner")


@admin.register(Correction)
class Corrections(DeskList):
    filters = CorrectionFilters
    explained_at = ("admin:correction", "pk")
    csv_columns = [
        *columns.plain("id kind invoice_id source_id outpoint amount undoes_id"),
        columns.time("deadline"),
        columns.time("created_at"),
        *columns.plain("author_name permission reason worth"),
        *columns.plain("approval__approved approval__approver_name approval__reason"),
        columns.time("approval__created_at"),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Correction]:
        return Correction.objects.select_related("invoice", "approval")


@admin.register(Refund)
class Refunds(DeskList):
    filters = RefundFilters
    explained_at = ("admin:refund", "pk")
    csv_columns = [
        *columns.plain("id invoice_id status amount destination outpoint author_name reason"),
        columns.time("created_at"),
    ]
