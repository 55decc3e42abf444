from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from payments.outbox.endpoints import add_endpoint


class Command(BaseCommand):
    help = "Sends all later events to a URL of the shop's, and prints the secret that signs them."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("url", metavar="URL")

    def handle(self, *args: Any, url: str, **options: Any) -> None:
        endpoint = add_endpoint(url)
        self.stdout.write(endpoint.secret)
        self.stderr.write(
            f"Events now go to {endpoint}. Keep this secret: it is not shown again.", str
        )
