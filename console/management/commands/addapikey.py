from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from django.db import IntegrityError

from payments.models import ApiKey
from payments.refusals import Refused

MOST_NAME_CHARACTERS = 100


class Command(BaseCommand):
    help = "Makes a key for the API, and prints it."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME", help="Who uses it. Histories show this.")
        parser.add_argument(
            "--read-only", action="store_true", help="It cannot create or cancel invoices."
        )

    def handle(self, *args: Any, name: str, read_only: bool, **options: Any) -> None:
        name = " ".join(name.split())
        if not (0 < len(name) <= MOST_NAME_CHARACTERS and name.isprintable()):
            raise Refused(
                f"A key's name is 1 to {MOST_NAME_CHARACTERS} printable characters. "
                "Give one such as webshop."
            )
        try:
            self.stdout.write(ApiKey.issue(name, read_only=read_only))
        except IntegrityError:
            raise Refused(
                f"There is already a key named {name!r}. "
                "Choose another name, or revoke that key in the console."
            ) from None
        self.stderr.write("Keep this key: it is not shown again.", str)
