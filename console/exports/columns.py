"""The kinds of column in a CSV file. Each makes a chunk's cells at once, which is far quicker."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

import orjson
from django.db.models import TextField
from django.db.models.functions import Cast
from django.utils import timezone

from payments import money
from payments.reasons import Reason

_SIGNS = "=+-@\uff1d\uff0b\uff0d\uff20"  # The last four are their full-width forms.
# Where a spreadsheet splits at semicolons or tabs, a cell can begin in the middle of ours.
_FORMULA = re.compile(rf"(?:^|(?<=[;\t\r\n]))(?=[\s\"]*[{re.escape(_SIGNS)}])")


class Column(NamedTuple):
    heading: str
    sources: Sequence[str | Cast]
    cells: Callable[..., Sequence[Any]]  # Takes the values of each source.


def plain(names: str) -> list[Column]:
    """Text or whole numbers, each under its field's name."""
    return [named(name, name) for name in names.split()]


def named(heading: str, field: str) -> Column:
    return Column(heading, [field], _harmless)


def time(field: str) -> Column:
    # Django takes longer to read a timestamp than to write the whole line.
    return Column(field, [Cast(field, TextField())], _times)


def _harmless(values: Sequence[Any]) -> Sequence[Any]:
    """With an apostrophe before any text that a spreadsheet would run."""
    text = "".join([value for value in values if isinstance(value, str)])
    if not any(sign in text for sign in _SIGNS):
        return values
    return [value and _FORMULA.sub("'", value) for value in values]


def _times(values: Sequence[str | None]) -> list[str | None]:
    zone = timezone.get_current_timezone()
    return [
        text and datetime.fromisoformat(text).astimezone(zone).isoformat(timespec="seconds")
        for text in values
    ]


def _major(amounts: Sequence[int | None], currencies: Sequence[str | None]) -> list[str | None]:
    return [
        None if amount is None or not currency else money.major(amount, currency)
        for amount, currency in zip(amounts, currencies, strict=True)
    ]


def _explanations(codes: Sequence[str], values: Sequence[str]) -> Sequence[str]:
    sentence = cache(lambda code, json: str(Reason(code, orjson.loads(json))))
    return _harmless(list(map(sentence, codes, values)))


AMOUNT_MAJOR = Column("amount_major", ["amount", "currency"], _major)
EXPLANATION = Column("explanation", ["reason", Cast("reason_values", TextField())], _explanations)
