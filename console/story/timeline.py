"""Merges many tables into one timeline, and reads only the page that is asked for."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import F, Func, OrderBy, Q, QuerySet, TextChoices
from django.utils.translation import gettext_lazy as _

from console.story.entries import Entry


class Topic(TextChoices):
    STATUS = "status", _("Status")
    MONEY = "money", _("Money")
    STAFF = "staff", _("Staff")
    SHOP = "shop", _("Shop")


class Strand(NamedTuple):
    """One table's part in a timeline."""

    topic: Topic
    rows: QuerySet[Any]
    where: Q
    tell: Callable[[Any], Entry]
    time: str = "created_at"


class _Key(NamedTuple):
    at: datetime
    strand: int
    pk: int


class Timeline(NamedTuple):
    page: Page[Any]
    entries: list[tuple[datetime, Entry]]


def read(strands: Sequence[Strand], number: int, size: int, *, newest_first: bool) -> Timeline:
    """Rows of one transaction share a time, and keep the order of `strands`."""
    keys: list[_Key] = []
    loaded: list[dict[int, Any]] = []
    for index, (_topic, rows, where, _tell, time) in enumerate(strands):
        # By the bare column, PostgreSQL might walk the whole table in the order of time.
        order = (Func(time, function="COALESCE"), F("pk"))
        rows = rows.filter(where).order_by(*(OrderBy(by, descending=newest_first) for by in order))
        # One more than is needed tells whether there is another page, without a count.
        head = {row.pk: row for row in rows[: size + 1]}
        found = [(getattr(row, time), pk) for pk, row in head.items()]
        if number > 1 and len(head) > size:  # The rest are read whole only if they are shown.
            found += rows.values_list(time, "pk")[size + 1 : number * size + 1]
        keys += (_Key(at, index, pk) for at, pk in found)
        loaded.append(head)
    page = Paginator(sorted(keys, reverse=newest_first), size).get_page(number)
    for index, strand in enumerate(strands):
        shown = {key.pk for key in page if key.strand == index}
        loaded[index] |= strand.rows.in_bulk(shown.difference(loaded[index]))
    return Timeline(page, [(at, strands[i].tell(loaded[i][pk])) for at, i, pk in page])
