import logging
import signal
import time
from contextlib import closing
from threading import Event
from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from django.db import InterfaceError, OperationalError

from console.database.failures import explain
from payments.outbox.sender import Sender

RECONNECT_SECONDS = 1.0

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Delivers events to the shop's endpoints. Several can run at once."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--once", action="store_true", help="Try each delivery that is due, and exit."
        )

    def handle(self, *args: Any, once: bool, **options: Any) -> None:
        if not once:
            send_until_stopped()
            return
        with closing(Sender()) as sender:
            sender.send_due()
        self.stderr.write(
            f"{sender.outcomes[True]:,} delivered, {sender.outcomes[False]:,} failed.", str
        )


def send_until_stopped() -> None:
    stopping = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    reported = None
    while not stopping.is_set():
        try:
            with closing(Sender()) as sender:
                sender.send_until(stopping.is_set)
        except (OperationalError, InterfaceError) as error:
            trouble = explain(error) or "The database is not answering."
            if trouble != reported:
                logger.warning("Events are waiting. %s", trouble)
            reported = trouble
            time.sleep(RECONNECT_SECONDS)
