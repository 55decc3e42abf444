from copy import deepcopy
from functools import reduce
from io import BytesIO
from operator import getitem

import pytest
from django.db import IntegrityError

from console.webhooks.samples import BtcpayInvoice, StripePayment, signed, signed_body
from console.webhooks.views import MOST_BYTES
from payments.models import Case, Invoice, OutboxEvent, ProviderEvent
from payments.providers.story import sentence_for
from tests.payments.providers.counter import SECRET

NOT_EVENTS = [
    b"",
    b"null",
    b"[]",
    b"{}",
    b"\xff\xfe{}",
    b"[" * 100_000 + b"]" * 100_000,
    b'{"id": 1, "deliveryId": 1, "type": []}',
    b'{"id": "\\u0000", "deliveryId": "\\u0000", "type": "a"}',
    b'{"id": "\\ud800", "deliveryId": "\\ud800", "type": "a"}',
    b"9" * 100_000,
]
WRONG_VALUES = [None, True, -1, 1.5, 2**63, "", "a\0b", "x" * 300, [], {"a": {}}]


@pytest.mark.parametrize("rail", ["stripe", "btcpay"])
def test_what_is_not_an_event_is_refused_and_noted_once_if_it_is_authentic(counter, rail):
    for secret in ("another", SECRET, SECRET):
        for body in NOT_EVENTS:
            assert counter.post(signed_body(rail, body, secret)).status_code == 400
    assert ProviderEvent.objects.count() == Case.objects.count() == len(NOT_EVENTS)


def test_only_a_post_within_the_limit_is_read(counter, client):
    assert client.get("/webhooks/stripe").status_code == 405
    body = signed(StripePayment().succeeded(), SECRET).body
    assert (
        counter.post(signed_body("stripe", body.ljust(MOST_BYTES + 1), SECRET)).status_code == 413
    )
    assert not ProviderEvent.objects.exists()
    assert counter.post(signed_body("stripe", body.ljust(MOST_BYTES), SECRET)).status_code == 200


def paths(document):
    for key, value in document.items():
        yield (key,)
        if isinstance(value, dict):
            yield from ((key, *rest) for rest in paths(value))


@pytest.mark.parametrize(
    "make",
    [
        lambda: StripePayment(order_id="A-1").declined(),
        lambda: StripePayment().succeeded(),
        lambda: StripePayment().refund(1),
        lambda: BtcpayInvoice().payment(),
    ],
)
def test_no_value_in_any_field_breaks_the_inbox(counter, make):
    for *parents, key in paths(make()):
        for value in WRONG_VALUES:
            event = deepcopy(make())
            reduce(getitem, parents, event)[key] = value
            expected = (200, 400) if key in ("id", "deliveryId", "type") else (200,)
            assert counter.post(signed(event, SECRET)).status_code in expected
    assert all(sentence_for(event) for event in ProviderEvent.objects.all())


def test_an_unreadable_event_is_kept_and_opens_one_case(counter):
    card = counter.registered(StripePayment())
    event = card.step("succeeded", "succeeded", amount_received="5000")
    assert counter.deliver(event, event) == "unreadable"
    assert ProviderEvent.objects.get().invoice == counter.invoice(card)
    assert counter.status(card) == "pending"
    assert f"{event['id']}, which cannot be read (amount_received: " in str(Case.objects.get().why)


def test_an_unknown_type_is_kept_and_changes_nothing(counter):
    payout = BtcpayInvoice().event("PayoutCreated", invoiceId=None)
    for event in (payout, {"id": "evt_1", "object": "v2.core.event", "type": "v1.meter.error"}):
        assert counter.deliver(event) == "ignored"
    assert ProviderEvent.objects.count() == 2
    assert not any(model.objects.exists() for model in (Invoice, Case, OutboxEvent))


def test_secrets_and_personal_data_are_not_kept(counter):
    card, bill = StripePayment(), BtcpayInvoice()
    counter.deliver(card.declined(), card.succeeded(), bill.payment(), bill.settled())
    counter.deliver(card.succeeded() | {"created": "buyer@example.com"})
    kept = str([list(model.objects.values()) for model in (ProviderEvent, Invoice, Case)])
    assert "_secret_" not in kept
    assert "example.com" not in kept


def test_an_event_whose_settlement_fails_is_not_kept_so_that_its_retry_counts(counter, sql):
    card = counter.registered(StripePayment())
    event = card.succeeded()
    sql.owner.execute("ALTER TABLE statement_lines ADD CONSTRAINT broken CHECK (false)")
    try:
        with pytest.raises(IntegrityError):
            counter.deliver(event)
    finally:
        sql.owner.execute("ALTER TABLE statement_lines DROP CONSTRAINT broken")
    assert counter.deliver(event) == "settled"
    assert counter.told(card) == ["invoice.created", "invoice.paid"]


class Broken(BytesIO):
    def read(self, size):
        raise ConnectionResetError


@pytest.mark.parametrize(("stream", "status"), [(BytesIO, 200), (Broken, 400)])
def test_a_body_that_comes_in_chunks_is_read_or_refused(counter, client, stream, status):
    path, body, headers = signed(StripePayment().succeeded(), SECRET)
    headers = {**headers, "Transfer-Encoding": "chunked"}
    response = client.generic("POST", path, headers=headers, **{"wsgi.input": stream(body)})
    assert response.status_code == status
