import pytest

from console.webhooks.samples import BtcpayInvoice, StripePayment
from payments.models import Invoice
from payments.providers.registration import Contradiction
from payments.refusals import Refused


def test_registering_after_the_payment_tells_the_shop_the_current_state_once(counter):
    card = StripePayment(order_id="A-1")
    counter.deliver(card.declined(), card.succeeded())
    first = counter.register(card, description="Socks", metadata={"size": 42})
    again = counter.register(card, provider_id=f" {card.id}\n", currency="usd", order_id=None)
    assert (first.is_new, again.is_new, again.invoice) == (True, False, first.invoice)
    assert (again.invoice.description, again.invoice.metadata) == ("Socks", {"size": 42})
    assert counter.told(card) == ["invoice.paid"]


def test_a_strangers_invoice_with_a_real_order_id_releases_nothing(counter):
    real = counter.registered(StripePayment(order_id="A-1"))
    forged = BtcpayInvoice(1, order_id="A-1")
    counter.deliver(forged.payment(settled=True), forged.settled(), real.declined())
    assert (counter.status(forged), counter.told(forged)) == ("paid", [])
    assert counter.events(real)[-1]["data"]["order_paid_by"] is None


def test_the_registered_order_outranks_the_metadata(counter):
    card = counter.registered(StripePayment(order_id="theirs"), order_id="ours")
    counter.deliver(card.succeeded())
    assert counter.invoice(card).order_id == "ours"


@pytest.mark.parametrize("other", [{"amount": 9_000}, {"currency": "EUR"}])
def test_a_price_that_stripe_has_already_contradicted_is_refused_with_a_case(counter, other):
    card = StripePayment(5_000)
    counter.deliver(card.succeeded())
    for _ in range(2):
        with pytest.raises(Contradiction, match=f"another {next(iter(other))}"):
            counter.register(card, **other)
    assert (counter.cases(card), counter.told(card)) == (["data_conflict"], [])


@pytest.mark.parametrize("other", [{"amount": 1}, {"currency": "EUR"}, {"order_id": "A-2"}])
@pytest.mark.parametrize("kind", [StripePayment, BtcpayInvoice])
def test_registered_terms_never_change(counter, kind, other):
    payment = counter.registered(kind(order_id="A-1"))
    with pytest.raises(Contradiction):
        counter.register(payment, **other)
    assert (counter.cases(payment), counter.told(payment)) == ([], ["invoice.created"])


def test_a_btcpay_invoice_priced_in_dollars_is_accounted_in_bitcoin(counter):
    bill, dollars = BtcpayInvoice(80_000), {"amount": 4_999, "currency": "USD"}
    counter.deliver(bill.payment(settled=True), bill.settled())
    invoice = counter.register(bill, **dollars).invoice
    assert (invoice.price, invoice.price_currency, invoice.amount) == ("49.99", "USD", None)
    assert (invoice.currency, invoice.confirmed) == ("BTC", 80_000)
    assert not counter.register(bill, **dollars).is_new
    with pytest.raises(Contradiction):
        counter.register(bill)


def test_registration_gives_a_bare_settlement_its_amount(counter):
    bill = BtcpayInvoice(80_000)
    counter.deliver(bill.settled())
    counter.register(bill)
    assert counter.lines(bill) == [("receipt", 80_000)]


@pytest.mark.parametrize(
    "bad",
    [
        {"rail": "bitcoin"},
        {"provider_id": " "},
        {"provider_id": "pi_\0"},
        {"provider_id": "p" * 256},
        {"provider_id": "pi_1_secret_2"},
        {"amount": 0},
        {"amount": 10**19},
        {"currency": "dollars"},
    ],
)
def test_a_bad_term_is_refused_by_name(counter, bad):
    with pytest.raises(Refused, match=f"^{next(iter(bad))} is"):
        counter.register(StripePayment(), **bad)
    assert not Invoice.objects.exists()
