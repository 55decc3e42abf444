"""More databases and PostgreSQL servers than the one that every test has."""

import os
import secrets
import shutil
import signal
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psycopg
import pytest
from django.db import connections

from console.database.aliases import databases
from console.database.cluster import TEMPORARY_FOLDER
from console.database.programs import find_programs, run, server_account
from console.database.server import APP_ROLE, OWNER_ROLE
from ledger.regtest.node import free_port
from tests.console.processes import children_of, eventually, is_alive

PASSWORD = "hunter2"
LOGINS = """
local all postgres trust
local replication postgres trust
host all all 127.0.0.1/32 scram-sha-256
"""


@contextmanager
def looking_at(env):
    """Point this process at the database that these variables give a command."""
    wanted = databases(
        url=env.get("DATABASE_URL", ""),
        owner_url=env.get("DATABASE_OWNER_URL", ""),
        home=Path(env.get("SATDESK_HOME", "")),
    )
    with pytest.MonkeyPatch.context() as patch:
        connections.close_all()
        for alias, given in wanted.items():
            # Without a home, Django neither starts the cluster nor keeps it running.
            changed = connections[alias].settings_dict | given | {"CLUSTER_HOME": None}
            patch.setattr(connections[alias], "settings_dict", changed)
        try:
            yield
        finally:
            connections.close_all()


def kill_server(data):
    """Kill all of a server's processes at once, as a power cut would."""
    leader = int((data / "postmaster.pid").read_text().split()[0])
    os.kill(leader, signal.SIGSTOP)  # So that it starts no more.
    family = [*children_of(leader), leader]
    for pid in family:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    eventually(lambda: not any(map(is_alive, family)))


@pytest.fixture
def new_database(db, cluster):
    """Makes a database, empty or as a copy of the test's, and gives the variables that name it."""

    def superuser(statement):
        cluster.start()
        url = cluster.superuser_url.replace("/satdesk?", "/postgres?")
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(statement)

    def new_database(template="template1"):
        name = f"other_{secrets.token_hex(4)}"
        connections.close_all()
        superuser(f"CREATE DATABASE {name} OWNER {OWNER_ROLE} TEMPLATE {template}")
        cleanup.callback(superuser, f"DROP DATABASE {name} WITH (FORCE)")
        urls = {"DATABASE_URL": cluster.app_url, "DATABASE_OWNER_URL": cluster.owner_url}
        return {key: url.replace("/satdesk?", f"/{name}?") for key, url in urls.items()}

    with ExitStack() as cleanup:
        yield new_database


class OwnServer:
    """A copy of a running server, which listens on loopback and asks for passwords."""

    def __init__(self, folder):
        self.folder, self.data, self.port = folder, folder / "data", free_port()
        self.socket_url = f"postgresql://postgres@/satdesk?host={folder}&port={self.port}"
        self._programs = find_programs().folder
        if account := server_account():
            shutil.chown(folder, account.pw_uid)

    def copy(self, url, *options):
        fast = ("--checkpoint=fast", "--no-sync", "--no-manifest")
        self._run("pg_basebackup", f"--dbname={url}", f"--pgdata={self.data}", *fast, *options)
        (self.data / "pg_hba.conf").write_text(LOGINS)
        listening = f"-h 127.0.0.1 -p {self.port} -k {self.folder}"
        self._run("pg_ctl", "start", "--log=server.log", f"--options={listening}")

    def ask(self, statement):
        with psycopg.connect(self.socket_url, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def promote(self):
        self._run("pg_ctl", "promote")

    def stop(self):
        run(self._programs / "pg_ctl", "stop", "--mode=immediate", cwd=self.folder, data=self.data)

    def _run(self, program, *arguments):
        result = run(self._programs / program, *arguments, cwd=self.folder, data=self.data)
        assert result.returncode == 0, result.stderr


def urls_of(*ports, database="satdesk"):
    hosts = ",".join(f"127.0.0.1:{port}" for port in ports)
    roles = {"DATABASE_URL": APP_ROLE, "DATABASE_OWNER_URL": OWNER_ROLE}
    return {
        key: f"postgresql://{role}:{PASSWORD}@{hosts}/{database}" for key, role in roles.items()
    }


@pytest.fixture
def new_server(db, cluster):
    """Makes a copy of the test's server, or a streaming standby of such a copy."""

    def new_server(standby_of=None):
        folder = cleanup.enter_context(tempfile.TemporaryDirectory(dir=TEMPORARY_FOLDER))
        server = OwnServer(Path(folder))
        cleanup.callback(server.stop)
        if standby_of:
            server.copy(standby_of.socket_url, "--write-recovery-conf")
        else:
            server.copy(cluster.superuser_url)
            for role in (APP_ROLE, OWNER_ROLE):
                server.ask(f"ALTER ROLE {role} PASSWORD '{PASSWORD}'")
        return server

    with ExitStack() as cleanup:
        yield new_server
