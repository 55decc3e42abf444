"""Tests run as the application's role on a real private cluster, and they really commit."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

import hypothesis
import psycopg
import pytest
from django.conf import settings
from django.core.management import call_command
from django.db import connections

from console.database.cluster import Cluster

pytest_plugins = [
    "tests.shop",
    "tests.staff",
    "tests.desk",
    "tests.browser",
    "tests.payments.providers.counter",
    "tests.payments.outbox.receivers",
    "tests.faults.servers",
    "tests.benchmarks.plans",
]

MANAGE_PY = Path(__file__).parent.parent / "manage.py"

TABLES_TO_EMPTY = """
    SELECT oid::regclass::text FROM pg_class
    WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p') AND NOT relispartition
      AND relname NOT IN ('django_migrations', 'django_content_type', 'auth_permission',
                          'auth_group', 'auth_group_permissions')
"""

hypothesis.settings.register_profile(
    "satdesk",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("satdesk")


@pytest.fixture(scope="session")
def cluster(django_db_blocker):
    """This process's own cluster, migrated."""
    with ExitStack() as cleanup:
        settings.SATDESK_HOME.mkdir(mode=0o700)
        cleanup.callback(shutil.rmtree, settings.SATDESK_HOME)
        cluster = cleanup.enter_context(Cluster(settings.SATDESK_HOME))
        cleanup.callback(cluster.stop)  # Django would hold it until the process exits.
        with django_db_blocker.unblock():
            call_command("migrate", verbosity=0)
            connections.close_all()
        yield cluster


@pytest.fixture
def db(cluster, django_db_blocker):
    """Access to an empty database. Replaces pytest-django's, which never commits."""
    cluster.start()  # The last test may have stopped it.
    with psycopg.connect(cluster.superuser_url) as superuser:
        # A replica's session fires no triggers, and only a superuser can ask for one.
        superuser.execute("SET session_replication_role = replica; SET lock_timeout = '30s'")
        tables = superuser.execute(TABLES_TO_EMPTY).fetchall()
        superuser.execute("; ".join(f"DELETE FROM {table}" for (table,) in tables))
    with django_db_blocker.unblock():
        yield
        connections.close_all()


@pytest.fixture
def _django_db_helper(db):
    """Sends pytest-django's `django_db` mark, `transactional_db` and `live_server` to our `db`."""


class Sql:
    """Autocommit connections that go round Django, one for each role, opened on first use."""

    def __init__(self, cluster, cleanup):
        self._cluster = cluster
        self._cleanup = cleanup

    @cached_property
    def app(self):
        return self._connect(self._cluster.app_url)

    @cached_property
    def owner(self):
        return self._connect(self._cluster.owner_url)

    @cached_property
    def superuser(self):
        return self._connect(self._cluster.superuser_url)

    def _connect(self, url):
        connection = psycopg.connect(url, autocommit=True)
        self._cleanup.callback(connection.close)
        return connection


@pytest.fixture
def sql(db, cluster):
    with ExitStack() as cleanup:
        yield Sql(cluster, cleanup)


class Satdesk:
    """Runs manage.py with the real settings, in an empty folder, on the test's database.

    `env`, here or in a call, adds to the environment. A value of None removes a variable.
    """

    def __init__(self, cwd, cleanup):
        self.cwd = cwd
        self.env = {}
        self._cleanup = cleanup

    def __call__(self, *arguments, input="", env=None, timeout=120):
        process = self.start(*arguments, env=env, stdin=subprocess.PIPE)
        stdout, stderr = process.communicate(input, timeout=timeout)
        return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)

    def start(self, *arguments, env=None, **options):
        """Return the running process, with its output in pipes unless `options` say otherwise."""
        variables = os.environ | {"DJANGO_SETTINGS_MODULE": None} | self.env | (env or {})
        streams = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
        }
        process = subprocess.Popen(
            [sys.executable, MANAGE_PY, *map(str, arguments)],
            cwd=self.cwd,
            env={name: str(value) for name, value in variables.items() if value is not None},
            text=True,
            **streams | options,
        )
        self._cleanup.enter_context(process)
        self._cleanup.callback(self._end, process)
        return process

    @staticmethod
    def _end(process):
        process.terminate()
        try:
            process.wait(timeout=60)
        finally:
            process.kill()


@pytest.fixture
def satdesk(db, tmp_path):
    with ExitStack() as cleanup:
        yield Satdesk(tmp_path, cleanup)
