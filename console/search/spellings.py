"""Finds a base58 address whatever its letter case, with no index of its own to keep up."""

from django.db import connection
from django.db.models import Model

# Adds a letter at a time, in both cases, and keeps the beginnings that some address has.
SPELLINGS = """
WITH RECURSIVE spelled (start) AS (
    SELECT '' COLLATE "C"
    UNION
    SELECT longer FROM spelled, substr(%(text)s, length(start) + 1, 1) AS letter,
        unnest(ARRAY[start || letter, start || upper(letter COLLATE "C")]) AS longer
    WHERE starts_with((SELECT min({column}) FROM {table} WHERE {column} >= longer), longer)
)
SELECT start FROM spelled WHERE length(start) = length(%(text)s)
"""


def spellings(model: type[Model], column: str, lower_case: str) -> list[str]:
    """The ways in which values of an indexed column begin with this text."""
    with connection.cursor() as cursor:
        statement = SPELLINGS.format(table=model._meta.db_table, column=column)
        cursor.execute(statement, {"text": lower_case})
        return [start for (start,) in cursor.fetchall()]
