"""Too little, enough and too much, and the cases that follow."""

import pytest

from ledger.regtest.forge import BTC
from payments.models import Case


def test_confirmed_and_unconfirmed_parts_show_apart_and_add_up(shop):
    invoice = shop.invoice()
    shop.pay(invoice, 60_000)
    shop.mine(2)
    shop.pay(invoice, 30_000)
    assert shop.totals(invoice) == {"confirmed": 60_000, "unconfirmed": 30_000, "due": 10_000}
    assert (shop.status(invoice), shop.cases(invoice)) == ("pending", [])
    shop.pay(invoice, 10_000)
    shop.mine(2)
    assert shop.statuses(invoice) == ["pending", "processing", "paid"]


def test_an_underpaid_invoice_expires_with_a_case_and_the_rest_comes_late(shop):
    invoice = shop.invoice()
    shop.pay(invoice, 99_700)
    shop.wait(minutes=20)
    shop.mine(2)
    assert (shop.status(invoice), shop.cases(invoice)) == ("expired", ["underpaid"])
    shop.pay(invoice, 300)  # Dust, but it would complete the invoice.
    assert (shop.status(invoice), shop.cases(invoice)) == ("expired", ["late"])


def test_the_tolerance_is_exact(shop):
    within, beyond = shop.invoices(2, tolerance=1_000)
    shop.pay(within, 99_000)
    shop.pay(beyond, 98_999)
    shop.mine(2)
    assert (shop.status(within), shop.totals(within)) == ("paid", {"confirmed": 99_000})
    assert (shop.status(beyond), shop.totals(beyond)["due"]) == ("pending", 1_001)


@pytest.mark.parametrize(("sats", "cases"), [(546, []), (547, ["overpaid"])])
def test_dust_sent_to_a_paid_invoice_is_journalled_without_a_case(shop, sats, cases):
    invoice, _ = shop.paid_invoice()
    tx = shop.pay(invoice, sats)
    assert shop.journal(tx) == [("mempool", 0)]
    assert (shop.status(invoice), shop.cases(invoice)) == ("paid", cases)
    assert shop.totals(invoice)["surplus"] == sats


def test_dust_is_never_late_underpaid_stuck_or_unassigned(shop):
    early, late = shop.invoices(2)
    shop.pay(early, 546)
    shop.wait(minutes=20)
    shop.pay(late, 546)
    shop.chain.pay(shop.address(5), 546)
    shop.wait(days=2)
    shop.poll()
    assert (shop.status(early), shop.status(late)) == ("expired", "expired")
    assert not Case.objects.exists()


def test_a_case_closes_itself_when_the_second_payment_is_taken_back(shop):
    invoice, _ = shop.paid_invoice()
    again = shop.pay(invoice)
    assert shop.cases(invoice) == ["overpaid"]
    shop.cancel(again)
    assert (shop.status(invoice), shop.cases(invoice)) == ("paid", [])


def test_a_large_invoice_waits_for_six_confirmations(shop):
    small, large = shop.invoice(BTC // 10 - 1), shop.invoice(BTC // 10)
    shop.pay(small)
    shop.pay(large)
    shop.mine(5)
    assert (shop.status(small), shop.status(large)) == ("paid", "processing")
    shop.mine()
    assert shop.status(large) == "paid"


def test_an_invoice_that_asks_for_no_confirmation_is_paid_at_once_and_can_be_reversed(shop):
    invoice = shop.invoice(confirmations=0)
    tx = shop.bump(shop.pay(invoice))
    assert shop.statuses(invoice) == ["pending", "paid"]
    shop.cancel(tx)
    shop.wait(minutes=20)
    shop.poll()
    assert shop.statuses(invoice) == ["pending", "paid", "reversed"]


def test_an_order_paid_twice_has_a_case_until_one_payment_is_undone(shop):
    first, _ = shop.paid_invoice(order_id="A-1042")
    second, tx = shop.paid_invoice(order_id="A-1042")
    assert (shop.cases(first), shop.cases(second)) == ([], ["order_paid_twice"])
    assert shop.show(second)["order_paid_by"] == first.id
    shop.reorg(2, [shop.chain.spend(tx.coins, [])])
    assert (shop.cases(first), shop.cases(second)) == ([], ["reversed"])


def test_an_order_paid_twice_in_one_block_has_one_case(shop):
    invoices = shop.invoices(2, order_id="A-1042")
    for invoice in invoices:
        shop.pay(invoice)
    shop.mine(2)
    assert sorted(map(shop.cases, invoices)) == [[], ["order_paid_twice"]]


def test_an_expiry_tells_the_shop_that_another_invoice_paid_the_order(shop):
    unpaid = shop.invoice(order_id="A-1042")
    paid, _ = shop.paid_invoice(order_id="A-1042")
    shop.wait(minutes=20)
    shop.poll()
    event = shop.events(unpaid)[-1]
    assert (event["type"], event["data"]["order_paid_by"]) == ("invoice.expired", paid.id)
