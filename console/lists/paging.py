"""Pages that begin at a row and not at a number, so the last costs no more than the first."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError
from django.db.models import Field, Func, QuerySet, TextField, Value
from django.db.models.functions import Cast
from django.db.models.lookups import GreaterThan, LessThan
from django.utils.translation import gettext as _

PAGE = 50
CHUNK = 2_000

_TIME = "%Y%m%dT%H%M%S.%fZ"


class Place(NamedTuple):
    """A row's place in a list. One poll writes many rows at one time, so the key breaks ties."""

    time: datetime
    key: str | int

    @property
    def text(self) -> str:
        return f"{self.time.astimezone(UTC):{_TIME}}-{self.key}"

    @classmethod
    def read(cls, text: str, key_type: type[str] | type[int]) -> "Place":
        time, _dash, key = text.partition("-")
        try:
            if re.fullmatch(r"[\w:]{1,100}", key):
                return cls(datetime.strptime(time, _TIME).replace(tzinfo=UTC), key_type(key))
        except ValueError:
            pass
        raise ValidationError(_("The link to this page is damaged. Start from the first page."))


class Page(NamedTuple):
    rows: Sequence[Any]
    first: Place | None  # Set only if there are rows before it.
    last: Place | None  # Set only if there are rows after it.


class Listing(NamedTuple):
    """Rows in the order of a time column, which an index must share with the key."""

    rows: QuerySet[Any]
    time: str
    newest_first: bool

    def page(self, *, after: Place | None = None, before: Place | None = None) -> Page:
        found = list(self._beyond(before or after, backwards=bool(before))[: PAGE + 1])
        rows, more = found[:PAGE], len(found) > PAGE
        if before:
            if not more:  # The first page is always a full one.
                return self.page()
            rows.reverse()
        return Page(
            rows,
            first=self._place(rows[0]) if rows and (before or after) else None,
            last=self._place(rows[-1]) if more else None,
        )

    def chunks(self, *fields: Any) -> Iterator[list[tuple[Any, ...]]]:
        """All the rows' values, each row followed by its place. No transaction is held open."""
        place, time = None, Cast(self.time, TextField())  # Only the last row's is parsed.
        while chunk := list(self._beyond(place).values_list(*fields, time, "pk")[:CHUNK]):
            yield chunk
            place = Place(datetime.fromisoformat(chunk[-1][-2]), chunk[-1][-1])

    def _place(self, row: Any) -> Place:
        return Place(getattr(row, self.time), row.pk)

    def _beyond(self, place: Place | None, *, backwards: bool = False) -> QuerySet[Any]:
        descending = self.newest_first != backwards
        sign, beyond, bound = ("-", LessThan, "lte") if descending else ("", GreaterThan, "gte")
        rows = self.rows.order_by(f"{sign}{self.time}", f"{sign}pk")
        if place is None:
            return rows
        return rows.filter(
            beyond(_row(self.time, "pk"), _row(Value(place.time), Value(place.key))),
            # Implied by the comparison of rows, but only this rules partitions out.
            **{f"{self.time}__{bound}": place.time},
        )


def _row(*parts: str | Value) -> Func:
    return Func(*parts, function="ROW", output_field=Field())
