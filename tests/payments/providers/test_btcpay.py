import pytest

from console.webhooks.samples import BtcpayInvoice, redelivered
from payments.models import ProviderEvent


@pytest.fixture
def bill(counter):
    return counter.registered(BtcpayInvoice(100_000, order_id="B-1"))


def test_an_ordinary_payment(counter, bill):
    counter.deliver(bill.created(), bill.payment(), bill.processing())
    assert counter.totals(bill) == {"unconfirmed": 100_000}
    counter.deliver(bill.payment(settled=True), bill.settled())
    assert counter.told(bill) == ["invoice.created", "invoice.processing", "invoice.paid"]
    assert counter.totals(bill) == {"confirmed": 100_000}


def test_settlement_that_arrives_before_processing_stays_paid(counter, bill):
    events = [bill.payment(), bill.processing(), bill.payment(settled=True), bill.settled()]
    counter.deliver(*reversed(events))
    assert counter.statuses(bill) == ["pending", "paid"]
    assert counter.lines(bill) == [("receipt", 100_000)]


def test_a_settled_payment_alone_does_not_pay_the_invoice(counter, bill):
    counter.deliver(bill.payment(settled=True))
    assert counter.status(bill) == "pending"


def test_a_fee_bump_counts_once(counter, bill):
    for event in (bill.payment(), bill.payment(number=2), bill.payment(number=2, settled=True)):
        counter.deliver(event)
        assert sum(counter.totals(bill).values()) == 100_000


def test_a_lightning_payment_counts_in_whole_satoshis_and_the_amount_stays_unknown(counter):
    bill = BtcpayInvoice(order_id="B-2")
    payment = bill.payment(settled=True, method="BTC-LN")
    payment["payment"]["value"] = "0.00002100999"
    counter.deliver(payment, bill.settled())
    invoice = counter.invoice(bill)
    assert (invoice.status, invoice.order_id, invoice.amount) == ("paid", "B-2", None)
    assert counter.totals(bill) == {"confirmed": 2_100}


def test_another_coin_is_not_counted_as_bitcoin(counter):
    bill = BtcpayInvoice()
    counter.deliver(bill.payment(settled=True, method="LTC-CHAIN"), bill.settled())
    assert (counter.status(bill), counter.totals(bill)) == ("paid", {})


@pytest.mark.parametrize("spelling", ["originalDeliveryId", "orignalDeliveryId"])
def test_a_redelivery_is_a_repeat(counter, bill, spelling):
    event = bill.settled()
    event[spelling] = event.pop("originalDeliveryId")
    assert counter.deliver(event, redelivered(event)) == "repeat"
    assert ProviderEvent.objects.get().external_event_id == event["deliveryId"]


def test_an_event_without_a_first_delivery_goes_by_its_own(counter, bill):
    assert counter.deliver(bill.settled() | {"originalDeliveryId": None}) == "settled"


def test_a_replaced_payment_can_end_in_expiry(counter, bill):
    counter.deliver(bill.processing(), bill.expired())
    assert (counter.status(bill), counter.totals(bill)) == ("expired", {"due": 100_000})


def test_short_and_late_payments_open_cases_until_someone_accepts_them(counter, bill):
    counter.deliver(bill.payment(60_000, settled=True), bill.expired(partly_paid=True))
    assert counter.cases(bill) == ["underpaid"]
    counter.deliver(bill.payment(40_000, number=2, settled=True, late=True))
    counter.deliver(bill.event("InvoicePaidAfterExpiration"))
    assert (counter.status(bill), counter.cases(bill)) == ("expired", ["late"])
    counter.deliver(bill.settled(by_hand=True))
    assert (counter.status(bill), counter.cases(bill)) == ("paid", [])


def test_an_overpayment_opens_a_case(counter, bill):
    counter.deliver(bill.payment(120_000, settled=True), bill.processing(over_paid=True))
    counter.deliver(bill.settled())
    assert (counter.cases(bill), counter.totals(bill)["surplus"]) == (["overpaid"], 20_000)


def test_a_settlement_is_short_until_all_its_payments_are_reported(counter, bill):
    second = bill.payment(40_000, number=2, settled=True)
    counter.deliver(bill.payment(60_000, settled=True), bill.settled())
    assert (counter.status(bill), counter.cases(bill)) == ("paid", ["underpaid"])
    counter.deliver(second)
    assert counter.cases(bill) == []


def test_marks_by_hand_go_by_their_times_and_invent_no_money(counter, bill):
    first, invalid = bill.settled(by_hand=True), bill.invalid(by_hand=True)
    counter.deliver(first, invalid, bill.settled(by_hand=True), bill.invalid(by_hand=True, at=1))
    assert counter.statuses(bill) == ["pending", "paid", "reversed", "paid"]
    assert counter.told(bill).count("invoice.paid") == 1
    assert counter.totals(bill) == {}


def test_opposite_marks_in_one_second_go_to_a_person(counter, bill):
    counter.deliver(bill.invalid(by_hand=True, at=9), bill.settled(by_hand=True, at=9))
    assert (counter.status(bill), counter.cases(bill)) == ("reversed", ["reversed"])
    assert "within one second" in counter.why(bill)


def test_a_payment_that_never_confirms_fails(counter, bill):
    counter.deliver(bill.processing(), bill.invalid())
    assert counter.status(bill) == "failed"


def test_an_offered_refund_moves_no_money(counter, bill):
    counter.deliver(bill.settled(), bill.event("InvoiceRefund", pullPaymentId="pp1"))
    assert (counter.status(bill), counter.totals(bill)) == ("paid", {"confirmed": 100_000})
