import pytest

from ledger.operators import casework
from ledger.operators.operations import Changed
from payments.models import Case
from payments.refusals import Refused


def overpay(shop, invoice, sats=120_000):
    tx = shop.pay(invoice, sats)
    shop.mine(2)
    return tx


def test_a_dismissed_case_returns_only_on_new_facts(shop, desk):
    invoice = shop.invoice(confirmations=3)
    overpay(shop, invoice)
    for _ in range(2):
        desk.close(invoice, "overpaid")
    shop.mine()
    assert (shop.status(invoice), shop.cases(invoice)) == ("paid", [])
    shop.pay(invoice, 5_000)
    assert shop.cases(invoice) == ["overpaid"]
    assert [case.actions.count() for case in Case.objects.order_by("id")] == [1, 0]


def test_the_same_facts_open_a_case_again_once_the_cause_had_gone(shop, desk):
    invoice, _ = shop.paid_invoice()
    extra = shop.pay(invoice, 5_000)
    desk.close(invoice, "overpaid", "resolve")
    shop.evict()
    shop.send(extra)
    assert shop.cases(invoice) == ["overpaid"]


def test_an_open_case_keeps_up_with_its_facts_and_is_not_closed_on_old_ones(shop, desk):
    invoice = shop.invoice()
    overpay(shop, invoice)
    case = desk.case(invoice, "overpaid")
    shop.pay(invoice, 5_000)
    assert "25,000 sat more" in str(Case.objects.get().why)
    with pytest.raises(Changed):
        casework.close(desk.first, case.pk, "dismiss", "A tip.", seen=casework.facts(case))


def test_taking_a_case_is_on_the_record(shop, desk):
    invoice = shop.invoice()
    overpay(shop, invoice)
    case = desk.case(invoice, "overpaid")
    for operator in (desk.first, desk.first, desk.second):
        casework.take(operator, case.pk)
    assert [action.author_name for action in case.actions.order_by("id")] == ["first", "second"]
    assert Case.objects.get().owner == desk.second
    desk.close(invoice, "overpaid")
    with pytest.raises(Refused, match="already closed"):
        casework.take(desk.first, case.pk)


def test_resolving_a_data_conflict_lets_the_invoice_become_paid(shop, desk, sql):
    invoice = shop.invoice()
    shop.pay(invoice)
    sql.superuser.execute("SET session_replication_role = replica")
    sql.superuser.execute("UPDATE payment_outputs SET amount_sats = amount_sats + 1")
    shop.poll()
    sql.superuser.execute("UPDATE payment_outputs SET amount_sats = amount_sats - 1")
    shop.mine(2)
    assert shop.status(invoice) == "processing"
    desk.close(invoice, "data_conflict", "resolve")
    assert shop.show(invoice)["transitions"][-1]["actor_name"] == "first"
    assert shop.status(invoice) == "paid"
