from console.webhooks.samples import BtcpayInvoice, StripePayment
from payments.models import Invoice
from payments.providers.story import told
from payments.providers.verdicts import verdicts_for


def test_each_event_says_what_it_did_or_why_it_did_nothing(counter, django_assert_num_queries):
    card = StripePayment(5_000)
    created, processing, success = card.created(), card.processing(), card.succeeded()
    counter.deliver(created, card.refund(1_000), success, processing, card.declined())
    counter.deliver(card.refund(500, number=2), card.dispute())
    counter.deliver(card.canceled() | {"livemode": False})
    counter.deliver(card.refund(1) | {"type": "review.opened"}, card.refund("all"))
    invoice = counter.invoice(card)
    with django_assert_num_queries(2):
        story = told(invoice)
    assert [(each.had_effect, each.note) for each in story] == [
        (True, "It created the invoice."),
        (False, "No effect on arrival: it had to wait for the payment that it concerns."),
        (True, "It changed the status to “Paid”."),
        (False, "No effect: a newer event had already arrived."),
        (False, "No effect: the events before it already decide the status and the totals."),
        (True, "It changed the totals."),
        (True, "It opened or closed a case."),
        (False, "No effect: it comes from Stripe's test mode."),
        (False, "No effect: Satdesk has no use for events of this type."),
        (False, "No effect: it opened a case instead (amount: Input should be a valid integer)."),
    ]
    assert story[4].sentence == "The payment was declined with the code insufficient_funds."


def test_an_event_that_an_operator_overruled_says_so(counter):
    bill = counter.registered(BtcpayInvoice())
    counter.decide(bill, "cancel")
    counter.deliver(bill.payment(method="BTC-LN"), bill.processing())
    payment, processing = told(counter.invoice(bill))
    assert payment.sentence.startswith("BTCPay Server saw a payment of 0.00100000 by BTC-LN")
    assert "an operator's decision" in processing.note


def test_verdicts_take_three_queries_however_many(counter, django_assert_num_queries):
    counter.deliver(StripePayment().declined(), BtcpayInvoice().expired())
    invoices = list(Invoice.objects.order_by("rail"))
    with django_assert_num_queries(3):
        assert [verdict.status for verdict in verdicts_for(invoices)] == ["expired", "failed"]
