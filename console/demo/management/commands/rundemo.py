import os
import secrets
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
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
from payments.refusals import Refused

BEAT_SECONDS = 4


class Command(BaseCommand):
    help = "The part of `demo` that runs on the throwaway database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add_bind_option(parser)

    def handle(self, *args: Any, bind: str, **options: Any) -> None:
        node = RegtestNode(settings.SATDESK_HOME / "node")
        # For this process, and for the workers.
        settings.BITCOIN_RPC_URL = os.environ["BITCOIN_RPC_URL"] = node.url
        try:
            with ExitStack() as cleanup:
                listener = cleanup.enter_context(closing(listen(bind)))
                # From here on a signal only asks us to stop, so the node is never left behind.
                supervisor = cleanup.enter_context(Supervisor(workers(listener)))
                cleanup.callback(node.kill)
                with ThreadPoolExecutor(1) as beside:
                    funding = beside.submit(_funded_chain, node)
                    call_command("migrate", verbosity=0, interactive=False)
                cleanup.enter_context(receiving_events())
                self.perform(funding.result(), listener, supervisor)
        except Refused as refusal:
            sys.exit(str(refusal))

    def perform(self, chain: Chain, listener: Listener, supervisor: Supervisor) -> None:
        if not _wait(supervisor, 0):  # The workers get ready while the stories are told.
            return
        password = secrets.token_hex(6)
        hire_staff(password)
        stage = Stage(chain, listener.origin)
        stories.tell_of_bitcoin(stage)
        if not supervisor.run(until=listener.answers):
            return
        stories.tell_of_providers(stage)
        self.announce(listener, password)
        for _ in stories.live_orders(stage):
            if not _wait(supervisor, BEAT_SECONDS):
                return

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


def _funded_chain(node: RegtestNode) -> Chain:
    node.start()
    return Chain(node)


def _wait(supervisor: Supervisor, seconds: float) -> bool:
    """Keep the workers running, and say whether to go on."""
    end = time.monotonic() + seconds
    return supervisor.run(until=lambda: time.monotonic() >= end)
