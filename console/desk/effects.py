"""Lays out invoices before and after an operation, for a table."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from console.templatetags import shown
from ledger.operators.operations import Figures
from payments.models import CaseKind, Status

TOTALS = {
    "confirmed": _("Confirmed"),
    "unconfirmed": _("Unconfirmed"),
    "due": _("Still due"),
    "surplus": _("Surplus"),
    "waived": _("Waived"),
    "refunded": _("Refunded"),
}


class Row(NamedTuple):
    label: object
    before: str
    after: str


class Comparison(NamedTuple):
    invoice_id: str
    figures: Mapping[str, Any]
    rows: list[Row]


def compare(before: Figures, after: Figures) -> list[Comparison]:
    return [Comparison(id, old, _rows(old, after[id])) for id, old in before.items()]


def _rows(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[Row]:
    rows = [Row(_("Status"), _status(old), _status(new))]
    rows += [
        Row(label, *(shown.amount(each[name], each["currency"]) for each in (old, new)))
        for name, label in TOTALS.items()
        if old[name] or new[name]
    ]
    if old["cases"] or new["cases"]:
        rows.append(Row(_("Open cases"), _cases(old), _cases(new)))
    return rows


def _status(figures: Mapping[str, Any]) -> str:
    return shown.badge(figures["status"], Status(figures["status"]).label)


def _cases(figures: Mapping[str, Any]) -> str:
    return ", ".join(str(CaseKind(kind).label) for kind in figures["cases"]) or shown.UNKNOWN
