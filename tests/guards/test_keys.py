"""Unique keys that the product never runs into, tried with SQL that goes round Django."""

import pytest
from psycopg.errors import UniqueViolation

from tests.payments.test_guards import create

EVENT = "INSERT INTO outbox_events (invoice_id, sequence, type, body) VALUES ('inv_1', %s, %s, '')"
CASE = "INSERT INTO cases (kind, subject, reason, reason_values) VALUES ('late', 'a', '', '{}')"


def test_an_invoice_is_announced_as_paid_once_and_its_events_are_numbered_once(sql):
    create(sql.app, "inv_1")
    sql.app.execute(EVENT, [1, "invoice.paid"])
    with pytest.raises(UniqueViolation, match="paid_is_announced_once"):
        sql.app.execute(EVENT, [2, "invoice.paid"])
    with pytest.raises(UniqueViolation, match="events_are_in_sequence"):
        sql.app.execute(EVENT, [1, "invoice.reversed"])


def test_a_subject_has_one_open_case_of_a_kind(sql):
    sql.app.execute(CASE)
    sql.app.execute("UPDATE cases SET closed_at = now()")
    sql.app.execute(CASE)
    with pytest.raises(UniqueViolation, match="one_open_case_of_a_kind"):
        sql.app.execute(CASE)


def test_two_refunds_cannot_name_one_output(shop, desk, sql):
    invoice, _ = shop.paid_invoice()
    for _ in range(2):
        desk.refund(invoice, 10_000)
    with pytest.raises(UniqueViolation, match="outpoint"):
        sql.app.execute("UPDATE refunds SET outpoint = 'ab:0'")
