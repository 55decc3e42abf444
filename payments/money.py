"""Amounts are integers in a currency's minor unit. This shows them to people."""

from decimal import Decimal

from django.utils.translation import gettext, pgettext

# As Stripe sends amounts. It sends ISK and UGX times 100, although neither has a minor unit.
_WHOLE = "BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF"
_THOUSANDTHS = "BHD JOD KWD OMR TND"
_DECIMALS = {"BTC": 8} | dict.fromkeys(_WHOLE.split(), 0) | dict.fromkeys(_THOUSANDTHS.split(), 3)


def major(amount: int, currency: str) -> str:
    """In whole coins or dollars, for programs and for pasting: `0.00030000`, `12.50`, `500`."""
    return f"{Decimal(amount).scaleb(-_DECIMALS.get(currency, 2)):f}"


def shown(amount: int, currency: str) -> str:
    """In the reader's language: `30,000 sat`, `1,250.00 USD`, `500 JPY`."""
    if currency == "BTC":
        return gettext("%(amount)s sat") % {"amount": grouped(amount)}
    return f"{grouped(Decimal(major(amount, currency)))} {currency}"


def grouped(number: int | Decimal) -> str:
    marks = {",": pgettext("thousands separator", ","), ".": pgettext("decimal point", ".")}
    return f"{number:,}".translate(str.maketrans(marks))
