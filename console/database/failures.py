"""Puts into words the database errors that an operator can mend."""

import psycopg
from psycopg import errors


def explain(error: BaseException) -> str | None:
    """Return the cause and the remedy in one line, or None if the error is a bug."""
    if not isinstance(error, psycopg.Error):
        # Django raises its own errors from the driver's, sometimes twice over.
        earlier = error.__cause__ or error.__context__
        return explain(earlier) if earlier else None

    cause = " ".join(str(error).partition("\n")[0].split()).rstrip(".")
    match error:
        case errors.UndefinedTable() | errors.UndefinedColumn():
            return f"The database is not up to date ({cause}). Run `satdesk migrate`."
        case errors.InsufficientPrivilege():
            return (
                f"The database role lacks a right ({cause}). "
                "Run `satdesk migrate` with DATABASE_OWNER_URL naming the database's owner."
            )
        case psycopg.OperationalError():
            return (
                f"Cannot use the database ({cause}). Check that PostgreSQL is running, "
                "and that DATABASE_URL and DATABASE_OWNER_URL, where set, are right."
            )
    return None
