from datetime import datetime

from django.db import connection


def database_time() -> datetime:
    """Inside a transaction, the time of its start, which is the one that its rows get."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT now()")
        now: datetime = cursor.fetchone()[0]
    return now
