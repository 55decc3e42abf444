from contextlib import closing
from typing import Any

from django import db
from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandParser

from console.listener import Listener, add_bind_option, listen
from console.monitoring.wallet import first_addresses, series_is_known
from console.supervisor import Supervisor
from console.workers import takes_bitcoin, workers
from ledger import config
from ledger.models import Checkpoint
from payments.proposals import thresholds


class Command(BaseCommand):
    help = "Migrates, then runs the console, the poller and the outbox until told to stop."

    def add_arguments(self, parser: CommandParser) -> None:
        add_bind_option(parser)

    def handle(self, *args: Any, bind: str, **options: Any) -> None:
        if takes_bitcoin():
            config.check()
        thresholds()  # Refused now, rather than at an operator's first correction.
        with closing(listen(bind)) as listener:
            str(settings.SECRET_KEY)  # Made now, so that a failure is a refusal and not a 500.
            call_command("migrate", verbosity=0, interactive=False)
            has_users = User.objects.exists()
            wallet_is_new = takes_bitcoin() and not series_is_known()
            db.connections.close_all()
            with Supervisor(workers(listener)) as supervisor:
                if supervisor.run(until=listener.answers):
                    self.announce(listener, has_users)
                if wallet_is_new:
                    supervisor.run(until=self.show_first_addresses)
                    db.connections.close_all()
                supervisor.run()

    def announce(self, listener: Listener, has_users: bool) -> None:
        url = f"{settings.SATDESK_URL}/admin/" if settings.SATDESK_URL else listener.url
        self.stdout.write(f"The console is at {url}")
        self.stdout.flush()
        if settings.SATDESK_URL:
            self.tell(f"The proxy should pass requests to {listener.host}:{listener.port}.")
        elif not listener.is_loopback:
            self.tell(
                "Other machines can reach the console over plain HTTP, which shows passwords to "
                "the network. Put an HTTPS proxy in front, and set SATDESK_URL."
            )
        if not has_users:
            self.tell(
                "Nobody can log in yet. In another terminal, in this folder and with the same "
                "settings, make the first login with `satdesk createsuperuser`."
            )

    def show_first_addresses(self) -> bool:
        """Say whether they could be shown: their spelling waits on the node naming its network."""
        try:
            if not series_is_known():
                return False
            network = Checkpoint.objects.get().network
        except db.Error:  # The workers report it, and outlive it.
            db.connection.close()
            return False
        self.tell(f"This wallet is new to Satdesk. {first_addresses(network)}")
        return True

    def tell(self, advice: str) -> None:
        self.stderr.write(advice, style_func=self.style.WARNING)
