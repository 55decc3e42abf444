"""The command line: Django's, with every expected failure told in one line."""

import gc
import io
import os
import signal
import sys
from importlib.metadata import version
from types import FrameType
from typing import NoReturn

import psycopg
from django import db
from django.core.management import execute_from_command_line

from console.database.failures import explain
from payments.refusals import Refused


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "console.settings")
    # A batch makes many objects and no cycles. By default a fifth of its time goes to looking.
    gc.set_threshold(200_000, 20, 20)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Results are printed after their commit, when the locale's encoding must not fail them.
        sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_DFL:  # Under nohup, SIGHUP stays ignored.
            signal.signal(number, _unwind)
    try:
        _run()
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except BrokenPipeError:
        # Python flushes standard output once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(128 + signal.SIGPIPE)


def _run() -> None:
    try:
        if sys.argv[1:] in (["--version"], ["version"]):  # Django would give its own.
            print(version("satdesk"))
        else:
            execute_from_command_line()
    except (Refused, db.Error, psycopg.Error) as error:
        line = str(error) if isinstance(error, Refused) else explain(error)
        if line is None or "--traceback" in sys.argv:
            raise
        sys.exit(" ".join(line.splitlines()))
    finally:
        sys.stdout.flush()


def _unwind(number: int, frame: FrameType | None) -> NoReturn:
    """Exit by way of `finally` and `atexit`, one of which stops the private cluster."""
    sys.exit(128 + number)


if __name__ == "__main__":
    main()
