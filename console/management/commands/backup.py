from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from console.database.backups import Archiver
from payments.refusals import Refused


class Command(BaseCommand):
    help = "Writes the whole database to a new file. Satdesk can keep running meanwhile."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="It must not exist yet.")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            if file.exists():
                raise Refused(f"{file} exists, and a backup replaces nothing. Give a new name.")
            archiver = Archiver()
            if "restores" not in archiver.tables:
                raise Refused(
                    "The database has no Satdesk tables to back up. "
                    "Check SATDESK_HOME, or DATABASE_URL."
                )
            archiver.write(file)
        except OSError as error:
            raise Refused(f"Cannot write {file}: {error.strerror}. Give another path.") from error
        self.stdout.write(f"Wrote {file}, {file.stat().st_size:,} bytes.")
