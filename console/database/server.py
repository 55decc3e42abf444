"""One PostgreSQL server in one folder. Callers take turns: see `cluster`."""

import os
import secrets
import shlex
import shutil
import subprocess
import time
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

from psycopg.pq import PGconn, Ping

from console.database.programs import cause_of, find_programs, run
from console.home import sync_folder
from payments.refusals import Refused

DATABASE = "satdesk"
SUPERUSER = "postgres"
OWNER_ROLE = "satdesk_owner"
APP_ROLE = "satdesk_app"
PORT = 5432  # Only a part of the socket's file name: nothing listens on the network.
PATIENCE_SECONDS = 600  # Recovery after a power cut may replay all of max_wal_size.
START_ATTEMPTS = 10

BOOTSTRAP = f"""\
CREATE ROLE {OWNER_ROLE} LOGIN
CREATE ROLE {APP_ROLE} LOGIN
CREATE DATABASE {DATABASE} OWNER {OWNER_ROLE}
"""

# Given at each start rather than saved, so that existing clusters follow new releases.
SETTINGS = {
    "listen_addresses": "",
    "port": PORT,
    "fsync": "on",
    "shared_buffers": "256MB",
    "work_mem": "16MB",
    "maintenance_work_mem": "128MB",
    "max_wal_size": "2GB",
    "jit": "off",
    "log_checkpoints": "off",
}


class Server:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.data = folder / "data"
        self.log = folder / "server.log"

    def url(self, role: str) -> str:
        return f"postgresql://{role}@/{DATABASE}?host={quote(os.fsencode(self.folder))}&port={PORT}"

    def start(self) -> None:
        """Return once the server takes connections, creating and launching it if need be."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        attempts = 0
        while (state := self._ping()) != Ping.OK:
            if attempts == START_ATTEMPTS or time.monotonic() > deadline:
                raise Refused(f"The private database did not start. See {self.log} for why.")
            # A server that rejects us is already recovering or shutting down: wait for that.
            if state != Ping.REJECT:
                attempts += 1
                if self._launch():
                    continue
            # After a crash, a launch fails until the old server's processes have all gone.
            time.sleep(0.5)

    def stop(self) -> None:
        # Ask the socket first: the process id left by a crash may since have gone to a stranger.
        if self._ping() in (Ping.OK, Ping.REJECT):
            self._pg_ctl("stop", "--mode=fast")

    def _ping(self) -> Ping:
        return Ping(PGconn.ping(f"{self.url(APP_ROLE)}&connect_timeout=10".encode()))

    def _launch(self) -> bool:
        if not self.data.exists():
            self._create()
        quoted_folder = '"{}"'.format(str(self.folder).replace('"', '""'))
        settings = SETTINGS | {"unix_socket_directories": quoted_folder}
        options = shlex.join(f"--{name}={value}" for name, value in settings.items())
        return self._pg_ctl("start", "--log", self.log.name, "--options", options)

    def _pg_ctl(self, *arguments: str) -> bool:
        pg_ctl, timeout = self._programs / "pg_ctl", f"--timeout={PATIENCE_SECONDS}"
        return run(pg_ctl, *arguments, timeout, cwd=self.folder, data=self.data).returncode == 0

    @cached_property
    def _programs(self) -> Path:
        made_by = int((self.data / "PG_VERSION").read_text()) if self.data.exists() else None
        return find_programs(made_by).folder

    def _create(self) -> None:
        """Build the data folder under another name, so that it exists whole or not at all."""
        for abandoned in self.folder.glob("draft-*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        draft = self.folder / f"draft-{secrets.token_hex(4)}"
        # Trust is safe here: only the server's account and root can enter the socket's folder.
        initdb = ("--auth=trust", f"--username={SUPERUSER}", "--encoding=UTF8", "--data-checksums")
        _check(run(self._programs / "initdb", *initdb, cwd=self.folder, data=draft))
        single_user = (self._programs / "postgres", "--single", "--exit_on_error=on", "postgres")
        _check(run(*single_user, cwd=self.folder, data=draft, stdin=BOOTSTRAP))
        draft.rename(self.data)
        # Were a power cut to undo the renaming, the data would be taken for an abandoned draft.
        sync_folder(self.folder)


def _check(result: subprocess.CompletedProcess[str]) -> None:
    if result.returncode != 0:
        raise Refused(
            f"Cannot create the private database ({cause_of(result)}). "
            "Mend that, choose another SATDESK_HOME, or set DATABASE_URL."
        )
