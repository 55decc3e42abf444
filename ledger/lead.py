"""Lets one poller lead while the others stand by.

The checkpoint's lock makes any number of pollers safe. The lead makes them calm: two that took
turns on different nodes would see a payment leave the mempool and return at every poll.
"""

import secrets
import socket
from datetime import timedelta

from django.db import connection

PREFIX = "satdesk poller "
SILENCE = timedelta(seconds=2)  # After which a leader can be replaced.

_OUR_NAME = "current_setting('application_name')"
_IS_ANOTHERS = f"""
    lead.name <> {_OUR_NAME} AND lead.name IN (SELECT application_name FROM pg_stat_activity)
"""
_TAKE = f"""
    INSERT INTO poller_lead AS lead (id, name, renewed_at) VALUES (1, {_OUR_NAME}, now())
    ON CONFLICT (id) DO UPDATE SET name = excluded.name, renewed_at = excluded.renewed_at
    WHERE NOT ({_IS_ANOTHERS}) OR lead.renewed_at <= now() - make_interval(secs => %s)
"""
_POLLERS = """
    SELECT DISTINCT application_name FROM pg_stat_activity
    WHERE starts_with(application_name, %s) AND datname = current_database()
"""


def enter() -> None:
    """Name this process's sessions, so that the others can tell at once when it has died."""
    name = f"{PREFIX}{secrets.token_hex(4)} {socket.gethostname()}"[:63]
    connection.close()
    connection.settings_dict["OPTIONS"]["application_name"] = name


def take(*, after: timedelta | None = None) -> bool:
    """Take or keep the lead if it is free, or if its holder has been silent for `after`."""
    return _count(_TAKE, None if after is None else after.total_seconds()) == 1


def give_up() -> None:
    _count(f"DELETE FROM poller_lead WHERE name = {_OUR_NAME}")


def is_anothers() -> bool:
    return _count(f"SELECT FROM poller_lead AS lead WHERE {_IS_ANOTHERS}") == 1


def count_pollers() -> int:
    return _count(_POLLERS, PREFIX)


def _count(statement: str, *values: str | float | None) -> int:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return int(cursor.rowcount)
