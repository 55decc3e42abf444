from contextlib import closing
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandParser
from django.db import connections

from console.listener import Listener, listen
from console.supervisor import Child, Supervisor, python_module, satdesk_command
from ledger import config

GUNICORN_OPTIONS = (
    "--workers=2",
    # A browser opens up to six connections ahead of need, and each holds a thread for seconds.
    "--threads=12",
    "--graceful-timeout=10",
    "--log-level=warning",
    "--no-control-socket",
)


class Command(BaseCommand):
    help = "Migrates, then runs the console and the poller until told to stop."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--bind",
            default="127.0.0.1:8000",
            metavar="HOST:PORT",
            help="Where the console listens (default: %(default)s). Port 0 takes any free one.",
        )

    def handle(self, *args: Any, bind: str, **options: Any) -> None:
        config.check()
        with closing(listen(bind)) as listener:
            str(settings.SECRET_KEY)  # Made now, so that a failure is a refusal and not a 500.
            call_command("migrate", verbosity=0, interactive=False)
            has_users = get_user_model().objects.exists()
            connections.close_all()
            with Supervisor(workers(listener)) as supervisor:
                if supervisor.run(until=listener.answers):
                    self.announce(listener, has_users)
                    supervisor.run()

    def announce(self, listener: Listener, has_users: bool) -> None:
        self.stdout.write(f"The console is at {listener.url}")
        self.stdout.flush()
        if not has_users:
            self.stderr.write(
                "Nobody can log in yet. Make the first login with `satdesk createsuperuser`.",
                style_func=self.style.WARNING,
            )


def workers(listener: Listener) -> list[Child]:
    env = {
        "ALLOWED_HOSTS": ",".join([*settings.ALLOWED_HOSTS, listener.host]),
        "DATABASE_OWNER_URL": "",  # Empty rather than unset, or `.env` would fill it in again.
    }
    descriptor = listener.socket.fileno()
    gunicorn = python_module(
        "gunicorn", f"--bind=fd://{descriptor}", *GUNICORN_OPTIONS, "console.wsgi"
    )
    return [
        Child("gunicorn", gunicorn, env, pass_fds=[descriptor]),
        Child("pollnode", satdesk_command("pollnode"), env),
    ]
