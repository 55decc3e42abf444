"""Gunicorn's settings: `gunicorn --config python:console.webserver`."""

from typing import Any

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
