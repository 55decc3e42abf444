import re
from contextlib import contextmanager

import pytest

from console.monitoring.doctor import Grade, examine_installation
from ledger.regtest.wallets import DESCRIPTOR
from payments.outbox.endpoints import add_endpoint
from payments.partitions import make_partitions

PRODUCTION = {"SATDESK_URL": "https://pay.example.com", "SECRET_KEY": None}


@pytest.fixture(autouse=True)
def _strong_key(settings):
    settings.SECRET_KEY = "0123456789" * 5


def failures():
    findings = examine_installation()
    return {topic: text for topic, grade, text in findings if grade == Grade.FAIL}


@contextmanager
def damage(connection, harm, repair):
    connection.execute(harm)
    try:
        yield
    finally:
        connection.execute(repair)


def test_a_sound_installation_passes_and_shows_its_first_addresses(shop, command, staff):
    staff.user("Operator")
    staff.user("superuser")
    add_endpoint("http://127.0.0.1:9/nothing-is-sent")
    shop.invoice()
    before = shop.everything()
    result = command("doctor", env=PRODUCTION)
    assert (result.returncode, result.stderr) == (0, "")
    assert set(re.findall(r"^\S+", result.stdout, re.MULTILINE)) == {"ok"}
    assert re.findall(r"bcrt1\w+", result.stdout) == [shop.address(index) for index in range(3)]
    assert shop.node.password not in result.stdout
    assert shop.everything() == before


def test_one_run_names_every_fault_of_a_first_attempt(satdesk, tmp_path):
    env = {
        "DATABASE_URL": f"postgresql://shop:hunter2@/books?host={tmp_path}",
        "BITCOIN_DESCRIPTOR": DESCRIPTOR[:-1],
    }
    result = satdesk("doctor", env=env)
    assert result.returncode == 1
    assert result.stderr.startswith("Failed: settings, database, node, descriptor.")
    assert "hunter2" not in result.stdout


def test_a_stopped_poller_and_a_stopped_node_are_told_apart(unaudited_shop):
    unaudited_shop.poll()
    unaudited_shop.wait(minutes=5)
    assert list(failures()) == ["chain"]
    assert "Start `satdesk serve`" in failures()["chain"]
    unaudited_shop.node.kill()
    assert "Start it, or correct BITCOIN_RPC_URL" in failures()["node"]


@pytest.mark.parametrize(
    ("harm", "repair", "remedy"),
    [
        (
            "ALTER TABLE observation_events DISABLE TRIGGER append_only",
            "ALTER TABLE observation_events ENABLE TRIGGER append_only",
            "ALTER TABLE observation_events ENABLE TRIGGER append_only;",
        ),
        (
            "GRANT DELETE ON observation_events TO satdesk_app",
            "REVOKE DELETE ON observation_events FROM satdesk_app",
            "may edit observation_events. Run `satdesk migrate`.",
        ),
        ("ALTER ROLE satdesk_app SUPERUSER", "ALTER ROLE satdesk_app NOSUPERUSER", "ALTER ROLE"),
        ("GRANT satdesk_owner TO satdesk_app", "REVOKE satdesk_owner FROM satdesk_app", "REVOKE"),
    ],
)
def test_a_weakened_guard_is_found(sql, harm, repair, remedy):
    with damage(sql.superuser, harm, repair):
        assert remedy in failures()["roles"]
    assert "roles" not in failures()


def test_a_missing_month_is_found(sql):
    [(month,)] = sql.owner.execute("SELECT to_char(now() + interval '1 month', 'YYYY_MM')")
    sql.owner.execute(f"DROP TABLE payment_status_transitions_{month}")
    found = failures()
    make_partitions()
    assert "from this one on: 1. Run `satdesk migrate`." in found["partitions"]
    assert "partitions" not in failures()


def test_a_missing_migration_is_found(sql):
    rename = "UPDATE django_migrations SET app = '{}' WHERE app = '{}'".format
    with damage(sql.owner, rename("other", "sessions"), rename("sessions", "other")):
        assert failures()["database"] == "Migrations not yet applied: 1. Run `satdesk migrate`."


def test_check_deploy_is_clean_with_the_one_setting_and_names_it_otherwise(satdesk):
    result = satdesk("check", "--deploy", "--fail-level=WARNING", env=PRODUCTION)
    assert (result.returncode, result.stderr) == (0, "")
    assert "set SATDESK_URL" in satdesk("check", "--deploy").stderr
