import re
from datetime import timedelta

import pytest
import segno
from django.utils import timezone

from console import bip21
from console.webhooks.samples import StripePayment
from payments.models import Invoice


@pytest.fixture
def look(client):
    return lambda invoice: client.get(f"/pay/{invoice.id}").text


def offers(text, invoice):
    return any(part in text for part in (str(invoice.address), "bitcoin:", "<svg"))


@pytest.mark.parametrize(
    ("sats", "coins"),
    [(1, "0.00000001"), (30_000, "0.0003"), (10**9, "10"), (10**8 + 10, "1.0000001")],
)
def test_a_uri_has_plain_decimals(sats, coins):
    assert bip21.uri("bc1qexample", sats) == f"bitcoin:bc1qexample?amount={coins}"


def test_a_payment_from_the_first_part_to_its_reversal(shop, look):
    invoice = shop.invoice(order_id="SECRET-ORDER")
    uri = f"bitcoin:{invoice.address}?amount=0.001"
    drawing = segno.make_qr(uri, error="m").svg_inline(light="#fff").split("<path")[-1]
    assert f'href="{uri}"' in look(invoice)
    assert drawing in look(invoice)
    assert "SECRET-ORDER" not in look(invoice)

    shop.pay(invoice, 60_000)
    assert f'{invoice.address}?amount=0.0004"' in look(invoice)
    shop.pay(invoice, 39_900)
    assert 'amount=0.00000546"' in look(invoice)
    assert "rounded up" in look(invoice)
    shop.pay(invoice, 2_000)
    shop.mine()
    assert "Confirmations: 1 of 2" in look(invoice)
    assert not offers(look(invoice), invoice)
    shop.mine()
    assert "You sent 1,900 sat too much" in look(invoice)
    shop.reorg(2, [], [], [])
    assert "no longer confirmed" in look(invoice)
    assert not offers(look(invoice), invoice)


def test_a_stale_poller_is_admitted_and_the_deadline_still_withdraws_the_address(shop, look):
    invoice = shop.invoice()
    shop.cancel(shop.pay(invoice))
    assert "Check your wallet before you pay again" in look(invoice)
    assert "may be behind" not in look(invoice)
    shop.wait(minutes=5)
    assert "may be behind" in look(invoice)
    assert offers(look(invoice), invoice)
    shop.wait(minutes=11)
    assert "If you paid in time" in look(invoice)
    assert not offers(look(invoice), invoice)
    shop.poll()
    assert "has expired" in look(invoice)
    shop.pay(invoice)
    assert "Your money arrived, but did not pay this invoice" in look(invoice)


def test_an_order_that_a_card_has_paid_is_not_asked_for_again(shop, counter, look):
    invoice = shop.invoice(order_id="A-1")
    card = counter.registered(StripePayment(order_id="A-1"))
    counter.deliver(card.succeeded())
    assert "already paid" in look(invoice)
    assert not offers(look(invoice), invoice)
    assert counter.invoice(card).id not in look(invoice)


def test_only_a_bitcoin_invoice_has_a_page(counter, client):
    counter.deliver(StripePayment().created())
    for invoice_id in (Invoice.objects.get().id, "inv_0"):
        response = client.get(f"/pay/{invoice_id}")
        assert (response.status_code, "no such invoice" in response.text) == (404, True)


def test_the_page_is_private_strict_and_in_the_buyers_language(shop, client):
    response = client.get(f"/pay/{shop.invoice().id.upper()}/", headers={"Accept-Language": "ru"})
    assert '<html lang="ru">' in response.text
    assert "no-store" in response["Cache-Control"]
    assert "default-src 'none'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]
    assert not response.cookies


def test_an_operators_extension_review_and_cancellation_reach_the_buyer(shop, desk, look):
    invoice = shop.invoice()
    shop.wait(minutes=16)
    shop.poll()
    desk.correct("extend", invoice, deadline=timezone.now() + timedelta(minutes=10, seconds=1))
    assert offers(look(invoice), invoice)
    assert 300 < int(re.search(r'data-seconds-left="(\d+)"', look(invoice))[1]) <= 601

    cancel = desk.correct("cancel", invoice)
    assert "was canceled" in look(invoice)
    assert not offers(look(invoice), invoice)

    desk.undo(cancel)
    desk.correct("review", invoice, reason="Looks like fraud.")
    shop.pay(invoice)
    shop.mine(2)
    assert "The shop is checking it" in look(invoice)
    assert not re.search("fraud|review|operator", look(invoice))
