from datetime import UTC, datetime

import pytest

from console.webhooks.samples import StripePayment
from payments.models import Invoice, ProviderEvent


@pytest.fixture
def card(counter):
    return counter.registered(StripePayment(5_000, order_id="A-1"))


def test_a_success_after_a_decline_pays(counter, card):
    counter.deliver(card.declined("insufficient_funds"))
    assert counter.why(card) == "The payment was declined with the code insufficient_funds."
    counter.deliver(card.succeeded())
    assert counter.told(card) == ["invoice.created", "invoice.failed", "invoice.paid"]
    assert counter.totals(card) == {"confirmed": 5_000}
    assert counter.lines(card) == [("receipt", 5_000)]


def test_nothing_that_follows_a_success_unpays_it(counter, card):
    processing = card.processing()
    counter.deliver(card.succeeded(), processing, card.declined(), card.canceled())
    assert counter.statuses(card) == ["pending", "paid"]


def test_a_transition_names_its_event_and_keeps_both_clocks(counter, card):
    event = card.succeeded(at=1_700_000_000)
    counter.deliver(event)
    paid = counter.invoice(card).transitions.get(to_status="paid")
    assert (paid.actor, paid.actor_name) == ("provider", "stripe")
    assert paid.external_event_id == event["id"]
    assert paid.occurred_at == datetime.fromtimestamp(1_700_000_000, UTC) < paid.created_at


def test_a_second_attempt_follows_a_decline_and_a_stale_decline_does_not(counter, card):
    first, second = card.declined(), card.declined("expired_card")
    counter.deliver(second, card.processing(), first)
    assert counter.statuses(card) == ["pending", "failed", "processing"]


def test_steps_in_one_second_are_taken_in_their_natural_order(counter, card):
    at = 1_700_000_000
    counter.deliver(card.declined(at=at), card.processing(at=at), card.created(at=at))
    assert counter.statuses(card) == ["pending", "failed"]


@pytest.mark.parametrize(
    ("name", "status"),
    [
        ("requires_action", "pending"),
        ("partially_funded", "pending"),
        ("amount_capturable_updated", "processing"),
        ("payment_failed", "failed"),
        ("canceled", "canceled"),
    ],
)
def test_each_step_has_its_status(counter, card, name, status):
    counter.deliver(card.step(name, "any"))
    assert counter.status(card) == status


def test_the_first_event_creates_the_invoice_but_only_success_sets_its_amount(counter):
    card = StripePayment(500, "JPY", order_id=" A-7 ")
    counter.deliver(card.processing())
    invoice = counter.invoice(card)
    assert (invoice.rail, invoice.order_id, invoice.amount) == ("stripe", "A-7", None)
    counter.deliver(card.succeeded())
    invoice = counter.invoice(card)
    assert (invoice.amount, invoice.currency, invoice.status) == (500, "JPY", "paid")
    assert counter.why(card) == "Stripe received 500 JPY."
    assert counter.told(card) == []


@pytest.mark.parametrize(
    ("asked", "totals"),
    [
        ({"amount": 9_000}, {"confirmed": 5_000, "due": 4_000}),
        ({"amount": 1_000}, {"confirmed": 5_000, "surplus": 4_000}),
        ({"currency": "EUR"}, {"due": 5_000}),
    ],
)
def test_a_contradicted_price_is_not_paid_even_if_its_case_is_dismissed(counter, asked, totals):
    card = counter.registered(StripePayment(5_000), **asked)
    counter.deliver(card.succeeded())
    assert counter.cases(card) == ["data_conflict"]
    assert counter.totals(card) == totals
    counter.dismiss_cases(card)
    counter.deliver(card.succeeded())
    assert counter.statuses(card) == ["pending"]
    assert counter.told(card) == ["invoice.created", "case.opened"]


def test_two_partial_refunds_and_their_running_totals_count_once(counter, card):
    counter.deliver(card.succeeded(), card.refund(2_000), card.charge_refunded(2_000))
    assert counter.why(card) == "Stripe received 50.00 USD, and has refunded 20.00 USD of it."
    counter.deliver(card.charge_refunded(5_000), card.refund(3_000, number=2))
    assert counter.statuses(card) == ["pending", "paid", "refunded"]
    assert counter.lines(card) == [("receipt", 5_000), ("refund", -2_000), ("refund", -3_000)]


def test_a_refund_that_fails_afterwards_restores_the_payment(counter, card):
    counter.deliver(card.succeeded(), card.refund(5_000), card.charge_refunded(5_000))
    counter.deliver(card.refund(5_000, "failed"))
    assert counter.told(card)[1:] == ["invoice.paid", "invoice.refunded", "invoice.restored"]
    assert counter.lines(card)[-1] == ("refund_reversal", 5_000)
    counter.deliver(card.charge_refunded(1_000))
    assert counter.totals(card) == {"confirmed": 5_000, "refunded": 1_000}


@pytest.mark.parametrize("status", ["pending", "requires_action", None])
def test_a_refund_under_way_is_not_refunded_yet(counter, card, status):
    counter.deliver(card.succeeded(), card.refund(5_000, status), card.charge_refunded(5_000))
    assert counter.totals(card) == {"confirmed": 5_000}


def test_a_refund_that_arrives_first_waits_and_releases_nothing(counter, card):
    success = card.succeeded()
    counter.deliver(card.refund(5_000))
    assert counter.totals(card) == {"due": 5_000}
    counter.deliver(success)
    assert counter.told(card) == ["invoice.created", "invoice.refunded"]


def test_a_dispute_is_opened_lost_and_won_on_appeal(counter, card):
    counter.deliver(card.succeeded(), card.dispute())
    assert (counter.status(card), counter.cases(card)) == ("paid", ["dispute"])
    counter.deliver(card.dispute("lost"))
    assert (counter.status(card), counter.cases(card)) == ("reversed", ["reversed"])
    counter.deliver(card.dispute("appeal_needs_response"))
    assert (counter.status(card), counter.cases(card)) == ("reversed", ["dispute", "reversed"])
    counter.deliver(card.dispute("won"))
    assert (counter.status(card), counter.cases(card)) == ("paid", [])
    assert counter.lines(card) == [("receipt", 5_000), ("reversal", -5_000), ("receipt", 5_000)]


def test_test_mode_settles_nothing_unless_it_is_asked_for(counter, card, settings):
    stranger = StripePayment()
    for payment in (card, stranger):
        assert counter.deliver(payment.succeeded() | {"livemode": False}) == "ignored"
    counter.deliver(card.created())
    assert ProviderEvent.objects.count() == 3
    assert [invoice.status for invoice in Invoice.objects.all()] == ["pending"]
    settings.STRIPE_TEST_MODE = True
    counter.deliver(card.succeeded() | {"livemode": False})
    assert counter.status(card) == "paid"


def test_a_refund_of_a_charge_without_an_intent_is_only_kept(counter):
    event = StripePayment().refund(100)
    event["data"]["object"]["payment_intent"] = None
    assert counter.deliver(event) == "ignored"
    assert ProviderEvent.objects.get().invoice is None
