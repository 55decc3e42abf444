from typing import Any

from django.core.management.commands import dbshell
from django.db import connections


class Command(dbshell.Command):
    def handle(self, **options: Any) -> None:
        # psql connects by itself, so nothing else would start the private cluster and keep it up.
        connections[options["database"]].ensure_connection()
        super().handle(**options)
