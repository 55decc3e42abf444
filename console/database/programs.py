"""Finds the machine's PostgreSQL programs and runs them, never as root."""

import os
import pwd
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from payments.refusals import Refused

OLDEST_VERSION = 15
# Where Debian, PostgreSQL's own RPMs and Homebrew keep each version, off the PATH.
VERSIONED_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql@*/bin",
    "usr/local/opt/postgresql@*/bin",
)


@dataclass(frozen=True, order=True)
class Programs:
    version: int
    folder: Path


def find_programs(version: int | None = None) -> Programs:
    """Return the newest installation, or the one of the major version that made a cluster."""
    installed = sorted(_installations("initdb", "postgres"))
    if not installed:
        raise Refused(
            "PostgreSQL's server programs are not installed. Install them "
            "(on Debian: apt-get install postgresql), or set DATABASE_URL."
        )
    if version is not None:
        installed = [programs for programs in installed if programs.version == version]
        if not installed:
            raise Refused(
                f"The private database was made by PostgreSQL {version}, which is no longer "
                "installed. Install that version again, or convert the data with pg_upgrade."
            )
    if installed[-1].version < OLDEST_VERSION:
        raise Refused(
            f"PostgreSQL {installed[-1].version} is too old. "
            f"Install version {OLDEST_VERSION} or later, or set DATABASE_URL."
        )
    return installed[-1]


def find_client(server_version: int) -> Path:
    """The folder of the oldest pg_dump that can read the server: a newer one writes newer SQL."""
    fit = [each for each in _installations("pg_dump", "pg_dump") if each.version >= server_version]
    if not fit:
        raise Refused(
            f"The client programs of PostgreSQL {server_version} are not installed. Install them "
            f"(on Debian: apt-get install postgresql-client-{server_version})."
        )
    return min(fit).folder


def _installations(sought: str, asked: str) -> Iterator[Programs]:
    """`sought` is the program to look for on the PATH, and `asked` tells its version."""
    folders = {folder for pattern in VERSIONED_FOLDERS for folder in Path("/").glob(pattern)}
    if on_path := shutil.which(sought):
        folders.add(Path(on_path).resolve().parent)
    if pg_config := shutil.which("pg_config"):
        folders.add(Path(_output_of(pg_config, "--bindir")))
    for folder in folders:
        # A client-only installation has the folder, but no server in it.
        if folder.is_absolute() and (
            version := re.search(r"\d+", _output_of(folder / asked, "--version"))
        ):
            yield Programs(int(version[0]), folder)


def _output_of(program: Path | str, option: str) -> str:
    with suppress(OSError):
        return subprocess.run([program, option], capture_output=True, text=True).stdout.strip()
    return ""


def cause_of(failed: subprocess.CompletedProcess[str]) -> str:
    """Its first line alone, because later ones may quote a row."""
    return failed.stderr.strip().partition("\n")[0] or f"exit status {failed.returncode}"


def server_account() -> pwd.struct_passwd | None:
    """Return the account that the server runs under, or None if that is simply ours."""
    if os.geteuid() != 0:
        return None
    try:
        return pwd.getpwnam("postgres")
    except KeyError:
        raise Refused(
            "PostgreSQL will not run as root, and there is no `postgres` account. "
            "Create that account, run Satdesk as an ordinary user, or set DATABASE_URL."
        ) from None


def run(
    *command: Path | str, cwd: Path, data: Path | None = None, stdin: str = ""
) -> subprocess.CompletedProcess[str]:
    """Run a program as the server's account, out of reach of the terminal's Ctrl-C."""
    identity: dict[str, Any] = {}
    if account := server_account():
        identity = {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}
    with subprocess.Popen(
        command,
        cwd=cwd,
        # The server has no use for our secrets, and must not obey a stray PGPORT.
        env={"PATH": os.defpath, "LC_ALL": "C", "TZ": "UTC", "PGDATA": str(data or "")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        errors="replace",
        start_new_session=True,
        **identity,
    ) as process:
        try:
            stdout, stderr = process.communicate(stdin)
        finally:
            # Even when interrupted: a half-started server could not yet be told to stop.
            process.wait()
    return subprocess.CompletedProcess(command, process.returncode, stdout, stderr)
