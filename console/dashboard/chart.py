"""Money received on each of the last 30 days, laid out as bars."""

from collections import defaultdict
from datetime import date, timedelta
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import Sum
from django.db.models.functions import TruncDate
from django.utils import timezone

from console.zones import start_of
from payments.models import LineKind, StatementLine

DAYS = 30
DAY_WIDTH, HEIGHT = 10, 200
KEPT_SECONDS = 600

Sums = list[tuple[str, date, int]]


class Bar(NamedTuple):
    day: date
    amount: int
    x: int
    y: int
    height: int


class Chart(NamedTuple):
    currency: str
    total: int
    top: int
    bottom: int  # Below zero if a day lost more to reversals than it received.
    baseline: int
    bars: list[Bar]


def charts() -> dict[str, Chart]:
    """By currency, Bitcoin first. Days are the viewer's."""
    today = timezone.localdate()
    days = [today - timedelta(days=back) for back in reversed(range(DAYS))]
    # Past lines never change, and a busy shop has a great many.
    key = f"received:{timezone.get_current_timezone_name()}:{today}"
    past = cache.get_or_set(key, lambda: _sums(days[0], today), KEPT_SECONDS) or []
    received: defaultdict[str, dict[date, int]] = defaultdict(lambda: dict.fromkeys(days, 0))
    for currency, day, amount in past + _sums(today, today + timedelta(days=1)):
        received[currency][day] = amount
    currencies = sorted(received, key=lambda currency: (currency != "BTC", currency))
    return {currency: draw(currency, received[currency]) for currency in currencies}


def draw(currency: str, amounts: dict[date, int]) -> Chart:
    top, bottom = max(0, *amounts.values()), min(0, *amounts.values())
    extent = top - bottom or 1
    baseline = HEIGHT + bottom * HEIGHT // extent
    bars = []
    for index, (day, amount) in enumerate(amounts.items()):
        height = max(2, abs(amount) * HEIGHT // extent) if amount else 0
        y = baseline - height if amount > 0 else baseline
        bars.append(Bar(day, amount, index * DAY_WIDTH, y, height))
    return Chart(currency, sum(amounts.values()), top, bottom, baseline, bars)


def _sums(first: date, end: date) -> Sums:
    # With its reversals, or a payment that a reorg undid and restored would count twice.
    start, stop = start_of(first), start_of(end)
    lines = StatementLine.objects.filter(
        kind__in=[LineKind.RECEIPT, LineKind.REVERSAL], created_at__gte=start, created_at__lt=stop
    )
    by_day = lines.annotate(day=TruncDate("created_at")).values("currency", "day")
    return list(by_day.annotate(sum=Sum("amount")).values_list("currency", "day", "sum"))
