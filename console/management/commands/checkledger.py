from typing import Any

from django.core.management.base import BaseCommand

from ledger import audit, config
from payments.refusals import Refused


class Command(BaseCommand):
    help = "Replays the journals against the projections, and checks blocks with the node."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        count = 0
        for fault in audit.faults(config.rpc()):
            self.stdout.write(fault)
            count += 1
        if count:
            raise Refused(f"The check failed. Look into the faults that it listed: {count:,}.")
        self.stdout.write("The journals, the projections and the node agree.")
