import os
import secrets
import sys
from contextlib import chdir
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from console.database.cluster import Cluster, throwaway_cluster
from console.demo import MARKER
from console.listener import add_bind_option
from console.supervisor import Child, Supervisor, python_module, running
from ledger.regtest.node import find_bitcoind
from ledger.regtest.wallets import DESCRIPTOR

# Only these reach the demo, so no setting of the user's can, whatever settings are added later.
INHERITED = ("ALLOWED_HOSTS", "HOME", "LANG", "LC_ALL", "LD_LIBRARY_PATH", "PATH", "PYTHONPATH")


class Command(BaseCommand):
    help = "Runs Satdesk on a throwaway database and a regtest node, with payments to look at."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add_bind_option(parser)

    def handle(self, *args: Any, bind: str, **options: Any) -> None:
        bitcoind = Path(find_bitcoind()).absolute()
        for name in os.environ.keys() - INHERITED:
            del os.environ[name]
        self.stderr.write("Starting a throwaway database and a regtest node.", str)
        # The supervisor comes first, so that a second Ctrl-C cannot cut the tidying short.
        with Supervisor([]) as supervisor, throwaway_cluster() as cluster:
            (cluster.home / MARKER).touch()
            # Not through console.cli, which makes a signal an exception that an import can swallow.
            command = python_module("django", "rundemo", f"--bind={bind}")
            demo = Child("demo", command, environment(cluster, bitcoind), grace_seconds=120)
            with chdir(cluster.home), running(demo) as process:  # Away from the user's `.env`.
                ended_by_itself = supervisor.run(until=lambda: process.poll() is not None)
        if ended_by_itself and process.returncode:
            sys.exit(1)


def environment(cluster: Cluster, bitcoind: Path) -> dict[str, str]:
    return {
        "DJANGO_SETTINGS_MODULE": "console.demo.settings",
        "SATDESK_HOME": str(cluster.home),
        # Named outright, since a worker would revive a private cluster that we had just deleted.
        "DATABASE_URL": cluster.app_url,
        "DATABASE_OWNER_URL": cluster.owner_url,
        "BITCOIND": str(bitcoind),
        "BITCOIN_DESCRIPTOR": DESCRIPTOR,
        "SECRET_KEY": secrets.token_urlsafe(50),
        "STRIPE_WEBHOOK_SECRET": f"whsec_{secrets.token_hex(16)}",
        "BTCPAY_WEBHOOK_SECRET": secrets.token_hex(16),
    }
