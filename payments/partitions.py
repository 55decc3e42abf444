"""Keeps the monthly partitions of the transitions table made a year ahead."""

from datetime import date
from functools import lru_cache

from django.db import DEFAULT_DB_ALIAS, connections
from django.utils import timezone


def make_partitions(using: str = DEFAULT_DB_ALIAS) -> None:
    with connections[using].cursor() as cursor:
        cursor.execute("SELECT make_partitions()")


def keep_partitions_ahead() -> None:
    """Make any missing months, at most once a day.

    Writers call this before their transaction: attaching a month waits for every open write to
    `invoices`, so two writers that did it inside theirs would deadlock.
    """
    _make_partitions_on(timezone.now().date())


@lru_cache(maxsize=1)
def _make_partitions_on(day: date) -> None:
    make_partitions()
