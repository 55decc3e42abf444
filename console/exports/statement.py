"""The accountant's statement: every movement of confirmed money in a period."""

from collections.abc import Iterator
from datetime import UTC, date, timedelta
from itertools import groupby
from typing import NamedTuple

from django import forms
from django.contrib.auth.decorators import permission_required
from django.db.models import Count, OuterRef, QuerySet, Subquery, Sum
from django.http import HttpRequest, HttpResponseBase
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from console.exports import columns, files
from console.frame import framed
from console.lists.filters import Filters
from payments.models import Invoice, LineKind, StatementLine

COLUMNS = [
    columns.named("line", "id"),
    columns.time("created_at"),
    *columns.plain("kind currency amount"),
    columns.AMOUNT_MAJOR,
    *columns.plain("invoice_id order_id reference"),
]


class StatementFilters(Filters):
    newest_first = False

    utc = forms.BooleanField(label=_("Days and times in UTC"), required=False)


class Period(NamedTuple):
    label: object
    since: date
    until: date


class Subtotal(NamedTuple):
    kind: LineKind
    lines: int
    total: int


class Total(NamedTuple):
    currency: str
    kinds: list[Subtotal]
    net: int


@permission_required(files.PERMISSION, raise_exception=True)
def statement(request: HttpRequest, *, as_csv: bool = False) -> HttpResponseBase:
    with timezone.override(UTC if request.GET.get("utc") else timezone.get_current_timezone()):
        periods = _periods(timezone.localdate())
        filters = _filters(request, default=periods[0])
        context = {
            "title": _("Statement"),
            "list_url": reverse("admin:statement"),
            "filters": filters,
            "periods": periods,
            "zone": timezone.get_current_timezone_name(),
        }
        if not filters.is_valid():
            return framed(request, "exports/statement.html", context, status=400)
        since, until = filters.cleaned_data["since"], filters.cleaned_data["until"]
        if as_csv:
            return files.download(request, f"statement-{since}-{until}", filters.listing(), COLUMNS)
        context |= {
            "page": filters.page(),
            "totals": list(_totals(filters.listing().rows)),
            "current": next((p for p in periods if (p.since, p.until) == (since, until)), None),
            "still_open": until >= timezone.localdate(),
        }
        return framed(request, "exports/statement.html", context)


def _filters(request: HttpRequest, default: Period) -> StatementFilters:
    query = request.GET.copy()
    if "since" not in query and "until" not in query:
        query.update({"since": str(default.since), "until": str(default.until)})
    # A subquery, so that the totals, which do not read it, need no join.
    order_id = Subquery(Invoice.objects.filter(id=OuterRef("invoice")).values("order_id"))
    filters = StatementFilters(query, StatementLine.objects.annotate(order_id=order_id))
    filters.fields["since"].required = filters.fields["until"].required = True
    return filters


def _periods(today: date) -> list[Period]:
    day, month, year = timedelta(days=1), today.replace(day=1), today.replace(month=1, day=1)
    return [
        Period(_("This month"), month, today),
        Period(_("Last month"), (month - day).replace(day=1), month - day),
        Period(_("This year"), year, today),
        Period(_("Last year"), year.replace(year=year.year - 1), year - day),
    ]


def _totals(lines: QuerySet[StatementLine]) -> Iterator[Total]:
    sums = lines.values("currency", "kind").annotate(lines=Count("*"), total=Sum("amount"))
    ordered = sorted(sums, key=lambda row: (row["currency"], LineKind.values.index(row["kind"])))
    for currency, rows in groupby(ordered, key=lambda row: row["currency"]):
        kinds = [Subtotal(LineKind(row["kind"]), row["lines"], row["total"]) for row in rows]
        yield Total(currency, kinds, sum(each.total for each in kinds))
