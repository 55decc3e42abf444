from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import orjson
import pytest
from django.db import connection

from console.api import schemas
from console.webhooks.samples import StripePayment
from ledger import creation
from ledger.invoices import Asker
from ledger.models import Address
from ledger.requests import InvoiceRequest
from payments.idempotency import KeyReused
from payments.models import Actor, ApiKey, Invoice
from tests.console.api.conftest import Api, documented
from tests.console.processes import refusal


def at_once(count, call):
    barrier = Barrier(count)

    def run(number):
        with closing(connection):
            connection.ensure_connection()
            barrier.wait()
            return call(number)

    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(run, range(count)))


def registration(card, **changes):
    terms = {"amount": card.amount, "currency": "usd", "order_id": card.order_id}
    return {"rail": "stripe", "provider_id": card.id, **terms, **changes}


def test_an_invoice_is_created_paid_and_read_with_its_history(api, shop):
    extras = {"description": "Чайник", "metadata": {"cart": [7, {"gift": True}]}}
    created = api.create(amount=30_000, order_id=" A-1042 ", **extras)
    assert created == api.get(f"/{created['id']}").json()
    assert created.items() >= {"order_id": "A-1042", "due": 30_000, **extras}.items()
    assert created["transitions"][0]["actor_name"] == "webshop"

    invoice = Invoice.objects.get()
    shop.pay(invoice)
    shop.mine(2)
    assert documented(schemas.Invoice, api.get(f"/{invoice.id.upper()}"))["status"] == "paid"
    history = documented(schemas.History, api.get(f"/{invoice.id}/history"))
    assert [each["to_status"] for each in history["transitions"]] == shop.statuses(invoice)
    assert history["events"] == shop.events(invoice)
    assert history["events"][0]["data"] | {"transitions": created["transitions"]} == created


def test_a_price_is_recorded_with_its_rate(api, shop):
    created = api.create(price="19.990", price_currency="eur", rate="61234.56")
    assert api.get(f"/{created['id']}").json() == created
    terms = [created[name] for name in ("amount", "price", "price_currency", "rate")]
    assert terms == [32_645, "19.990", "EUR", "61234.56"]


def test_only_the_first_invoice_needs_the_node(api, unaudited_shop, settings):
    node = unaudited_shop.node.url
    settings.BITCOIN_RPC_URL = ""
    assert api.post({"amount": 1_000}).status_code == 503
    settings.BITCOIN_RPC_URL = node
    api.create(amount=1_000)
    unaudited_shop.node.stop()
    assert api.create(amount=1_000)["address"] == unaudited_shop.address(1)


def test_a_repeat_gets_the_same_invoice_and_another_body_a_conflict(api, shop):
    first = api.post({"amount": 1_000, "order_id": "A"}, key="k")
    again = Api("next key").post(b'{ "order_id": "A", "tolerance": 0, "amount": 1000 }', key="k")
    other = api.post({"amount": 1_001, "order_id": "A"}, key="k")
    assert [each.status_code for each in (first, again, other)] == [201, 200, 409]
    assert again.json() == first.json()
    assert first["Location"] == f"/api/v1/invoices/{Invoice.objects.get().id}"


def test_creations_at_once_get_one_invoice_and_one_address_for_each_key(api, shop):
    shop.poll()
    answers = at_once(12, lambda n: api.post({"amount": 1_000 + n % 3}, key=f"k{n % 3}"))
    assert sorted(each.status_code for each in answers) == [200] * 9 + [201] * 3
    assert [each.json()["amount"] for each in answers] == [1_000, 1_001, 1_002] * 4
    assert Invoice.objects.count() == Address.objects.exclude(invoice=None).count() == 3


def test_a_key_holds_between_transactions_too(shop):
    shop.poll()
    request = InvoiceRequest(amount=1_000)
    made = at_once(
        6, lambda _: creation.create_once(request, actor=Actor.SYSTEM, actor_name="a", key="k")
    )
    assert sum(each.is_new for each in made) == 1
    assert {each.document["id"] for each in made} == {Invoice.objects.get().id}


def test_a_reused_key_does_not_spoil_the_requests_beside_it(shop):
    asks = [
        creation.Ask(InvoiceRequest(amount=amount), Asker(Actor.SYSTEM, name), key)
        for amount, name, key in [
            (600, "a", "k"),
            (700, "b", "k"),
            (800, "c", None),
            (600, "d", "k"),
        ]
    ]
    first, reused, plain, repeat = creation.create_each(asks)
    assert isinstance(reused, KeyReused)
    assert repeat == (first.document, False)
    assert plain.document["transitions"][0]["actor_name"] == "c"


def test_a_hundred_invoices_take_no_more_queries_than_one(shop, django_assert_num_queries):
    shop.invoice()
    for count in (1, 100):
        request, asker = InvoiceRequest(amount=1_000, order_id="A"), Asker(Actor.SYSTEM, "a")
        with django_assert_num_queries(20, exact=False):
            creation.create_each(
                [creation.Ask(request, asker, f"{count}.{n}") for n in range(count)]
            )


def test_the_cursor_visits_each_invoice_once_oldest_first(api, shop):
    ids = sorted(invoice.id for invoice in shop.invoices(5, order_id="A"))
    shop.invoice(order_id="B")
    ids.append(shop.invoice(order_id="A").id)
    pages = [api.get(order_id=" A ", limit=2).json()]
    while cursor := pages[-1]["next"]:
        pages.append(api.get(order_id="A", limit=2, cursor=cursor).json())
    assert [[each["id"] for each in page["items"]] for page in pages] == [
        ids[:2],
        ids[2:4],
        ids[4:],
    ]
    assert len(api.ids(status="pending", rail="bitcoin")) == 7
    assert api.ids(status="paid") == api.ids(order_id="") == api.ids(provider_id=" ") == []


def test_cancelling_tells_the_shop_once_and_a_paid_invoice_stays_paid(api, shop):
    invoice, (paid, _) = shop.invoice(), shop.paid_invoice()
    for body in ({"reason": "Out of stock."}, b""):
        assert api.post(body, f"/{invoice.id}/cancel").json()["status"] == "canceled"
    assert shop.told(invoice) == ["invoice.created", "invoice.canceled"]
    assert api.post({}, f"/{paid.id}/cancel").status_code == 409
    assert api.post({}, "/inv_0/cancel").status_code == 404


def test_a_strangers_invoice_is_not_listed_as_the_shops(api, counter):
    card = StripePayment(1, order_id="A")
    counter.deliver(card.succeeded())
    assert api.ids() == api.ids(order_id="A") == api.ids(order_id="A", provider_id=card.id) == []
    [found] = api.get(provider_id=card.id).json()["items"]
    assert found["registered"] is False


def test_registering_a_providers_invoice_tells_its_state(api, counter):
    card = StripePayment(order_id="A")
    counter.deliver(card.succeeded())
    created = api.create(**registration(card))
    assert (created["status"], api.ids(order_id="A")) == ("paid", [created["id"]])
    assert api.post(registration(card)).status_code == 200
    assert api.post(registration(card, amount=1)).status_code == 409
    assert counter.told(card) == ["invoice.paid"]


def test_a_registration_that_the_provider_contradicts_leaves_a_case_and_a_free_key(api, counter):
    card = StripePayment()
    counter.deliver(card.succeeded())
    assert api.post(registration(card, amount=9_000), key="k").status_code == 409
    assert (counter.cases(card), counter.told(card)) == (["data_conflict"], [])
    assert api.post(registration(StripePayment()), key="k").status_code == 201
    assert api.post(registration(StripePayment()), key="k").status_code == 409


def test_the_card_pays_and_the_bitcoin_invoice_expires(api, shop, counter):
    api.create(amount=100_000, order_id="A")
    invoice, card = Invoice.objects.get(), StripePayment(order_id="A")
    paid_by = api.create(**registration(card))["id"]
    counter.deliver(card.succeeded())
    shop.wait(minutes=16)
    shop.poll()
    event = shop.events(invoice)[-1]
    assert (event["type"], event["data"]["id"]) == ("invoice.expired", invoice.id)
    assert event["data"]["order_paid_by"] == paid_by
    assert api.create(amount=100_000, order_id="A")["order_paid_by"] == paid_by


def test_a_batch_reads_the_apis_bodies_and_creates_all_or_none(api, command):
    card = StripePayment()
    bodies = [
        {"price": "1", "price_currency": "USD", "rate": "3"},
        registration(card),
        {"amount": 600},
    ]
    lines = [orjson.dumps(body).decode() for body in [*bodies, registration(card, amount=1)]]
    assert "No invoice was created" in refusal(
        command("createinvoice", "--batch", input="\n".join(lines))
    )
    assert api.ids() == []
    output = command("createinvoice", "--batch", input="\n".join(lines[:3])).stdout
    printed = list(map(orjson.loads, output.splitlines()))
    assert [each["amount"] for each in printed] == [33_333_334, 5_000, 600]
    assert printed == [api.get(f"/{each['id']}").json() for each in printed]


def test_addapikey_prints_a_key_that_is_stored_nowhere(api, satdesk):
    api.key = satdesk("addapikey", "books", "--read-only").stdout.strip()
    assert api.key[4:-4] not in str(list(ApiKey.objects.values()))
    assert api.get().status_code == 200
    assert api.post({"amount": 1_000}).status_code == api.post({}, "/x/cancel").status_code == 403
    assert "already a key named 'books'" in refusal(satdesk("addapikey", " books "))


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer sdk_0", "Bearer \xff\0", "Basic {key}"])
def test_nothing_is_answered_without_a_key(api, staff, header):
    client = staff.client("superuser")  # A session is not a key.
    headers = {"Authorization": header.format(key=api.key)}
    for path in ("", "/x", "/x/history"):
        assert client.get(f"/api/v1/invoices{path}", headers=headers).status_code == 401
    for path in ("", "/x/cancel"):
        assert client.post(f"/api/v1/invoices{path}", headers=headers).status_code == 401
