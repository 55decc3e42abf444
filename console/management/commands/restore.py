import getpass
from datetime import datetime
from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandParser
from django.db import connection, connections, transaction
from django.urls import reverse
from psycopg import ClientCursor

from console.database.aliases import OWNER
from console.database.backups import Archiver
from console.typed import whole_number
from ledger import addresses, restores
from ledger.models import Checkpoint, Series
from payments.refusals import Refused

END_SESSIONS = "DELETE FROM django_session;"  # Their owners may have logged out since.


class Command(BaseCommand):
    help = "Loads a backup into an empty database, and guards against what it has forgotten."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        source = parser.add_mutually_exclusive_group(required=True)
        source.add_argument("file", nargs="?", type=Path, help="What `backup` wrote.")
        source.add_argument(
            "--in-place",
            action="store_true",
            help="Load nothing, and guard a database that other tools have brought back.",
        )
        parser.add_argument(
            "--skip-addresses",
            metavar="COUNT",
            help="More than the number of Bitcoin invoices made since the backup.",
        )

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        skipped = whole_number("--skip-addresses", options["skip_addresses"])
        if skipped is None or skipped > restores.MOST_SKIPPED:
            raise Refused(
                "The backup does not know the addresses issued since. Give --skip-addresses more "
                f"than the number of invoices made since, and at most {restores.MOST_SKIPPED:,}."
            )
        if file:
            load(file, skipped)
        else:
            guard_in_place(skipped)
        self.stdout.write(
            f"Restored, skipping {skipped:,} addresses. New Bitcoin invoices wait for a complete "
            f"poll. Refunds wait until an operator reconciles them at {reverse('admin:restores')}"
        )


def load(file: Path, skipped: int) -> None:
    archiver = Archiver()
    if archiver.tables:
        raise Refused(
            "The database already has tables, and a restore destroys nothing. Set SATDESK_HOME to "
            "a new folder, or DATABASE_URL and DATABASE_OWNER_URL to a new, empty database."
        )
    try:
        archiver.load(file, then=guards(archiver.made_at(file), skipped) + "ANALYZE;")
    except OSError as error:
        raise Refused(f"Cannot read {file}: {error.strerror}. Give a backup's path.") from error
    call_command("migrate", verbosity=0, interactive=False)


@transaction.atomic
def guard_in_place(skipped: int) -> None:
    with connection.cursor() as cursor:
        cursor.execute(guards(None, skipped))
    if checkpoint := Checkpoint.objects.first():  # A poller that is running would not do this.
        addresses.watch_past_issued(Series.objects.all(), checkpoint)


def guards(backed_up_at: datetime | None, skipped: int) -> str:
    connections[OWNER].ensure_connection()
    values = restores.mark_values(getpass.getuser(), backed_up_at, skipped)
    return ClientCursor(connections[OWNER].connection).mogrify(restores.MARK + END_SESSIONS, values)
