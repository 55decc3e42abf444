"""One order has a Bitcoin invoice and a card payment."""

from console.webhooks.samples import StripePayment


def test_the_expiry_of_the_invoice_says_that_the_card_paid(shop, counter):
    invoice = shop.invoice(order_id="A-1")
    card = counter.registered(StripePayment(order_id="A-1"))
    counter.deliver(card.succeeded())
    shop.wait(minutes=16)
    shop.poll()
    event = shop.events(invoice)[-1]
    assert (event["type"], event["data"]["id"]) == ("invoice.expired", invoice.id)
    assert event["data"]["order_paid_by"] == counter.invoice(card).id


def test_paying_both_opens_a_case_that_a_refund_closes(shop, counter):
    shop.paid_invoice(order_id="A-1")
    card = counter.registered(StripePayment(order_id="A-1"))
    counter.deliver(card.succeeded())
    assert counter.cases(card) == ["order_paid_twice"]
    counter.deliver(card.refund(card.amount))
    assert counter.cases(card) == []


def test_a_late_registration_keeps_its_case_of_an_order_paid_twice(counter):
    early, late = StripePayment(order_id="A-1"), counter.registered(StripePayment(order_id="A-1"))
    counter.deliver(early.succeeded(), late.succeeded())
    counter.register(early)
    counter.deliver(early.processing())
    assert counter.cases(early) == ["order_paid_twice"]
