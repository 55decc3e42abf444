"""Locks on things that may have no row yet, each held until the transaction ends.

Every writer locks in one order, so that none deadlock: idempotency keys, the checkpoint,
providers' payments, invoices by id, orders, and then cases.
"""

from collections.abc import Iterable
from typing import NamedTuple
from zlib import crc32

from django.db import connection


class Kind(NamedTuple):
    name: bytes  # Four letters.
    slots: int  # Keys share these, because PostgreSQL has room for only a few thousand locks.


IDEMPOTENCY_KEYS = Kind(b"idem", 2**31)  # A transaction has one for each waiting request.
PAYMENTS = Kind(b"prov", 4_096)
ORDERS = Kind(b"ordr", 32)


def take(kind: Kind, keys: Iterable[str]) -> None:
    if slots := sorted({crc32(key.encode()) % kind.slots for key in keys}):
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT pg_advisory_xact_lock(%s, slot) FROM unnest(%s::int[]) AS slot",
                [int.from_bytes(kind.name), slots],
            )
