"""The private cluster: started by the first process to need it, stopped by the last to leave.

Each user holds a shared lock on one file. The kernel thus keeps the count, and a process that is
killed cannot leave it wrong. A lock on a second file makes arrivals and departures take turns.
"""

import fcntl
import os
import pwd
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Self

from console.database.programs import run, server_account
from console.database.server import APP_ROLE, OWNER_ROLE, SUPERUSER, Server
from console.home import writing_in
from payments.refusals import Refused

# A socket's whole path must fit in `sun_path`, whose size depends on the platform.
MOST_HOME_BYTES = (107 if sys.platform == "linux" else 103) - len("/postgres/.s.PGSQL.5432")
# TMPDIR may be too long for a socket, or closed to the server's account.
TEMPORARY_FOLDER = Path("/tmp")


class Cluster:
    """One user's hold on the cluster in `home`. Making the object touches nothing."""

    def __init__(self, home: Path) -> None:
        self.home = home.resolve()
        self.server = Server(self.home / "postgres")
        self.app_url = self.server.url(APP_ROLE)
        self.owner_url = self.server.url(OWNER_ROLE)
        self.superuser_url = self.server.url(SUPERUSER)
        self._share: IO[bytes] | None = None

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.leave()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self.leave()

    def start(self) -> None:
        """Count as a user, and see that the server runs. Calling it again is cheap."""
        self._check_path()
        with writing_in(self.home), self._lock("turn", fcntl.LOCK_EX):
            if self._share is None:
                self._make_folder()
                self._share = self._lock("users", fcntl.LOCK_SH)
            self.server.start()

    def leave(self) -> None:
        """Cease to count as a user, and stop the server if no other remains."""
        share, self._share = self._share, None
        if share is None:
            return
        share.close()
        try:
            with (
                self._lock("turn", fcntl.LOCK_EX),
                self._lock("users", fcntl.LOCK_EX | fcntl.LOCK_NB),
            ):
                self.server.stop()
        except (BlockingIOError, FileNotFoundError):
            pass  # Others are still using it, or it was a throwaway and has gone.

    def stop(self) -> None:
        """Stop the server whoever is using it. The next to connect through Django restarts it."""
        with self._lock("turn", fcntl.LOCK_EX):
            self.server.stop()

    def _lock(self, name: str, operation: int) -> IO[bytes]:
        """Return a locked file. Closing it unlocks it, and no program that we run inherits it."""
        path = self.home / f"{name}.lock"
        file = os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "rb")
        try:
            fcntl.flock(file, operation)
        except BaseException:
            file.close()
            raise
        return file

    def _check_path(self) -> None:
        if len(os.fsencode(self.home)) > MOST_HOME_BYTES:
            raise Refused(
                f"{self.home} is too long a path for the database's socket. "
                f"Set SATDESK_HOME to one of at most {MOST_HOME_BYTES} bytes."
            )
        if "," in str(self.home):
            raise Refused(
                f"PostgreSQL would read {self.home} as a list of hosts. "
                "Set SATDESK_HOME to a path without a comma."
            )

    def _make_folder(self) -> None:
        account = server_account()
        self.server.folder.mkdir(mode=0o700, exist_ok=True)
        if account:
            self._admit(account)
        self.server.folder.chmod(0o700)

    def _admit(self, account: pwd.struct_passwd) -> None:
        """Let the server's account through the home. What lies above it is not ours to open."""
        if self.server.folder.stat().st_uid not in (0, account.pw_uid):
            raise Refused(
                f"The database in {self.home} belongs to another user. "
                "Run Satdesk as that user, or choose another SATDESK_HOME."
            )
        if run("test", "-x", self.home.parent, cwd=Path("/")).returncode != 0:
            raise Refused(
                f"The `{account.pw_name}` account, which runs the database, cannot reach "
                f"{self.home}. Set SATDESK_HOME to a folder that it can, such as /var/lib/satdesk."
            )
        self.home.chmod(self.home.stat().st_mode | stat.S_IXGRP | stat.S_IXOTH)
        os.chown(self.server.folder, account.pw_uid, account.pw_gid)


@contextmanager
def throwaway_cluster() -> Iterator[Cluster]:
    """Run a new cluster, then stop and delete it even if it still has users."""
    with (
        tempfile.TemporaryDirectory(prefix="satdesk-", dir=TEMPORARY_FOLDER) as home,
        Cluster(Path(home)) as cluster,
    ):
        try:
            yield cluster
        finally:
            cluster.stop()
