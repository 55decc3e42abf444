"""Events that arrive together end as they would one by one."""

import orjson
import pytest

from console.webhooks import views
from console.webhooks.samples import StripePayment, signed
from payments.models import Rail
from payments.providers import inbox
from tests.payments.providers.counter import SECRET


def together(*events):
    return inbox.receive_each(Rail.STRIPE, [orjson.dumps(event) for event in events])


def test_each_event_of_a_mixed_batch_gets_its_own_outcome(counter):
    paid, refunded, canceled = (counter.registered(StripePayment()) for _ in range(3))
    stranger, success = StripePayment(), paid.succeeded()
    counter.deliver(refunded.succeeded())
    counter.decide(canceled, "cancel")

    outcomes = together(
        *(paid.processing(), success, [], stranger.succeeded(), success),
        *(refunded.refund(5_000), canceled.succeeded(), stranger.refund(100)),
    )

    assert outcomes == [*["settled"] * 2, "not_an_event", "settled", "repeat", *["settled"] * 3]
    assert counter.told(paid) == ["invoice.created", "invoice.processing", "invoice.paid"]
    assert counter.statuses(refunded) == ["pending", "paid", "refunded"]
    assert (counter.status(canceled), counter.cases(canceled)) == ("canceled", ["late"])
    assert counter.lines(stranger) == [("receipt", 5_000), ("refund", -100)]


def test_one_event_id_on_two_payments_is_taken_once(counter):
    first, second = (counter.registered(StripePayment()) for _ in range(2))
    events = [card.succeeded() | {"id": "evt_1"} for card in (first, second)]

    assert together(*events) == ["settled", "repeat"]
    assert (counter.status(first), counter.status(second)) == ("paid", "pending")


def test_two_cards_that_pay_one_order_in_one_batch_open_one_case(counter):
    cards = [counter.registered(StripePayment(order_id="A-1")) for _ in range(2)]
    together(*(card.succeeded() for card in cards))
    assert [counter.cases(card) for card in cards] == [[], ["order_paid_twice"]]


def test_a_batch_takes_no_more_queries_than_one_event(counter, django_assert_num_queries):
    cards = [counter.registered(StripePayment(order_id=f"A-{n}")) for n in range(11)]
    with django_assert_num_queries(15, exact=False) as alone:
        together(cards.pop().succeeded())
    with django_assert_num_queries(len(alone)):
        together(*(card.succeeded() for card in cards))


def test_an_event_that_fails_its_batch_fails_no_other(counter, monkeypatch):
    sound, broken = counter.registered(StripePayment()), StripePayment()
    judge, companion = inbox.judge, orjson.dumps(broken.succeeded())

    def judge_or_fail(invoice, *facts):
        if invoice.provider_id == broken.id:
            raise ArithmeticError
        return judge(invoice, *facts)

    monkeypatch.setattr(inbox, "judge", judge_or_fail)
    monkeypatch.setitem(
        views._receive_together,
        Rail.STRIPE,
        lambda body: inbox.receive_each(Rail.STRIPE, [body, companion])[0],
    )

    assert counter.deliver(sound.succeeded()) == "settled"
    assert counter.told(sound) == ["invoice.created", "invoice.paid"]
    with pytest.raises(ArithmeticError):
        counter.post(signed(broken.succeeded(), SECRET))
