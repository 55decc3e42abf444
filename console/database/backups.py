"""Writes and loads backups with PostgreSQL's own programs, as the database's owner."""

import os
import re
import subprocess
import tempfile
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from django.db import connections
from psycopg.conninfo import make_conninfo

from console.database.aliases import OWNER
from console.database.programs import cause_of, find_client
from console.home import sync_folder
from payments.refusals import Refused

TABLES = """
    SELECT relname FROM pg_class
    WHERE relnamespace = to_regnamespace(quote_ident(current_schema)) AND relkind IN ('r', 'p')
"""
WITHOUT_ROLES = ("--no-owner", "--no-privileges", "--no-tablespaces")  # `migrate` grants anew.


class Archiver:
    def __init__(self) -> None:
        owner = connections[OWNER]
        with owner.cursor() as cursor:
            cursor.execute("SELECT current_schema, quote_ident(current_schema)")
            self._schema, self._quoted_schema = cursor.fetchone()
            cursor.execute(TABLES)
            self.tables = {name for (name,) in cursor}
        self._programs = find_client(owner.connection.info.server_version // 10_000)
        given = {name: owner.settings_dict[name.upper()] for name in ("user", "host", "port")}
        given |= {"dbname": owner.settings_dict["NAME"], **owner.settings_dict["OPTIONS"]}
        # Anyone on the machine can read a program's arguments.
        password = given.pop("password", owner.settings_dict["PASSWORD"])
        self._env = os.environ | {"TZ": "UTC", "LC_ALL": "C"}
        self._env |= {"PGPASSWORD": password} if password else {}
        conninfo = make_conninfo(**{name: value for name, value in given.items() if value != ""})
        self._database = ("--no-password", f"--dbname={conninfo}")

    def write(self, path: Path) -> None:
        """The file appears whole or not at all, replaces nothing, and is its owner's alone."""
        with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".satdesk-") as draft:
            options = ("--format=custom", f"--schema={self._quoted_schema}", *self._database)
            _check("The backup failed", self._run("pg_dump", *options, stdout=draft))
            os.fsync(draft.fileno())
            path.hardlink_to(draft.name)
        sync_folder(path.parent)

    def made_at(self, path: Path) -> datetime:
        """Refuses a file that is not one of our backups."""
        with path.open("rb") as file:
            listing = self._run("pg_restore", "--list", stdin=file, stdout=subprocess.PIPE)
        _check(f"{path} is not a backup that can be read", listing)
        made = re.search(r"Archive created at (\S+ \S+)", listing.stdout)
        if not made or f" TABLE DATA {self._schema} restores " not in listing.stdout:
            raise Refused(
                f"{path} holds no Satdesk database in the schema {self._schema}. "
                "Give a file that `satdesk backup` wrote, and use the schema that it came from."
            )
        return datetime.fromisoformat(made[1]).replace(tzinfo=UTC)

    def load(self, path: Path, then: str) -> None:
        """Load the backup and run the SQL `then`, in one transaction. It drops nothing."""
        command = [str(self._programs / "psql"), "--no-psqlrc", "--set=ON_ERROR_STOP=1"]
        with (
            path.open("rb") as file,
            subprocess.Popen(
                [*command, *self._database],
                env=self._env,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
            ) as psql,
        ):
            with suppress(BrokenPipeError):  # Its own message says more.
                print("BEGIN;", file=psql.stdin, flush=True)
            options = ("--file=-", f"--schema={self._schema}", *WITHOUT_ROLES)
            script = self._run("pg_restore", *options, stdin=file, stdout=psql.stdin)
            ending = f"SET search_path = {self._quoted_schema}; {then} COMMIT; \n"
            _, errors = psql.communicate("" if script.returncode else ending)
        loaded = subprocess.CompletedProcess(command, psql.returncode, "", errors)
        # When one of the two fails, so may the other. Only a broken pipe leaves no message.
        _check("Nothing was restored", script if script.returncode > 0 else loaded)
        _check("Nothing was restored", script)

    def _run(
        self, program: str, *arguments: str, **streams: Any
    ) -> subprocess.CompletedProcess[str]:
        command = [str(self._programs / program), *arguments]
        return subprocess.run(
            command, env=self._env, stderr=subprocess.PIPE, errors="replace", **streams
        )


def _check(failure: str, result: subprocess.CompletedProcess[str]) -> None:
    if result.returncode != 0:
        raise Refused(f"{failure} ({cause_of(result)}). Mend that, and try again.")
