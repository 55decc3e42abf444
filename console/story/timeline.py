"""Merges many tables into one timeline, and reads only the page that is asked for."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import F, Q, QuerySet, TextChoices, Value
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
    time: F | Value = F("created_at")


class Timeline(NamedTuple):
    page: Page[Any]
    entries: list[tuple[datetime, Entry]]


def read(strands: Sequence[Strand], number: int, size: int, *, newest_first: bool) -> Timeline:
    """Rows of one transaction share a time, and keep the order of `strands`."""
    first, *others = (
        strand.rows.model.objects.filter(strand.where)
        .annotate(at=strand.time, strand=Value(index), key=F("pk"))
        .values_list("at", "strand", "key")
        for index, strand in enumerate(strands)
    )
    keys = first.union(*others, all=True).order_by("at", "strand", "key")
    # One key more than is needed tells whether there is another page, without a count.
    keys = (keys.reverse() if newest_first else keys)[: number * size + 1]
    page = Paginator(list(keys), size).get_page(number)
    rows = [
        strand.rows.in_bulk([key for _at, owner, key in page if owner == index])
        for index, strand in enumerate(strands)
    ]
    return Timeline(page, [(at, strands[index].tell(rows[index][key])) for at, index, key in page])
