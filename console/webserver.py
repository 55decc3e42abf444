"""Gunicorn's settings: `gunicorn --config python:console.webserver`."""

import gc
from importlib import import_module
from typing import Any

from django.conf import settings

from console.logs import OneLineFormatter

wsgi_app = "console.wsgi"
preload_app = True
workers = 2
threads = 12  # A browser opens up to six connections ahead of need, and each holds a thread.
graceful_timeout = 10
loglevel = "warning"
control_socket_disable = True


def on_starting(server: Any) -> None:
    for handler in server.log.error_log.handlers:
        handler.setFormatter(OneLineFormatter())


def when_ready(server: Any) -> None:
    """What is loaded now is shared by the workers, and no request pauses to collect it."""
    import_module(settings.ROOT_URLCONF)
    gc.freeze()
    gc.set_threshold(10_000)
