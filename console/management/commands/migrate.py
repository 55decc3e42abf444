from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from django.core.management.base import CommandParser
from django.core.management.commands import migrate
from django.db import connections

from console.access.roles import make_groups
from console.database.aliases import OWNER
from console.database.grants import grant_application_rights
from payments.partitions import make_partitions
from payments.refusals import Refused

MIGRATION_LOCK = int.from_bytes(b"migrate")


class Command(migrate.Command):
    help = "Creates or upgrades the database as its owner, with groups, grants and partitions."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(database=OWNER)

    def handle(self, *args: Any, **options: Any) -> None:
        if options["database"] != OWNER:
            raise Refused("Only the owner's role may migrate. Leave out --database.")
        with _migration_lock():
            super().handle(*args, **options)
            if options["plan"] or options["check_unapplied"] or options["prune"]:
                return
            grant_application_rights()
            # Migrating one app, or backwards, may leave out the tables that these fill.
            if not options["app_label"]:
                make_groups(using=OWNER)
                make_partitions(using=OWNER)


@contextmanager
def _migration_lock() -> Iterator[None]:
    """Wait for any other `migrate`. Closing the owner's connection releases the lock."""
    with closing(connections[OWNER]) as owner:
        with owner.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        with connections["default"].cursor() as cursor:
            # Each database has its own advisory locks, so this succeeds only in a different one.
            cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [MIGRATION_LOCK])
            if cursor.fetchone()[0]:
                raise Refused(
                    "DATABASE_URL and DATABASE_OWNER_URL lead to different databases. "
                    "Make them differ only in role and password."
                )
        yield
