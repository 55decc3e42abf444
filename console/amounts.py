"""Reads amounts as people type them: `30,000`, `30 000 sat`, `0,0003 BTC`, `$12.50`."""

import re
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext

from console.typed import WHOLE_NUMBER
from payments import money

SAT = "SAT"
UNITS = {"₿": "BTC", "$": "USD", "€": "EUR", "£": "GBP"} | dict.fromkeys(
    ["SATS", "SATOSHI", "SATOSHIS", "САТ", "САТОШИ"],  # noqa: RUF001
    SAT,
)
_UNIT = "|".join([*map(re.escape, UNITS), "[A-Z]{3}"])
_AMOUNT = re.compile(
    rf"(?P<before>{_UNIT})? ?(?P<number>[0-9.,][0-9.,_' ]{{0,40}}?) ?(?P<after>{_UNIT})?"
)
_FRACTION = re.compile(r"(?P<whole>.*)(?P<point>[.,])(?P<fraction>[0-9 ]+)")


class Amount(NamedTuple):
    minor_units: int
    currency: str | None  # None is whichever ordinary currency the invoice has.


def read_amounts(text: str, unit: str | None = None) -> list[Amount]:
    """Everything that the text can mean. `unit` applies if the text names none.

    With no unit at all, a whole number is in sat, and a fraction is in BTC or in cents.
    """
    match = _AMOUNT.fullmatch(" ".join(text.upper().split()))
    if not match or (match["before"] and match["after"]):
        return []
    number, unit = match["number"], match["before"] or match["after"] or unit
    unit = UNITS.get(unit or "", unit)
    if unit == SAT or (not unit and WHOLE_NUMBER.fullmatch(number)):
        return [Amount(sats, "BTC") for sats in _readings(number, decimals=0)]
    return [
        Amount(minor_units, currency)
        for currency in ([unit] if unit else ["BTC", None])
        for minor_units in _readings(number, _decimals(currency or "USD"))
    ]


def one_amount(text: str, currency: str, unit: str | None = None) -> int:
    """A form's amount, in minor units. Bitcoin is in sat unless the text or `unit` says BTC."""
    match read_amounts(text, unit or (SAT if currency == "BTC" else currency)):
        case [only] if only.currency == currency:
            return only.minor_units
        case [first, _second] if first.currency == currency:
            advice = gettext(
                "That comma could mean thousands or decimals. Use a point, or no mark."
            )
        case _ if currency == "BTC":
            advice = gettext(
                "Write whole sat, such as 30,000, or BTC with at most 8 decimals, "
                "such as 0.0003 BTC."
            )
        case _:
            advice = gettext("Write one plain amount, such as %(one)s.")
            advice %= {"one": money.shown(12_550, currency)}
    raise ValidationError(advice)


def invoices_asking(amounts: list[Amount]) -> Q:
    asking = (
        Q(Q(currency=currency) if currency else ~Q(currency="BTC"), amount=minor_units)
        for minor_units, currency in amounts
    )
    return Q(*asking, _connector=Q.OR)


def outputs_worth(amounts: list[Amount]) -> Q:
    return Q(amount_sats__in=[sats for sats, currency in amounts if currency == "BTC"])


def _readings(number: str, decimals: int) -> list[int]:
    """In minor units. There are two when a comma could be either kind of mark, as in 1,500."""
    readings = [(number, "")]
    if (match := _FRACTION.fullmatch(number)) and match["point"] not in match["whole"]:
        whole = match["whole"].replace(".", ",") or "0"
        readings.append((whole, match["fraction"].replace(" ", "")))
    return [
        int(re.sub("[^0-9]", "", whole) + fraction.ljust(decimals, "0"))
        for whole, fraction in readings
        if WHOLE_NUMBER.fullmatch(whole) and len(fraction) <= decimals
    ]


def _decimals(currency: str) -> int:
    return len(money.major(1, currency).partition(".")[2])
