"""Ends the transaction of another poller that has stalled, so that its locks pass to this one."""

import logging
import threading
import time
from collections import Counter
from contextlib import suppress
from typing import Any

import psycopg
from django.db import connection

from ledger import lead

LOOK_SECONDS = 0.5
PATIENCE_LOOKS = 4

# Not idle_in_transaction_session_timeout: it does not run during a statement, such as one whose
# rows nobody reads, and it would cut off a slow poller for which nobody is waiting.
WAITING_ON_THEIR_POLLER = """
    SELECT pid, state_change FROM pg_stat_activity
    WHERE starts_with(application_name, %s)
      AND application_name <> current_setting('application_name')
      AND datname = current_database() AND usename = current_user
      AND backend_xid IS NOT NULL AND wait_event_type = 'Client'
"""
END_IF_WE_ARE_BLOCKED = """
    SELECT pg_terminate_backend(%s) WHERE EXISTS (
        SELECT FROM pg_stat_activity
        WHERE application_name = current_setting('application_name') AND wait_event_type = 'Lock'
    )
"""

logger = logging.getLogger(__name__)


class Watch:
    def __init__(self, session: psycopg.Connection[Any]) -> None:
        self._session = session
        self._looks: dict[tuple[int, object], int] = {}
        self._ended: Counter[int] = Counter()  # By the checkpoint's sequence number.

    def look(self) -> None:
        waiting = self._session.execute(WAITING_ON_THEIR_POLLER, [lead.PREFIX])
        self._looks = {wait: self._looks.get(wait, 0) + 1 for wait in waiting}
        for (pid, _), looks in self._looks.items():
            if looks > PATIENCE_LOOKS:
                self._end(pid, looks)

    def _end(self, pid: int, looks: int) -> None:
        [(sequence,)] = self._session.execute("SELECT max(sequence) FROM checkpoint")
        # Or two pollers on slow machines would cut each other off at every attempt at a long poll.
        patience = PATIENCE_LOOKS * 2 ** self._ended[sequence]
        if looks > patience and self._session.execute(END_IF_WE_ARE_BLOCKED, [pid]).rowcount:
            self._ended[sequence] += 1
            logger.warning("Another poller stalled in its transaction, which was rolled back.")


def watch_for_stalls() -> None:
    """In a thread, because the polling one is then waiting for the stalled poller's lock."""
    threading.Thread(target=_watch, args=[connection.get_connection_params()], daemon=True).start()


def _watch(params: dict[str, Any]) -> None:
    while True:
        time.sleep(LOOK_SECONDS)
        # Not through Django, which could restart a private cluster that the process is leaving.
        # The polling thread reports the database's troubles.
        with suppress(psycopg.Error), psycopg.connect(**params, autocommit=True) as session:
            watch = Watch(session)
            while True:
                watch.look()
                time.sleep(LOOK_SECONDS)
