"""SQL for the triggers that migrations put on tables. Migrations that have shipped depend on it."""

from collections.abc import Sequence

# For functions made with `SET search_path FROM CURRENT`. With pg_temp last, a temporary table
# cannot stand in for a real one.
SAFE_SEARCH_PATH = (
    "SELECT set_config('search_path', quote_ident(current_schema) || ', pg_temp', true)"
)


def append_only(table: str) -> str:
    return (
        f"CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
        "EXECUTE FUNCTION refuse('it is a journal')"
    )


def never_deleted(table: str) -> str:
    return (
        f"CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON {table} "
        "EXECUTE FUNCTION refuse('its rows are kept for ever')"
    )


def frozen(table: str, *, always: Sequence[str], once_set: Sequence[str] = ()) -> str:
    """PostgreSQL evaluates the condition itself, so a lawful update calls no function."""
    changes = [f"NEW.{column} IS DISTINCT FROM OLD.{column}" for column in always]
    changes += [f"NEW.{c} IS DISTINCT FROM coalesce(OLD.{c}, NEW.{c})" for c in once_set]
    return (
        f"CREATE TRIGGER frozen BEFORE UPDATE ON {table} FOR EACH ROW "
        f"WHEN ({' OR '.join(changes)}) "
        f"EXECUTE FUNCTION refuse('these never change: {', '.join([*always, *once_set])}')"
    )
