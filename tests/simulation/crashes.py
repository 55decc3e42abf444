"""Ends the product's work just before any one of its statements, copies or commits."""

from contextlib import contextmanager
from unittest.mock import patch

import psycopg
from django.db import connection


class Crash(BaseException):
    """The process dies, so no `except Exception` may see it."""


class Fuse:
    left = None  # How many more calls go through. None for all.

    def before(self, call):
        def burning(subject, *arguments, **options):
            ours = subject.connection is connection.connection
            if ours and self.left is not None:
                self.left -= 1
                if self.left < 0:
                    self.left = None
                    connection.close()  # No handler gets to write anything more.
                    raise Crash
            return call(subject, *arguments, **options)

        return burning


@contextmanager
def fused():
    """It works below Django, whose `execute_wrapper` sees neither COPY nor COMMIT."""
    fuse = Fuse()
    with (
        patch.object(psycopg.Cursor, "execute", fuse.before(psycopg.Cursor.execute)),
        patch.object(psycopg.Cursor, "copy", fuse.before(psycopg.Cursor.copy)),
        patch.object(psycopg.Connection, "commit", fuse.before(psycopg.Connection.commit)),
    ):
        yield fuse
