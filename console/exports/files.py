"""Streams a listing as CSV, a chunk at a time."""

import codecs
import csv
import io
import logging
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime, tzinfo
from typing import Any, NamedTuple

from django.http import HttpRequest, StreamingHttpResponse
from django.utils import timezone, translation
from django.utils.http import content_disposition_header

from console.lists.paging import Listing
from payments import money
from payments.reasons import Reason

PERMISSION = "payments.export"

_SIGNS = "=+-@\N{FULLWIDTH EQUALS SIGN}\N{FULLWIDTH PLUS SIGN}"
_SIGNS += "\N{FULLWIDTH HYPHEN-MINUS}\N{FULLWIDTH COMMERCIAL AT}"
# Where a spreadsheet splits at semicolons or tabs, a cell can begin in the middle of ours.
_FORMULA = re.compile(rf"(?:^|(?<=[;\t\r\n]))(?=[\s\"]*[{re.escape(_SIGNS)}])")

logger = logging.getLogger(__name__)


class Worked(NamedTuple):
    """A column that is worked out from one or more fields."""

    fields: Sequence[str]
    work: Callable[..., object]


Columns = dict[str, str | Worked]  # By heading. Text names a field.


def plain(names: str) -> Columns:
    """Fields under their own names."""
    return {name: name for name in names.split()}


def in_major_units(amount_field: str) -> Worked:
    return Worked((amount_field, "currency"), _major)


EXPLANATION = Worked(("reason", "reason_values"), lambda *parts: str(Reason(*parts)))


class _Number(str):
    """Ours, and safe although it may begin with a minus sign."""


def _major(amount: int | None, currency: str | None) -> _Number | None:
    return _Number(money.major(amount, currency)) if amount is not None and currency else None


def download(
    request: HttpRequest, name: str, listing: Listing, columns: Columns
) -> StreamingHttpResponse:
    logger.info("%s exports %s", request.user, request.get_full_path())
    # The body is read after the middleware has put the viewer's zone and language away.
    body = _body(listing, columns, timezone.get_current_timezone(), translation.get_language())
    return StreamingHttpResponse(
        body,
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{name}.csv")},
    )


def as_text(cell: str) -> str:
    """With an apostrophe before anything that a spreadsheet would run."""
    return _FORMULA.sub("'", cell)


def _body(listing: Listing, columns: Columns, zone: tzinfo, language: str) -> Iterator[bytes]:
    yield codecs.BOM_UTF8 + _lines([columns])  # Without the mark, Excel guesses the encoding.
    needs = ([each] if isinstance(each, str) else each.fields for each in columns.values())
    fields = list(dict.fromkeys(field for need in needs for field in need))
    for chunk in listing.chunks(*fields):
        values = dict(zip(fields, zip(*chunk, strict=True), strict=False))
        with timezone.override(zone), translation.override(language):
            cells = [_cells(_worked(column, values), zone) for column in columns.values()]
        yield _lines(zip(*cells, strict=True))


def _worked(column: str | Worked, values: dict[str, Sequence[Any]]) -> Sequence[Any]:
    if isinstance(column, str):
        return values[column]
    return list(map(column.work, *(values[field] for field in column.fields)))


def _cells(column: Sequence[Any], zone: tzinfo) -> Sequence[Any]:
    """A whole column at once, because most have nothing in them to change."""
    kinds = set(map(type, column))
    if any(issubclass(kind, datetime) for kind in kinds):
        return [time and time.astimezone(zone).isoformat(timespec="seconds") for time in column]
    if str in kinds:
        together = "".join(filter(None, column))
        if any(sign in together for sign in _SIGNS):
            return [text and as_text(text) for text in column]
    return column


def _lines(rows: Iterable[Iterable[Any]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()
