import os
import signal
import tempfile
import tomllib
from pathlib import Path

import pytest

from console.database.cluster import TEMPORARY_FOLDER
from tests.console.processes import refusal

COUNT_USERS = ("shell", "--verbosity=0", "--command", "print(User.objects.count())")
CONNECT_AND_WAIT = (
    "from django.db import connection; connection.connect(); print('connected', flush=True); "
    "import time; time.sleep(600)"
)


def test_the_version_is_satdesks_own(satdesk):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert satdesk("--version").stdout == f"{project['version']}\n"


def test_a_refusal_from_the_settings_is_one_line(satdesk):
    result = satdesk("check", env={"DATABASE_URL": "mysql://shop:hunter2@localhost/books"})
    assert "DATABASE_URL is not a PostgreSQL URL" in refusal(result)


def test_a_bad_line_in_dotenv_is_refused_without_echo(satdesk):
    (satdesk.cwd / ".env").write_text("# Node\nBITCOIN_RPC_URL: http://shop:hunter2@localhost\n")
    assert refusal(satdesk("check")).startswith("Line 2 of .env is not a setting.")


def test_a_database_out_of_reach_is_one_line(satdesk, tmp_path):
    url = f"postgresql://shop:hunter2@/books?host={tmp_path}"
    line = refusal(satdesk("migrate", env={"DATABASE_URL": url}))
    assert "Check that PostgreSQL is running" in line
    assert "hunter2" not in line


def test_a_refused_login_is_one_line(satdesk, cluster):
    url = cluster.app_url.replace("satdesk_app", "stranger:hunter2")
    line = refusal(satdesk(*COUNT_USERS, env={"DATABASE_URL": url}))
    assert 'role "stranger" does not exist' in line
    assert "hunter2" not in line


def test_an_unknown_option_in_the_url_is_one_line(satdesk, cluster):
    result = satdesk(*COUNT_USERS, env={"DATABASE_URL": f"{cluster.app_url}&sslmood=require"})
    assert "sslmood" in refusal(result)


def test_an_unmigrated_database_says_to_migrate(satdesk, cluster):
    url = cluster.app_url.replace("/satdesk?", "/postgres?")
    assert "Run `satdesk migrate`" in refusal(satdesk(*COUNT_USERS, env={"DATABASE_URL": url}))


def test_a_bug_keeps_its_traceback(satdesk):
    code = "from django.db import connection; connection.cursor().execute('SELEKT')"
    assert "Traceback" in satdesk("shell", "--command", code).stderr


def test_a_closed_pipe_is_quiet(satdesk):
    reader, writer = os.pipe()
    os.close(reader)
    process = satdesk.start("showmigrations", stdout=writer)
    os.close(writer)
    assert process.communicate() == (None, "")
    assert process.returncode == 128 + signal.SIGPIPE


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_command_is_quiet_and_stops_its_cluster(satdesk, number):
    with tempfile.TemporaryDirectory(dir=TEMPORARY_FOLDER) as home:
        process = satdesk.start(
            *("shell", "--verbosity=0", "--command", CONNECT_AND_WAIT),
            env={"SATDESK_HOME": home},
            # A shell's background job inherits an ignored SIGINT.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        assert process.stdout.readline() == "connected\n"
        pid_file = Path(home, "postgres/data/postmaster.pid")
        assert pid_file.exists()
        process.send_signal(number)
        assert process.communicate() == ("", "")
        assert process.returncode == 128 + number
        assert not pid_file.exists()


def test_dbshell_starts_the_private_cluster(satdesk, cluster):
    cluster.stop()
    result = satdesk("dbshell", "--", "--no-psqlrc", "-At", input="SELECT current_user")
    assert result.stdout == "satdesk_app\n"


def test_deploying_needs_two_roles(satdesk, cluster):
    assert satdesk("check", "--deploy").returncode == 0
    result = satdesk("check", "--deploy", env={"DATABASE_URL": cluster.owner_url})
    assert result.returncode == 1
    assert "CREATE ROLE satdesk_app LOGIN" in result.stderr
