import os
import secrets
import time
from contextlib import closing
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandParser
from django.urls import reverse

from console.demo import stories
from console.demo.receiver import receiving_events
from console.demo.stage import LOGINS, Stage, hire_staff
from console.listener import Listener, add_bind_option, listen
from console.supervisor import Supervisor
from console.workers import workers
from ledger.regtest.chain import Chain
from ledger.regtest.node import RegtestNode
from payments.models import ApiKey, Invoice

BEAT_SECONDS = 4


class Command(BaseCommand):
    help = "The part of `demo` that runs on the throwaway database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add_bind_option(parser)

    def handle(self, *args: Any, bind: str, **options: Any) -> None:
        with closing(listen(bind)) as listener, RegtestNode(settings.SATDESK_HOME / "node") as node:
            # For this process, and for the workers.
            settings.BITCOIN_RPC_URL = os.environ["BITCOIN_RPC_URL"] = node.url
            chain = Chain(node)
            call_command("migrate", verbosity=0, interactive=False)
            with receiving_events(), Supervisor(workers(listener)) as supervisor:
                supervisor.run(until=lambda: True)  # They get ready while the stories are told.
                password = secrets.token_hex(6)
                hire_staff(password)
                stage = Stage(chain, listener.origin)
                stories.tell_of_bitcoin(stage)
                if supervisor.run(until=listener.answers):
                    stories.tell_of_providers(stage)
                    self.announce(listener, password)
                    keep_trading(stage, supervisor)

    def announce(self, listener: Listener, password: str) -> None:
        lines = [f"The console is at {listener.url}", "", "Logins:"]
        lines += [f"  {name:11}{password}" for name in LOGINS]
        lines += ["", f"API key: {ApiKey.issue('demo')}", "", "Stories, by order id:"]
        for order_id, pk in Invoice.objects.order_by("created_at").values_list("order_id", "id"):
            lines.append(f"  {order_id:24}{listener.origin}{reverse('admin:invoice', args=[pk])}")
        lines += [
            "",
            "Orders live-1, live-2 and so on are paid as you watch. Ctrl-C ends it all.",
        ]
        self.stdout.write("\n".join(lines))
        self.stdout.flush()


def keep_trading(stage: Stage, supervisor: Supervisor) -> None:
    for _ in stories.live_orders(stage):
        if not _wait(supervisor, BEAT_SECONDS):
            return


def _wait(supervisor: Supervisor, seconds: float) -> bool:
    end = time.monotonic() + seconds
    return supervisor.run(until=lambda: time.monotonic() >= end)
