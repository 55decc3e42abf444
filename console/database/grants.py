"""Gives the application's role its rights and no more.

The rules are read from the schema, so a migration that guards a table has also set its rights.
"""

from django.db import connections, transaction
from psycopg.sql import SQL, Composed, Identifier

from console.database.aliases import OWNER

RELATIONS = """
    SELECT relname, relkind, relispartition,
           ARRAY(SELECT tgname::text FROM pg_trigger WHERE tgrelid = pg_class.oid)
    FROM pg_class
    WHERE relnamespace = to_regnamespace(quote_ident(current_schema))
      AND pg_get_userbyid(relowner) = current_user
      AND relkind IN ('r', 'p', 'v', 'm', 'S')
"""

# A trigger fires without the right to its function, which would only allow attaching it elsewhere.
DEFINER_FUNCTIONS = """
    SELECT oid::regprocedure::text
    FROM pg_proc
    WHERE pronamespace = to_regnamespace(quote_ident(current_schema))
      AND pg_get_userbyid(proowner) = current_user
      AND prosecdef AND prorettype <> 'trigger'::regtype
"""


def rights_on(name: str, kind: str, is_partition: bool, triggers: list[str]) -> str | None:
    if is_partition:
        return None  # Rows go in and out through the parent.
    if kind == "S":
        return "USAGE, SELECT"
    if kind in ("v", "m") or name == "django_migrations":
        return "SELECT"
    if "append_only" in triggers:
        return "SELECT, INSERT"
    if "never_deleted" in triggers:
        return "SELECT, INSERT, UPDATE"
    return "SELECT, INSERT, UPDATE, DELETE"


def grant_application_rights() -> None:
    role = _ask("default", "current_user")
    if role == _ask(OWNER, "current_user"):
        return
    grantee = Identifier(role)
    schema = Identifier(_ask(OWNER, "current_schema"))
    statements: list[Composed] = [SQL("GRANT USAGE ON SCHEMA {} TO {}").format(schema, grantee)]
    # In one transaction, so that running workers never meet a right revoked and not yet regranted.
    with transaction.atomic(using=OWNER), connections[OWNER].cursor() as cursor:
        cursor.execute(RELATIONS)
        for name, kind, is_partition, triggers in cursor.fetchall():
            relation = Identifier(name)
            statements.append(SQL("REVOKE ALL ON {} FROM {}").format(relation, grantee))
            if rights := rights_on(name, kind, is_partition, triggers):
                statements.append(
                    SQL("GRANT {} ON {} TO {}").format(SQL(rights), relation, grantee)
                )
        cursor.execute(DEFINER_FUNCTIONS)
        for (signature,) in cursor.fetchall():
            # A backup carries no rights, and a function is made open to all.
            statements.append(SQL("REVOKE ALL ON ROUTINE {} FROM PUBLIC").format(SQL(signature)))
            statements.append(
                SQL("GRANT EXECUTE ON ROUTINE {} TO {}").format(SQL(signature), grantee)
            )
        cursor.execute(SQL("; ").join(statements).as_string())


def _ask(alias: str, expression: str) -> str:
    with connections[alias].cursor() as cursor:
        cursor.execute(f"SELECT {expression}")
        return str(cursor.fetchone()[0])
