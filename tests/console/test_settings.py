import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import environ
import pytest

from console.database.aliases import databases
from console.envfile import read_env_file
from console.home import secret_key
from payments.refusals import Refused

PRINT_SETTING = """
import json, sys
from console import settings
print(json.dumps(getattr(settings, sys.argv[1])))
"""
DESCRIPTOR = "wpkh([d34db33f/84'/1'/0']tpubD6Nz/<0;1>/*)#8fhd9pwu"


@pytest.fixture
def setting(tmp_path):
    """Imports the real settings in a new process, beside the given `.env`, and returns one."""

    def setting(name, dotenv="", **env):
        (tmp_path / ".env").write_text(dotenv)
        env = {"PYTHONPATH": os.pathsep.join(sys.path), "SATDESK_HOME": tmp_path / "home", **env}
        command = [sys.executable, "-c", PRINT_SETTING, name]
        return json.loads(subprocess.check_output(command, cwd=tmp_path, env=env))

    return setting


def aliases(url, owner_url=""):
    return databases(url=url, owner_url=owner_url, home=Path("/nowhere"))


@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_a_descriptor_comes_through_dotenv_whole(setting, quote):
    dotenv = f"  # The shop's wallet\n\nBITCOIN_DESCRIPTOR={quote}{DESCRIPTOR}{quote} \r\n"
    assert setting("BITCOIN_DESCRIPTOR", dotenv) == DESCRIPTOR


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("SATDESK_X = a#b", "a#b"),
        ("export  satdesk_x=a #b", "a #b"),
        ("SATDESK_X=a  # The shop's", "a"),
        ("SATDESK_X='a # b' # The shop's", "a # b"),
        ("SATDESK_X= # To come", ""),
        ("SATDESK_X=a\nSATDESK_X=a", "a"),
    ],
)
def test_dotenv_is_read_as_people_write_it(line, value, tmp_path, monkeypatch):
    monkeypatch.setattr(environ.Env, "ENVIRON", {})
    (tmp_path / ".env").write_text(line)
    read_env_file(tmp_path / ".env")
    assert {"SATDESK_X": value} == environ.Env.ENVIRON


def test_two_values_for_one_setting_are_refused(tmp_path):
    (tmp_path / ".env").write_text("BITCOIN_DESCRIPTOR=old\nBITCOIN_DESCRIPTOR=new")
    with pytest.raises(Refused, match=r"Line 2 of .* gives BITCOIN_DESCRIPTOR a second value"):
        read_env_file(tmp_path / ".env")


def test_a_leading_dollar_is_only_a_character(setting):
    assert setting("SECRET_KEY", "SECRET_KEY=$PYTHONPATH#'\\n") == "$PYTHONPATH#'\\n"


@pytest.mark.parametrize("real", ["real", ""])
def test_the_real_environment_wins(setting, real):
    assert setting("BITCOIN_RPC_URL", "BITCOIN_RPC_URL=file", BITCOIN_RPC_URL=real) == real


def test_only_loopback_is_allowed_unless_hosts_are_named(setting):
    assert setting("ALLOWED_HOSTS") == ["localhost", "127.0.0.1", "[::1]"]
    assert setting("ALLOWED_HOSTS", ALLOWED_HOSTS="a.test, b.test") == ["a.test", "b.test"]


def test_importing_the_settings_writes_nothing(setting, tmp_path):
    assert setting("DEBUG") is False
    assert list(tmp_path.iterdir()) == [tmp_path / ".env"]


def test_rivals_agree_on_one_private_secret_key(tmp_path):
    home = tmp_path / "home"
    with ThreadPoolExecutor(8) as pool:
        [key] = set(pool.map(secret_key, [home] * 8))
    assert len(key) >= 50
    assert [(path.name, path.stat().st_mode & 0o777) for path in home.iterdir()] == [
        ("secret_key", 0o600)
    ]


def test_a_home_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Refused, match="Set SATDESK_HOME"):
        secret_key(tmp_path / "file")


def test_the_owner_defaults_to_the_application():
    both = aliases("postgres://shop:p%40ss%2F$%23@db.test:6432/books?sslmode=require")
    assert both["owner"] == both["default"]
    assert both["default"]["PASSWORD"] == "p@ss/$#"
    assert both["default"]["OPTIONS"]["sslmode"] == "require"
    assert "CLUSTER_HOME" not in both["default"]


@pytest.mark.parametrize(
    "url", ["postgresql://shop@%2Frun%2FPg/books", "postgresql://shop@/books?host=/run/Pg"]
)
def test_a_url_may_name_a_socket(url):
    assert aliases(url)["default"]["HOST"] == "/run/Pg"


@pytest.mark.parametrize(
    "url",
    [
        "sqlite:///books.db",
        "mysql://shop:hunter2@db.test/books",
        "hunter2",
        "postgresql://shop:hunter2@db.test",
        "postgresql://shop:hunter2/x@db.test/books",
        "postgresql://shop:12/hunter2@db.test/books",
    ],
)
def test_anything_but_a_postgresql_url_is_refused_without_echo(url):
    with pytest.raises(Refused, match="DATABASE_URL is not a PostgreSQL URL") as refusal:
        aliases(url)
    assert "hunter2" not in str(refusal.value)


def test_an_owner_without_an_application_is_refused():
    with pytest.raises(Refused, match="Set both"):
        aliases("", "postgresql://owner@db.test/books")
