"""What PostgreSQL says of itself, asked as the application's role."""

from typing import Any

from django.db import connection

ACTS_AS_OWNER = (
    "SELECT pg_has_role(relowner, 'MEMBER') FROM pg_class WHERE oid = 'invoices'::regclass"
)

EDITABLE_JOURNALS = """
    SELECT tgrelid::regclass::text FROM pg_trigger
    WHERE tgname = 'append_only' AND has_table_privilege(tgrelid, 'UPDATE, DELETE, TRUNCATE')
    ORDER BY 1
"""

DISABLED_TRIGGERS = """
    SELECT tgrelid::regclass::text, quote_ident(tgname) FROM pg_trigger
    WHERE tgenabled NOT IN ('O', 'A') AND pg_table_is_visible(tgrelid)
    ORDER BY 1, 2
"""

FIRST_MONTH_MISSING = """
    SELECT min(ahead) FROM generate_series(0, 1200) ahead
    WHERE NOT EXISTS (
        SELECT FROM pg_inherits WHERE inhrelid = to_regclass(
            'payment_status_transitions_' || to_char(now() + ahead * interval '1 month', 'YYYY_MM')
        )
    )
"""


def setting(name: str) -> str:
    return str(_rows("SELECT current_setting(%s)", name)[0][0])


def acts_as_owner() -> bool:
    """A superuser does too."""
    return bool(_rows(ACTS_AS_OWNER)[0][0])


def editable_journals() -> list[str]:
    return [table for (table,) in _rows(EDITABLE_JOURNALS)]


def disabled_triggers() -> list[tuple[str, str]]:
    return _rows(DISABLED_TRIGGERS)


def months_partitioned() -> int:
    """Without a gap, counting this one."""
    return int(_rows(FIRST_MONTH_MISSING)[0][0])


def _rows(query: str, *values: str) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall())
