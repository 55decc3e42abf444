"""Any order and any repetition of a payment's events, through HTTP and the real database."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from console.webhooks.samples import BtcpayInvoice, StripePayment

STRIPE = [
    StripePayment.created,
    StripePayment.processing,
    StripePayment.declined,
    StripePayment.canceled,
    StripePayment.dispute,
    lambda card: card.dispute("lost"),
    lambda card: card.dispute("appeal_under_review"),
    lambda card: card.dispute("won"),
    lambda card: card.refund(2_000, "pending"),
    lambda card: card.refund(2_000),
    lambda card: card.refund(2_000, "failed"),
    lambda card: card.refund(3_000, number=2),
    lambda card: card.charge_refunded(2_000),
    lambda card: card.charge_refunded(5_000),
]
BTCPAY = [
    BtcpayInvoice.created,
    BtcpayInvoice.processing,
    BtcpayInvoice.expired,
    BtcpayInvoice.invalid,
    lambda bill: bill.payment(60_000),
    lambda bill: bill.payment(60_000, settled=True),
    lambda bill: bill.payment(40_000, number=2),
    lambda bill: bill.payment(40_000, number=2, settled=True, late=True),
    lambda bill: bill.expired(partly_paid=True),
    lambda bill: bill.settled(by_hand=True),
    lambda bill: bill.invalid(by_hand=True),
]
PROVIDERS = {
    "stripe": (StripePayment, STRIPE, StripePayment.succeeded, "created"),
    "btcpay": (BtcpayInvoice, BTCPAY, BtcpayInvoice.settled, "timestamp"),
}


@pytest.mark.parametrize("provider", PROVIDERS)
@settings(max_examples=20, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_order_and_repetition_change_nothing(counter, provider, data):
    kind, steps, success, clock = PROVIDERS[provider]
    seconds = st.integers(1, 3)  # Few, so that many events tie.
    history = data.draw(
        st.lists(st.tuples(st.sampled_from(steps), seconds), min_size=2, max_size=5)
    )
    if data.draw(st.integers(0, 3), label="succeeds unless 3") < 3:
        history.append((success, data.draw(seconds)))
    in_turn = ["register", *range(len(history))]
    repeats = data.draw(st.lists(st.sampled_from(in_turn), max_size=2))

    outcomes = []
    for arrivals in (in_turn, data.draw(st.permutations(in_turn + repeats))):
        payment = kind()
        events = [step(payment) | {clock: second} for step, second in history]
        for arrival in arrivals:
            counter.register(payment) if arrival == "register" else counter.deliver(events[arrival])
        assert counter.told(payment).count("invoice.paid") <= 1
        assert counter.status(payment) != "paid" or "invoice.paid" in counter.told(payment)
        outcomes.append((counter.status(payment), counter.totals(payment), counter.cases(payment)))
    assert outcomes[0] == outcomes[1]
