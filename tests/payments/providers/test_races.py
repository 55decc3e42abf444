from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

from django.db import connection

from console.webhooks.samples import StripePayment
from payments.models import Case, Invoice, ProviderEvent


def at_once(*calls):
    barrier = Barrier(len(calls))

    def run(call):
        try:
            connection.ensure_connection()
            barrier.wait(timeout=120)
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def test_twenty_copies_of_an_event_make_one_transition_and_one_event_for_the_shop(counter):
    card = counter.registered(StripePayment())
    outcomes = at_once(*[partial(counter.deliver, card.succeeded())] * 20)
    assert sorted(outcomes) == ["repeat"] * 19 + ["settled"]
    assert counter.statuses(card) == ["pending", "paid"]
    assert counter.told(card) == ["invoice.created", "invoice.paid"]


def test_first_events_and_registrations_at_once_make_one_invoice(counter):
    card = StripePayment()
    events = [card.created(), card.declined(), card.succeeded(), card.refund(100)]
    deliveries = [partial(counter.deliver, event) for event in events]
    answers = at_once(*[partial(counter.register, card)] * 4, *deliveries * 2)
    assert sum(registration.is_new for registration in answers[:4]) == 1
    assert (Invoice.objects.get().status, ProviderEvent.objects.count()) == ("paid", 4)
    assert counter.told(card).count("invoice.paid") == 1


def test_two_cards_that_pay_one_order_at_once_open_one_case(counter):
    cards = [counter.registered(StripePayment(order_id="A-1")) for _ in range(2)]
    at_once(*(partial(counter.deliver, card.succeeded()) for card in cards))
    assert Case.objects.get().kind == "order_paid_twice"
