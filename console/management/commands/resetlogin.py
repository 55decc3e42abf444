import getpass
import logging
from typing import Any

from axes.utils import reset
from django.core.management.base import BaseCommand, CommandParser

from console.access.devices import forget_devices
from console.access.forms import user_named
from payments.refusals import Refused

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = (
        "For a lost phone: forgets a user's authenticator and recovery codes, ends their "
        "sessions and lifts their lock-outs."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        user = user_named(username.strip())
        if user is None:
            raise Refused(f"No user is called {username!r}. Look the name up under Users.")
        forget_devices(user)
        reset(username=user.username)
        logger.info("A login was reset.", extra={"user": user.username, "by": getpass.getuser()})
        self.stdout.write(f"{user.username} will set up a new authenticator at the next login.")
