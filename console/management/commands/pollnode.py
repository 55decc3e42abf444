import getpass
import logging
import re
import signal
import sys
import time
from contextlib import suppress
from typing import Any, NamedTuple

from django.core.management.base import BaseCommand, CommandParser
from django.db import InterfaceError, OperationalError, connection

from console.database.failures import explain
from console.database.stalls import watch_for_stalls
from console.progress import catch_up_bar
from console.typed import whole_number
from ledger import config, holding, lead
from ledger.checkpoints import Rollback
from ledger.node.holds import Hold
from ledger.poll import Poller
from ledger.standby import Standby
from payments.proposals import MOST_REASON_CHARACTERS
from payments.refusals import Refused

IDLE_SECONDS = 0.25
HOLD_SECONDS = 1.0

logger = logging.getLogger(__name__)


class State(NamedTuple):
    name: str
    message: str  # Logged when the name changes.
    troubled: bool = True


class Command(BaseCommand):
    help = "Follows the node, recording payments and settling invoices."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--once",
            action="store_true",
            help="Catch up with chain and mempool, and exit: non-zero if it had to hold.",
        )
        parser.add_argument(
            "--rescan-from",
            metavar="HEIGHT",
            help="First look for missed payments in the blocks from this height on.",
        )
        parser.add_argument(
            "--accept-rollback",
            metavar="HASH",
            help="Follow a node that went back to less work. HASH is its tip. Needs --reason.",
        )
        parser.add_argument("--reason", metavar="TEXT", help="Why, for the record.")

    def handle(self, *args: Any, once: bool, **options: Any) -> None:
        rescan_from = whole_number("--rescan-from", options["rescan_from"])
        rollback = read_rollback(options["accept_rollback"], options["reason"])
        with catch_up_bar() as progress:
            poller = Poller(
                config.rpc(),
                config.descriptor(),
                progress=progress,
                rescan_from=rescan_from,
                rollback=rollback,
            )
            if once:
                catch_up(poller)
            else:
                urgent = rollback is not None or options["rescan_from"] is not None
                follow(poller, Standby(config.rpc(), urgent=urgent))


def read_rollback(block_hash: str | None, reason: str | None) -> Rollback | None:
    if block_hash is None and reason is None:
        return None
    block_hash, reason = (block_hash or "").strip().lower(), " ".join((reason or "").split())
    if not re.fullmatch("[0-9a-f]{64}", block_hash):
        raise Refused("--accept-rollback needs a block hash. Give the one that the hold names.")
    if not 0 < len(reason) <= MOST_REASON_CHARACTERS:
        raise Refused(
            f"--accept-rollback needs a --reason of 1 to {MOST_REASON_CHARACTERS:,} characters."
        )
    if not reason.isprintable():
        raise Refused("--reason has characters that cannot be shown. Give plain text in UTF-8.")
    return Rollback(block_hash, getpass.getuser(), reason)


def catch_up(poller: Poller) -> None:
    try:
        poller.catch_up()
    except Hold as hold:
        raise Refused(str(holding.explain(hold))) from None


def follow(poller: Poller, standby: Standby) -> None:
    """Poll until stopped. A poll is one transaction, so any moment is a clean one to stop at."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    reported = ""
    with suppress(KeyboardInterrupt):
        lead.enter()
        watch_for_stalls()
        while True:
            try:
                state = attempt(poller, standby)
            except (OperationalError, InterfaceError) as error:
                connection.close()
                poller.forget()
                cause = explain(error) or "The database is not answering."
                state = State("database", f"Holding. {cause}")
            if state.name != reported:
                logger.log(logging.WARNING if state.troubled else logging.INFO, state.message)
                reported = state.name
            time.sleep(HOLD_SECONDS if state.troubled else IDLE_SECONDS)


def attempt(poller: Poller, standby: Standby) -> State:
    try:
        if not standby.takes_the_lead():
            return State("standby", "Standing by: another poller leads.", troubled=False)
    except Hold as hold:
        message = f"Standing by, and unable to take over. {holding.explain(hold)}"
        return State(f"standby {hold.code}", message)
    try:
        poller.catch_up()
    except Hold as hold:
        lead.give_up()  # Another poller's node may be well.
        return State(hold.code, f"Holding. {holding.explain(hold)}")
    return State("following", "Following the node.", troubled=False)
