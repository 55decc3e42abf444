from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from threading import Barrier

import orjson
import pytest
from django.db import connection, transaction

from console.webhooks.samples import StripePayment
from ledger import creation
from ledger.invoices import Asker
from ledger.requests import InvoiceRequest, Registration
from payments.models import Actor, Case, Invoice, ProviderEvent, Rail
from payments.orders import lock_orders
from payments.providers import inbox, invoices
from payments.refusals import Refused
from tests.console.processes import eventually
from tests.desk import Desk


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


def between(before, other, after):
    """`other` runs into the locks of a transaction, which then goes on. Neither may deadlock."""

    def run():
        with closing(connection):
            other()

    with ThreadPoolExecutor() as pool, transaction.atomic():
        before()
        outcome = pool.submit(run)
        waiting = "SELECT FROM pg_locks WHERE NOT granted"
        eventually(lambda: connection.connection.execute(waiting).rowcount)
        after()
    outcome.result()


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


def test_an_operator_who_closes_a_case_as_a_refund_ends_it_is_told_so(counter):
    first, second = (counter.registered(StripePayment(order_id="A-1")) for _ in range(2))
    counter.deliver(first.succeeded(), second.succeeded())
    desk, refund = Desk(shop=None), orjson.dumps(first.refund(first.amount))
    with pytest.raises(Refused, match="already closed"):
        between(
            lambda: lock_orders(["A-1"]),
            lambda: desk.close(counter.invoice(second), "order_paid_twice"),
            lambda: inbox.receive(Rail.STRIPE, refund),
        )


def test_a_mixed_batch_takes_its_locks_in_the_order_that_an_operator_does(shop, desk, counter):
    card = StripePayment()
    counter.deliver(card.created())
    shop.poll()
    requests = [
        Registration(rail="stripe", provider_id=card.id, amount=card.amount, currency="USD"),
        InvoiceRequest(amount=30_000),
    ]
    written = creation.write([creation.Ask(each, Asker(Actor.SYSTEM, "shop")) for each in requests])
    between(
        lambda: next(written),
        lambda: desk.correct("review", counter.invoice(card)),
        lambda: next(written),
    )
    assert counter.cases(card) == ["manual"]


def test_a_batch_can_lock_more_payments_than_postgresql_has_locks(db):
    with transaction.atomic():
        assert len(invoices.lock_or_draft("stripe", [f"pi_{n}" for n in range(30_000)])) == 30_000
