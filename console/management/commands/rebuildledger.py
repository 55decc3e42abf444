import getpass
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from ledger import replay
from ledger.models import Checkpoint
from ledger.operators import rebuild
from payments.proposals import read_reason
from payments.refusals import Refused


class Command(BaseCommand):
    help = "Shows what recomputing the projections from the journals would change."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--apply", action="store_true", help="Do it. Needs --reason.")
        parser.add_argument("--reason", metavar="TEXT", help="Why, for the record.")

    def handle(self, *args: Any, apply: bool, reason: str | None, **options: Any) -> None:
        if apply != (reason is not None):
            raise Refused("--apply and --reason TEXT go together. Give both, or neither.")
        if reason is not None:
            lines = rebuild.rebuild(getpass.getuser(), read_reason(reason))
            summary = "The ledger was rebuilt. Run checkledger to confirm that all agrees."
        else:
            lines, checkpoint = rebuild.differences(), Checkpoint.objects.first()
            summary = "Nothing was changed. To rebuild, add --apply --reason TEXT."
            if not lines and not (checkpoint and replay.other_version(checkpoint)):
                summary = "A rebuild would change nothing."
        for line in lines:
            self.stdout.write(line)
        self.stderr.write(summary, style_func=str)
