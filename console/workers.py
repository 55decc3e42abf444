"""The processes that make up a running Satdesk."""

from django.conf import settings

from console.listener import Listener
from console.supervisor import Child, python_module, satdesk_command


def takes_bitcoin() -> bool:
    """False for a shop that has set up a provider, and neither a node nor a wallet."""
    has_provider = settings.STRIPE_WEBHOOK_SECRET or settings.BTCPAY_WEBHOOK_SECRET
    return bool(settings.BITCOIN_RPC_URL or settings.BITCOIN_DESCRIPTOR or not has_provider)


def workers(listener: Listener) -> list[Child]:
    env = {
        "ALLOWED_HOSTS": ",".join([*settings.ALLOWED_HOSTS, listener.host]),
        "DATABASE_OWNER_URL": "",  # Empty rather than unset, or `.env` would fill it in again.
    }
    descriptor = listener.socket.fileno()
    gunicorn = python_module(
        "gunicorn", "--config=python:console.webserver", f"--bind=fd://{descriptor}"
    )
    commands = ["pollnode", "sendoutbox"] if takes_bitcoin() else ["sendoutbox"]
    return [
        Child("gunicorn", gunicorn, env, pass_fds=[descriptor]),
        *(Child(command, satdesk_command(command), env) for command in commands),
    ]
