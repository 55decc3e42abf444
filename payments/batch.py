"""Set-based writes: one statement for any number of rows.

`bulk_create` spends most of its time in Python, and `bulk_update` cannot check for races. A row is
a mapping of column names to values, and every row of a batch has the same columns in one order.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

import orjson
from django.db import connection, models

Row = Mapping[str, object]


class LostRace(Exception):
    """Another writer changed a row after it was read. The transaction must not commit."""


def insert(model: type[models.Model], rows: Iterable[Row]) -> None:
    """PostgreSQL stores each row while the next is being made, so making one must run no query."""
    rows = iter(rows)
    if (first := next(rows, None)) is None:
        return
    statement = f"COPY {model._meta.db_table} ({_columns(first)}) FROM STDIN"
    with (
        connection.wrap_database_errors,
        connection.cursor() as cursor,
        cursor.copy(statement) as copy,
    ):
        for row in chain([first], rows):
            copy.write_row(tuple(row.values()))


def insert_unknown(model: type[models.Model], rows: Sequence[Row]) -> None:
    """Leaves out the rows whose key is there already."""
    if rows:
        table, columns = model._meta.db_table, _columns(rows[0])
        _execute(
            f"INSERT INTO {table} ({columns}) SELECT {columns} "
            f"FROM json_populate_recordset(NULL::{table}, %s) ON CONFLICT DO NOTHING",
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


def _columns(row: Row) -> str:
    return ", ".join(f'"{column}"' for column in row)


def _execute(statement: str, rows: Sequence[Row]) -> int:
    with connection.cursor() as cursor:
        cursor.execute(statement, [orjson.dumps(rows).decode()])
        return int(cursor.rowcount)
