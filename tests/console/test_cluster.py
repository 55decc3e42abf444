import os
import pwd
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest
from django.contrib.auth.models import User
from django.db import connection

from console.database import programs
from console.database.cluster import TEMPORARY_FOLDER, Cluster, throwaway_cluster
from payments.refusals import Refused
from tests.console.processes import eventually, is_alive

HOLD_UNTIL_KILLED = """
import pathlib, sys, time
from console.database.cluster import Cluster
with Cluster(pathlib.Path(sys.argv[1])):
    print("holding", flush=True)
    time.sleep(600)
"""


@pytest.fixture
def home():
    with tempfile.TemporaryDirectory(prefix="satdesk-", dir=TEMPORARY_FOLDER) as folder:
        yield Path(folder)
        Cluster(Path(folder)).stop()


def ask(url, query):
    with psycopg.connect(url) as connection:
        return connection.execute(query).fetchall()


def server_pid(cluster):
    return int((cluster.server.data / "postmaster.pid").read_text().split()[0])


def is_running(cluster):
    return (cluster.server.data / "postmaster.pid").exists()


def test_the_cluster_is_private_and_durable(cluster, sql):
    shown = {
        name: sql.superuser.execute(f"SHOW {name}").fetchone()[0]
        for name in ("listen_addresses", "fsync", "server_encoding")
    }
    assert shown == {"listen_addresses": "", "fsync": "on", "server_encoding": "UTF8"}
    assert cluster.server.folder.stat().st_mode & 0o777 == 0o700
    assert os.getsid(server_pid(cluster)) != os.getsid(0)


def test_neither_of_satdesks_roles_is_a_superuser(sql):
    roles = sql.app.execute("SELECT rolname, rolsuper FROM pg_roles WHERE rolcanlogin")
    assert dict(roles) == {"postgres": True, "satdesk_owner": False, "satdesk_app": False}


def test_the_last_to_leave_stops_it_and_the_data_stays(home):
    with Cluster(home) as first:
        with Cluster(home) as second, psycopg.connect(second.owner_url) as owner:
            owner.execute("CREATE TABLE kept AS SELECT 7")
        assert is_running(first)
    assert not is_running(first)
    with Cluster(home) as third:
        assert ask(third.owner_url, "TABLE kept") == [(7,)]


def test_a_user_that_was_killed_no_longer_counts(home):
    command = [sys.executable, "-c", HOLD_UNTIL_KILLED, home]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as starter:
        starter.stdout.readline()
        starter.kill()
    with Cluster(home) as cluster:
        assert is_running(cluster)
    assert not is_running(cluster)


def test_simultaneous_first_starts_share_one_server(home):
    def start(cluster):
        cluster.start()
        return server_pid(cluster)

    users = [Cluster(home) for _ in range(4)]
    with ThreadPoolExecutor(len(users)) as pool:
        assert len(set(pool.map(start, users))) == 1
        list(pool.map(Cluster.leave, users))
    assert not is_running(users[0])


def test_a_creation_that_failed_half_way_is_begun_again(home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("console.database.server.BOOTSTRAP", "SELECT 1 / 0\n")
        with pytest.raises(Refused, match=r"Cannot create the private database.*division by zero"):
            Cluster(home).__enter__()
    with Cluster(home) as cluster:
        assert ask(cluster.app_url, "SELECT current_user") == [("satdesk_app",)]
        assert not list(cluster.server.folder.glob("draft-*"))


def test_a_home_may_have_awkward_characters(home):
    home.chmod(0o711)
    with Cluster(home / 'Zoë\'s "$HOME" #1 100%+') as cluster:
        assert ask(cluster.app_url, "SELECT 1") == [(1,)]


def test_reconnecting_revives_a_crashed_cluster(db, cluster):
    User.objects.create(username="ann")
    crashed = server_pid(cluster)
    os.kill(crashed, signal.SIGQUIT)  # Exits without a checkpoint.
    eventually(lambda: not is_alive(crashed))
    connection.close_if_unusable_or_obsolete()  # As Django does between requests.
    assert User.objects.get().username == "ann"


def test_a_server_that_cannot_start_points_to_its_log(home, monkeypatch):
    monkeypatch.setattr("console.database.server.SETTINGS", {"no_such_setting": 1})
    monkeypatch.setattr("console.database.server.START_ATTEMPTS", 1)
    cluster = Cluster(home)
    with pytest.raises(Refused, match=r"did not start\. See .*server\.log"):
        cluster.__enter__()
    assert "no_such_setting" in cluster.server.log.read_text()


def test_a_throwaway_cluster_goes_even_while_in_use():
    with throwaway_cluster() as cluster:
        straggler = Cluster(cluster.home)
        straggler.start()
        pid = server_pid(cluster)
    straggler.leave()
    assert not cluster.home.exists()
    assert eventually(lambda: not is_alive(pid))


@pytest.mark.parametrize(("name", "cause"), [("x" * 90, "too long"), ("a,b", "comma")])
def test_a_home_that_cannot_hold_a_socket_is_refused(home, name, cause):
    with pytest.raises(Refused, match=cause):
        Cluster(home / name).start()
    assert not (home / name).exists()


def test_a_home_out_of_the_servers_reach_is_refused_and_its_parent_left_alone(home, monkeypatch):
    if os.geteuid() != 0:
        # Only root can change account, so stand in for what root would find.
        us, denied = pwd.getpwuid(os.geteuid()), subprocess.CompletedProcess([], 1)
        monkeypatch.setattr("console.database.cluster.server_account", lambda: us)
        monkeypatch.setattr("console.database.cluster.run", lambda *command, cwd: denied)
    with pytest.raises(Refused, match=r"cannot reach.*SATDESK_HOME"):
        Cluster(home / "inside").start()
    assert home.stat().st_mode & 0o777 == 0o700


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Hides the machine's PostgreSQL, and installs pretend ones."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(programs, "VERSIONED_FOLDERS", [f"{tmp_path.relative_to('/')}/*"])

    def install(version):
        (tmp_path / version).mkdir()
        postgres = tmp_path / version / "postgres"
        postgres.write_text(f"#!/bin/sh\necho 'postgres (PostgreSQL) {version}'\n")
        postgres.chmod(0o755)

    return install


def test_missing_programs_are_refused(install):
    with pytest.raises(Refused, match=r"not installed.*apt-get install postgresql"):
        programs.find_programs()


def test_old_programs_are_refused(install):
    install("14.9")
    with pytest.raises(Refused, match="PostgreSQL 14 is too old"):
        programs.find_programs()


def test_a_cluster_keeps_the_version_that_made_it(install):
    for version in ("9.6", "15.4", "17.1"):
        install(version)
    assert programs.find_programs().version == 17
    assert programs.find_programs(15).version == 15
    with pytest.raises(Refused, match="made by PostgreSQL 16"):
        programs.find_programs(16)
