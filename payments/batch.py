"""Set-based writes: one statement for any number of rows.

`bulk_create` spends most of its time in Python and `bulk_update` cannot check for races, so rows
travel as one JSON document that PostgreSQL casts to the table's own row type. A row is a mapping
of column names to values, and every row of a batch has the same columns.
"""

from collections.abc import Mapping, Sequence

import orjson
from django.db import connection, models

Row = Mapping[str, object]


class LostRace(Exception):
    """Another writer changed a row after it was read. The transaction must not commit."""


def insert(model: type[models.Model], rows: Sequence[Row], *, skip_known: bool = False) -> None:
    if not rows:
        return
    table, columns = model._meta.db_table, ", ".join(f'"{column}"' for column in rows[0])
    _execute(
        f"INSERT INTO {table} ({columns}) SELECT {columns} "
        f"FROM json_populate_recordset(NULL::{table}, %s) "
        f"{'ON CONFLICT DO NOTHING' if skip_known else ''}",
        rows,
    )


def update(model: type[models.Model], rows: Sequence[Row], *, where: str = "true") -> None:
    """Update rows by primary key, each only if it meets `where`, which can name `old` and `new`."""
    if not rows:
        return
    table, key = model._meta.db_table, model._meta.pk.column
    assignments = ", ".join(f'"{column}" = new."{column}"' for column in rows[0] if column != key)
    count = _execute(
        f"UPDATE {table} AS old SET {assignments} "
        f"FROM json_populate_recordset(NULL::{table}, %s) AS new "
        f"WHERE old.{key} = new.{key} AND {where}",
        rows,
    )
    if count != len(rows):
        raise LostRace(f"{len(rows) - count} of {len(rows)} rows of {table} changed meanwhile.")


def _execute(statement: str, rows: Sequence[Row]) -> int:
    with connection.cursor() as cursor:
        cursor.execute(statement, [orjson.dumps(rows).decode()])
        return int(cursor.rowcount)
