"""How values look on a page. Python code calls these as plain functions too."""

import re
from datetime import UTC, datetime, timedelta
from typing import Any

from django.contrib.humanize.templatetags.humanize import NaturalTimeFormatter
from django.template import Library
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.timesince import timesince
from django.utils.translation import gettext, ngettext

from ledger.models import Observation, Output
from payments import money
from payments.models import Case, Invoice, Refund

register = Library()

UNKNOWN = "—"

_HASH = re.compile(r"\b([0-9a-f]{64}|inv_[0-9a-f]{32})\b")
_VALUES = {
    "good": "paid confirmed delivered",
    "busy": "processing mempool approved sent waiting",
    "idle": "pending requested expired canceled refunded replaced closed",
    "bad": "failed reversed dropped rejected dead data_conflict dispute",
}
_TONES = {value: tone for tone, values in _VALUES.items() for value in (tone, *values.split())}


@register.filter
def tone(value: str) -> str:
    """The CSS class for a status, a state or a case's kind. What is not listed needs attention."""
    return _TONES.get(value, "warn")


@register.filter
def label(row: Any, field: str) -> str:
    """As `get_FOO_display`, which translates every choice to find one."""
    value, labels = getattr(row, field), dict(row._meta.get_field(field).flatchoices)
    return str(labels.get(value, value))


@register.simple_tag
def badge(value: str, text: object) -> str:
    """`value` is a status, a state, a case's kind or a tone."""
    return format_html('<span class="badge {} badge-{}">{}</span>', tone(value), value, text)


@register.filter("badge")
def badge_of(row: Invoice | Refund | Output | Observation | Case) -> str:
    if isinstance(row, Case):
        return badge("closed" if row.closed_at else row.kind, label(row, "kind"))
    field = "state" if isinstance(row, Output | Observation) else "status"
    return badge(getattr(row, field), label(row, field))


@register.filter
def amount(minor_units: int | None, currency: str | None = "BTC") -> str:
    """`30,000 sat` or `12.50 USD`."""
    if minor_units is None or not currency:
        return UNKNOWN
    return format_html('<span class="amount">{}</span>', money.shown(minor_units, currency))


register.filter("amount_text", money.shown)  # For where there can be no markup.


@register.filter
def btc(sats: int) -> str:
    return f"{money.major(sats, 'BTC')} BTC"


@register.filter
def network(name: str) -> str:
    if name == "main":
        return "Bitcoin"
    return gettext("%(network)s, a test network") % {"network": name}


@register.filter
def moment(time: datetime | None) -> str:
    """In the viewer's zone, with UTC on hover."""
    return _time(time, f"{timezone.localtime(time):%Y-%m-%d %H:%M:%S %Z}") if time else UNKNOWN


@register.filter
def ago(time: datetime | None) -> str:
    if time is None:
        return UNKNOWN
    elapsed = timezone.now() - time
    if elapsed < timedelta(seconds=5):  # A block's time can even be ahead of our clock.
        return _time(time, gettext("just now"))
    return _time(time, gettext("%(span)s ago") % {"span": _span(elapsed)})


def _span(length: timedelta) -> str:
    """`40 seconds`, `3 hours`, in the grammatical case that "ago" takes."""
    if length < timedelta(minutes=1):
        seconds = length.seconds
        return ngettext("%(count)d second", "%(count)d seconds", seconds) % {"count": seconds}
    now = timezone.now()
    return timesince(now - length, now, time_strings=NaturalTimeFormatter.past_substrings, depth=1)


@register.filter
def short(text: str | None) -> str:
    """A hash, an address or an outpoint by its two ends, with the whole on hover."""
    if not text:
        return UNKNOWN
    body, colon, vout = text.partition(":")
    ends = f"{body[:8]}…{body[-6:]}{colon}{vout}" if len(body) > 20 else text
    return format_html('<span class="mono key" title="{}">{}</span>', text, ends)


@register.filter
def sentence(reason: object) -> str:
    """A reason's words, with any hash in them shortened."""
    parts = _HASH.split(str(reason))
    return format_html_join("", "{}", ([short(p) if i % 2 else p] for i, p in enumerate(parts)))


@register.filter
def copy_button(text: str) -> str:
    return format_html(
        '<button type="button" class="copy" data-copy="{0}" title="{1}" aria-label="{1}">'
        '<svg aria-hidden="true"><use href="#icon-copy"/></svg></button>',
        text,
        gettext("Copy"),
    )


@register.filter
def invoice_link(invoice_id: str | None) -> str:
    return _link("admin:invoice", invoice_id)


@register.filter
def output_link(outpoint: str | None) -> str:
    return _link("admin:output", outpoint)


def _link(page: str, key: str | None) -> str:
    if not key:
        return UNKNOWN
    return format_html('<a href="{}">{}</a>', reverse(page, args=[key]), short(key))


def _time(time: datetime, text: str) -> str:
    utc = time.astimezone(UTC)
    return format_html(
        '<time datetime="{}" title="{}">{}</time>',
        utc.isoformat(timespec="seconds"),
        f"{utc:%Y-%m-%d %H:%M:%S} UTC",
        text,
    )
