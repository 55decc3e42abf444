"""What PostgreSQL refuses, tried with raw SQL as each role."""

import itertools

import pytest
from django.core.management import call_command
from django_fsm import TransitionNotAllowed
from psycopg import errors

from payments.models import Invoice, Status

JOURNALS = ["observation_events", "payment_status_transitions", "corrections", "provider_events"]
WAS_PAID = {"paid", "reversed", "refunded"}

TRANSITION = """
    INSERT INTO payment_status_transitions (payment_id, revision, from_status, to_status, reason,
        reason_values, actor, actor_name, cause_kind, occurred_at)
    SELECT id, revision, previous_status, status, 'created', '{}', 'system', 'sql', 'request', now()
    FROM invoices WHERE id = %s
"""
PROVIDER_EVENT = """
    INSERT INTO provider_events (provider, external_event_id, type, facts, invoice_id, created_at)
    VALUES (%s, 'evt_1', 'test', '{}', %s, now() + %s::interval)
"""


@pytest.fixture(params=["app", "owner", "superuser"])
def role(request, sql):
    return getattr(sql, request.param)


def create(role, invoice_id, status="pending", amount=1_000):
    with role.transaction():
        role.execute(
            "INSERT INTO invoices (id, rail, status, status_since, amount, reason, reason_values) "
            "VALUES (%s, 'stripe', %s, now(), %s, 'created', '{}')",
            [invoice_id, status, amount],
        )
        role.execute(TRANSITION, [invoice_id])
    return invoice_id


def change(role, invoice_id, status):
    with role.transaction():
        role.execute("UPDATE invoices SET status = %s WHERE id = %s", [status, invoice_id])
        role.execute(TRANSITION, [invoice_id])


def copy_a_row(role, table, **changes):
    """Insert one of the table's rows again, with these SQL expressions in place of columns."""
    names = [c.name for c in role.execute(f"SELECT * FROM {table}").description if c.name != "id"]
    values = ", ".join(changes.get(name, name) for name in names)
    role.execute(f"INSERT INTO {table} ({', '.join(names)}) SELECT {values} FROM {table} LIMIT 1")


def refusal_for(role, sql):
    """The application lacks the right, and whoever has the right meets the trigger."""
    if role is sql.app:
        return pytest.raises(errors.InsufficientPrivilege)
    return pytest.raises(errors.IntegrityConstraintViolation, match="is refused")


def partitions(sql):
    query = "SELECT relid::text FROM pg_partition_tree('payment_status_transitions') WHERE isleaf"
    return sorted(name for (name,) in sql.owner.execute(query))


def test_journals_and_their_partitions_cannot_be_edited(role, sql):
    for table in JOURNALS + partitions(sql):
        for statement in ("UPDATE {} SET id = DEFAULT", "DELETE FROM {}", "TRUNCATE {} CASCADE"):
            with refusal_for(role, sql):
                role.execute(statement.format(table))


def test_invoices_and_outputs_cannot_be_deleted(role, sql):
    for table in ("invoices", "payment_outputs"):
        for statement in ("DELETE FROM {}", "TRUNCATE {} CASCADE"):
            with refusal_for(role, sql):
                role.execute(statement.format(table))


def test_the_application_cannot_switch_the_guards_off(sql):
    for statement in (
        "ALTER TABLE invoices DISABLE TRIGGER USER",
        "DROP TRIGGER append_only ON observation_events",
        "SET session_replication_role = replica",
        f"DROP TABLE {partitions(sql)[0]}",
    ):
        with pytest.raises(errors.InsufficientPrivilege):
            sql.app.execute(statement)


def test_the_state_machine_and_postgresql_refuse_the_same_changes(role):
    refused_by_fsm, refused_by_postgresql = set(), set()
    for old, new in itertools.permutations(Status.values, 2):
        invoice_id = create(role, f"{old} to {new}")
        if old != "pending":
            change(role, invoice_id, old)
        try:
            Invoice.objects.get(id=invoice_id).become(new)
        except TransitionNotAllowed:
            refused_by_fsm.add((old, new))
        try:
            change(role, invoice_id, new)
        except errors.CheckViolation:
            refused_by_postgresql.add((old, new))
    assert ("refunded", "pending") in refused_by_fsm
    ways_back = set(itertools.product(WAS_PAID, set(Status.values) - WAS_PAID))
    assert refused_by_fsm == refused_by_postgresql == ways_back


def test_a_status_cannot_be_assigned_or_be_born_paid(sql):
    with pytest.raises(AttributeError):
        Invoice().status = "paid"
    with pytest.raises(errors.CheckViolation):
        create(sql.app, "inv_1", "paid")


def test_the_previous_status_cannot_be_misstated(role):
    change(role, create(role, "inv_1"), "refunded")
    with pytest.raises(errors.CheckViolation):
        role.execute("UPDATE invoices SET status = 'pending', previous_status = 'expired'")


def test_a_status_change_and_its_transition_commit_together_or_not_at_all(role):
    create(role, "inv_1")
    with pytest.raises(errors.IntegrityConstraintViolation, match="without its transition"):
        role.execute("UPDATE invoices SET status = 'paid'")
    with pytest.raises(errors.IntegrityConstraintViolation, match="without its transition"):
        role.execute("UPDATE invoices SET status = 'expired'; UPDATE invoices SET status='pending'")
    with pytest.raises(errors.IntegrityConstraintViolation, match="has not just made"):
        role.execute(TRANSITION, ["inv_1"])
    assert Invoice.objects.values_list("status", "revision").get() == ("pending", 1)


def test_an_invoices_amount_is_set_once(role):
    create(role, "inv_1", amount=None)
    role.execute("UPDATE invoices SET amount = 500")
    for amount in ("501", "NULL"):
        with pytest.raises(errors.IntegrityConstraintViolation, match="never change"):
            role.execute(f"UPDATE invoices SET amount = {amount}")


def test_an_outputs_identity_is_fixed_and_its_event_keys_are_unique(shop, role):
    shop.pay(shop.invoice())
    for assignment in (
        "network = 'main'",
        "txid = 'ab', outpoint = 'ab:0'",
        "vout = 1, outpoint = txid || ':1'",
        "amount_sats = amount_sats + 1",
        "script = (SELECT script FROM addresses WHERE index = 1)",
        "original_invoice_id = NULL",
    ):
        with pytest.raises(errors.IntegrityConstraintViolation, match="never change"):
            role.execute(f"UPDATE payment_outputs SET {assignment}")
    with pytest.raises(errors.UniqueViolation, match="event_key"):
        copy_a_row(role, "observation_events", revision="9", observed_at="now() + '1 year'")


def test_a_providers_event_is_unique_for_all_time(role):
    role.execute(PROVIDER_EVENT, ["stripe", None, "0"])
    role.execute(PROVIDER_EVENT, ["btcpay", None, "0"])
    with pytest.raises(errors.UniqueViolation):
        role.execute(PROVIDER_EVENT, ["stripe", None, "5 years"])


def test_foreign_keys_hold(shop, role):
    shop.pay(shop.invoice())
    for statement in (
        lambda: role.execute(PROVIDER_EVENT, ["stripe", "inv_none", "0"]),
        lambda: role.execute("UPDATE addresses SET invoice_id = 'inv_none' WHERE index = 1"),
        lambda: copy_a_row(role, "observation_events", event_key="'key'", outpoint="'ab:0'"),
        lambda: copy_a_row(role, "payment_status_transitions", payment_id="'inv_none'"),
    ):
        with pytest.raises(errors.ForeignKeyViolation):
            statement()


def test_a_transition_lands_in_its_month_and_a_year_of_months_lies_ahead(sql):
    create(sql.app, "inv_1")
    landed, month = sql.owner.execute(
        "SELECT tableoid::regclass::text, to_char(created_at AT TIME ZONE 'UTC', 'YYYY_MM') "
        "FROM payment_status_transitions"
    ).fetchone()
    assert landed == f"payment_status_transitions_{month}"
    assert len([name for name in partitions(sql) if name > landed]) == 12


def test_the_poller_makes_missing_months_by_itself_with_their_guard(shop, sql):
    shop.poll()
    months = partitions(sql)
    sql.owner.execute(f"DROP TABLE {months[-1]}")
    shop.wait(days=1)
    shop.poll()
    assert partitions(sql) == months
    with refusal_for(sql.owner, sql):
        sql.owner.execute(f"TRUNCATE {months[-1]}")


def test_the_migrations_match_the_models(db, capsys):
    call_command("makemigrations", "--check", "--dry-run")
    assert capsys.readouterr().out == "No changes detected\n"
