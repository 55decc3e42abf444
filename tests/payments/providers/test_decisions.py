"""Operators' corrections survive providers' events."""

import pytest

from console.webhooks.samples import BtcpayInvoice, StripePayment


@pytest.fixture
def card(counter):
    return counter.registered(StripePayment(5_000))


def test_a_manual_review_holds_a_payment_until_it_is_undone(counter, card):
    review = counter.decide(card, "review")
    counter.deliver(card.succeeded())
    assert (counter.status(card), counter.cases(card)) == ("processing", ["manual"])
    counter.decide(card, "undo", undoes=review)
    assert (counter.status(card), counter.cases(card)) == ("paid", [])


def test_a_chargeback_that_is_won_does_not_slip_past_a_review(counter, card):
    review = counter.decide(card, "review")
    counter.deliver(card.succeeded(), card.dispute("lost"))
    assert counter.cases(card) == ["manual", "reversed"]
    counter.deliver(card.dispute("won"))
    assert "paid" not in counter.statuses(card)
    counter.decide(card, "undo", undoes=review)
    assert counter.told(card)[-1] == "invoice.paid"


def test_money_for_a_canceled_invoice_is_late_until_it_is_refunded(counter, card):
    counter.decide(card, "cancel")
    counter.deliver(card.succeeded())
    assert (counter.status(card), counter.cases(card)) == ("canceled", ["late"])
    counter.deliver(card.refund(5_000))
    assert (counter.status(card), counter.cases(card)) == ("canceled", [])


def test_undoing_a_cancellation_lets_the_money_pay(counter, card):
    cancel = counter.decide(card, "cancel")
    counter.deliver(card.succeeded())
    counter.decide(card, "undo", undoes=cancel)
    assert counter.statuses(card) == ["pending", "canceled", "paid"]


def test_a_waiver_pays_a_short_invoice_and_outlasts_its_expiry(counter):
    bill = counter.registered(BtcpayInvoice(100_000))
    counter.deliver(bill.payment(98_000, settled=True))
    waiver = counter.decide(bill, "waive", amount=2_000)
    counter.deliver(bill.expired(partly_paid=True))
    assert (counter.status(bill), counter.cases(bill)) == ("paid", [])
    assert counter.totals(bill) == {"confirmed": 98_000, "waived": 2_000}
    counter.decide(bill, "undo", undoes=waiver)
    assert counter.status(bill) == "reversed"


def test_a_short_card_payment_pays_once_it_is_waived_and_its_case_is_closed(counter):
    card = counter.registered(StripePayment(4_900), amount=5_000)
    counter.deliver(card.succeeded())
    counter.decide(card, "waive", amount=100)
    assert counter.status(card) == "processing"
    counter.dismiss_cases(card)
    assert counter.why(card) == "49.00 USD was received, and an operator waived 1.00 USD."
    counter.deliver(card.refund(900))
    assert counter.status(card) == "paid"
    counter.deliver(card.refund(4_000, number=2))
    assert counter.status(card) == "refunded"
