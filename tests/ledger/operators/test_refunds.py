"""What may be refunded, and what a refund does to its invoice."""

import pytest

from ledger.operators.refunds import refundable
from ledger.payouts.destinations import read_destination
from payments.models import Refund
from payments.refusals import Refused
from tests.desk import CUSTOMER


def test_refunding_a_surplus_leaves_it_paid_and_refunding_the_rest_makes_it_refunded(shop, desk):
    invoice = shop.invoice()
    shop.pay(invoice, 120_000)
    shop.mine(2)
    refund = desk.refunded(invoice, 20_000)
    assert desk.steps(refund) == ["requested", "approved", "sent", "confirmed"]
    assert (shop.status(invoice), shop.cases(invoice)) == ("paid", [])
    desk.refunded(invoice, 100_000)
    assert shop.statuses(invoice) == ["pending", "processing", "paid", "refunded"]
    assert shop.totals(invoice) == {"confirmed": 120_000, "refunded": 120_000}
    assert desk.statement(invoice) == [
        ("receipt", 120_000),
        ("refund", -20_000),
        ("refund", -100_000),
    ]


def test_a_form_sent_twice_makes_one_refund_and_the_rest_is_capped(shop, desk):
    invoice, _ = shop.paid_invoice()
    refund = desk.refund(invoice, 40_000)
    desk.refund(invoice, 40_000, request_key=refund.request_key)
    with pytest.raises(Refused, match="Only 60,000 sat can be refunded"):
        desk.refund(invoice, 70_000)
    assert Refund.objects.count() == 1
    desk.reject(refund)
    assert refundable(invoice) == 100_000


def test_a_buyer_who_is_refunded_and_then_tops_up_gets_no_goods(shop, desk):
    invoice = shop.invoice()
    shop.pay(invoice, 60_000)
    shop.mine(2)
    desk.refund(invoice, 60_000)
    shop.pay(invoice, 40_000)
    shop.mine(2)
    assert shop.statuses(invoice) == ["pending"]
    assert shop.why(invoice).startswith("60,000 sat is under a refund")
    shop.wait(hours=1)
    shop.poll()
    assert (shop.status(invoice), shop.cases(invoice)) == ("expired", ["underpaid"])


@pytest.mark.parametrize("sats", [50_000, 100_000])
def test_late_money_for_a_refunded_invoice_waits_for_an_operator(shop, desk, sats):
    invoice, _ = shop.paid_invoice()
    desk.refunded(invoice, 100_000)
    shop.wait(days=30)
    shop.pay(invoice, sats)
    shop.mine(2)
    assert (shop.status(invoice), shop.cases(invoice)) == ("refunded", ["late"])
    assert shop.why(invoice).startswith(f"{sats:,} sat was first seen after the deadline")
    desk.refunded(invoice, sats)
    assert (shop.status(invoice), shop.cases(invoice)) == ("refunded", [])
    assert "invoice.restored" not in shop.told(invoice)


@pytest.mark.parametrize(
    ("kind", "statuses"), [("accept", ["paid", "pending"]), ("move", ["refunded", "paid"])]
)
def test_a_new_payment_to_a_refunded_invoice_is_not_under_its_refund(shop, desk, kind, statuses):
    old, _ = shop.paid_invoice()
    desk.refunded(old, 100_000)
    shop.wait(days=30)
    new, tx = shop.invoice(), shop.pay(old)
    shop.mine(2)
    desk.correct(kind, new, tx)
    assert [shop.status(old), shop.status(new)] == statuses
    assert shop.cases(old) == []


def test_a_refunded_invoice_is_underpaid_until_it_is_paid_again_in_time(shop, desk):
    invoice, _ = shop.paid_invoice()
    desk.refunded(invoice, 100_000)
    for expected in [("refunded", ["underpaid"]), ("paid", [])]:
        shop.pay(invoice, 50_000)
        shop.mine(2)
        assert (shop.status(invoice), shop.cases(invoice)) == expected


def test_a_refunded_part_does_not_keep_an_invoice_paid_when_its_top_up_is_taken_back(shop, desk):
    invoice = shop.invoice(confirmations=0)
    shop.pay(invoice, 60_000)
    shop.mine(2)
    desk.refunded(invoice, 60_000)
    shop.pay(invoice, 40_000)
    shop.cancel(shop.pay(invoice, 60_000))
    assert shop.statuses(invoice) == ["pending", "paid", "reversed"]
    assert "reversed" in shop.cases(invoice)


@pytest.mark.parametrize("surplus", [30_000, 100_000])
def test_a_refunded_surplus_that_a_reorg_takes_back_reverses_the_invoice(shop, desk, surplus):
    invoice, _ = shop.paid_invoice()
    extra = shop.pay(invoice, surplus)
    shop.mine(2)
    sent = desk.send(desk.refund(invoice, surplus))
    shop.mine(2)
    shop.reorg(4, [sent], [], [], [], [])
    shop.cancel(extra)
    assert shop.totals(invoice) == {"confirmed": 100_000, "refunded": surplus}
    assert (shop.status(invoice), shop.cases(invoice)) == ("reversed", ["reversed"])


@pytest.mark.parametrize(("sats", "status"), [(30_000, "paid"), (100_000, "reversed")])
def test_a_partly_refunded_invoice_is_restored_with_its_payment(shop, desk, sats, status):
    invoice, _ = shop.paid_invoice()
    desk.refund(invoice, sats)
    shop.reorg(2)
    assert shop.status(invoice) == "reversed"
    shop.mine(2)
    assert shop.status(invoice) == status


@pytest.mark.parametrize("confirmed_first", [False, True])
def test_a_surplus_that_could_be_double_spent_is_not_refundable(shop, desk, confirmed_first):
    invoice = shop.invoice(confirmations=0)
    shop.pay(invoice)
    if confirmed_first:
        shop.mine(2)
    extra = shop.pay(invoice, 50_000)
    assert shop.totals(invoice)["surplus"] == 50_000
    with pytest.raises(Refused, match="enough confirmations"):
        desk.refund(invoice, 50_000)
    shop.cancel(extra)
    shop.mine(2)
    assert refundable(invoice) == 100_000


def test_a_large_sum_in_small_parts_is_refundable_at_six_confirmations(shop):
    invoice = shop.invoice(10_000_000, confirmations=1)
    for _ in range(2):
        shop.pay(invoice, 5_000_000)
    shop.mine(5)
    assert refundable(invoice) == 0
    shop.mine()
    assert refundable(invoice) == 10_000_000


def test_money_under_a_refund_cannot_be_moved_detached_or_accepted(shop, desk):
    invoice, other = shop.invoices(2)
    shop.wait(hours=1)
    tx = shop.pay(invoice)
    shop.mine(2)
    refund = desk.refund(invoice, 1_000)
    for kind, target in [("move", other), ("detach", None), ("accept", None)]:
        with pytest.raises(Refused, match="under a refund"):
            desk.correct(kind, target, tx)
    desk.reject(refund)
    desk.correct("accept", tx=tx)
    assert shop.status(invoice) == "paid"


def test_a_second_payment_is_refunded_or_moved_but_not_both(shop, desk):
    invoice, _ = shop.paid_invoice()
    second = shop.pay(invoice)
    shop.mine(2)
    desk.refund(invoice, 100_000)
    with pytest.raises(Refused, match="under a refund"):
        desk.correct("move", shop.invoice(), second)


def test_a_refund_goes_to_a_customers_address_and_is_not_dust(shop, desk):
    invoice, _ = shop.paid_invoice()
    with pytest.raises(Refused, match="the shop's own"):
        desk.refund(invoice, 1_000, shop.address(5))
    with pytest.raises(Refused, match="less than 546"):
        desk.refund(invoice, 545)


@pytest.mark.parametrize(
    "typed", [f" {CUSTOMER}\n", CUSTOMER.upper(), f"BITCOIN:{CUSTOMER.upper()}?amount=1&label=a b"]
)
def test_a_destination_is_read_as_people_paste_it(typed):
    assert read_destination(typed, "regtest") == CUSTOMER


@pytest.mark.parametrize(
    ("typed", "network", "cause"),
    [
        (CUSTOMER, "main", "another network"),
        ("1111111111111111111114oLvT2", "regtest", "another network"),
        (CUSTOMER[:-1] + ("q" if CUSTOMER[-1] != "q" else "p"), "regtest", "typo"),
        ("1111111111111111111114oLvT3", "main", "typo"),
        ("", "main", "not a Bitcoin address"),
        ("адрес\0", "main", "not a Bitcoin address"),
    ],
)
def test_a_wrong_destination_is_refused_with_its_cause(typed, network, cause):
    with pytest.raises(Refused, match=cause):
        read_destination(typed, network)
