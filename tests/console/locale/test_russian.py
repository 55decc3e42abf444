# ruff: noqa: RUF001
"""People read Russian if they ask for it. Programs never do."""

from datetime import timedelta

import orjson
import pytest
from django.template.loader import render_to_string
from django.test import Client
from django.utils import timezone, translation

from console.amounts import one_amount
from console.story.outputs import Meter
from console.templatetags.shown import ago
from console.webhooks.samples import StripePayment
from payments import money
from payments.models import ApiKey, CorrectionKind, OutboxEvent
from tests.console.reader import Parts, Reader, in_order

RUSSIAN = {"Accept-Language": "ru-RU,ru;q=0.9,en;q=0.8"}


def test_staff_and_the_buyer_read_a_stored_story_in_russian(shop, staff):
    invoice = shop.invoice()
    shop.pay(invoice, 60_000)
    shop.mine()
    read = Reader(staff.client("Support"))
    read.client.post("/i18n/setlang/", {"language": "ru"})

    page = read.invoice(invoice)
    why = "Поступило 60 000 сат, осталось оплатить 40 000 сат."
    assert in_order(page["verdict"], "Ожидает оплаты", why, "Покупатель.")
    assert in_order(page["timeline"], "подтверждений: 1 из 2.", "Счёт создан.")
    assert in_order(page["reply"], "Мы получили 60 000 сат", f"BTC на адрес {invoice.address}")

    bill = Client(headers=RUSSIAN).get(f"/pay/{invoice.id}").text
    assert '<html lang="ru">' in bill
    assert "Поступило 60 000 сат из 100 000 сат." in Parts(bill)["status"]
    assert "<code>0.0004</code>" in bill  # Wallets take a point.


def test_the_api_commands_and_events_stay_english(shop, desk, command):
    api = Client(headers={**RUSSIAN, "Authorization": f"Bearer {ApiKey.issue('shop')}"})
    created = api.post("/api/v1/invoices", {"amount": 30_000}, "application/json").json()
    assert created["explanation"] == "Nothing has arrived yet, and 30,000 sat is due."

    invoice = shop.invoice()
    shop.pay(invoice, 98_000)
    shop.mine(2)
    with translation.override("ru"):
        desk.correct(CorrectionKind.WAIVE, invoice, amount=2_000)

    why = "98,000 sat is confirmed, and an operator waived 2,000 sat."
    url = f"/api/v1/invoices/{invoice.id}"
    shown = command("showinvoice", invoice.id, env={"LANGUAGE": "ru", "LANG": "ru_RU.UTF-8"})
    assert shop.events(invoice)[-1]["data"]["explanation"] == why
    assert orjson.loads(shown.stdout)["explanation"] == why
    assert api.get(url).json()["transitions"][-1]["reason"] == why
    assert api.get("/api/v1/invoices").json()["items"][-1]["explanation"] == why
    assert "The invoice is “Paid”." in api.post(f"{url}/cancel", "", "application/json").text


def test_a_providers_language_does_not_reach_the_shop(db, counter):
    payment = counter.registered(StripePayment(125_000))
    counter._client = Client(headers=RUSSIAN)

    counter.deliver(payment.succeeded())

    event = orjson.loads(OutboxEvent.objects.get(type="invoice.paid").body)
    assert event["data"]["explanation"] == "Stripe received 1,250.00 USD."


@pytest.mark.parametrize(
    ("amount", "currency", "shown"),
    [(1_234_567, "BTC", "1\xa0234\xa0567\xa0сат"), (125_050, "USD", "1\xa0250,50 USD")],
)
def test_an_amount_can_be_typed_as_it_is_shown(amount, currency, shown):
    with translation.override("ru"):
        assert money.shown(amount, currency) == shown
        assert one_amount(shown, currency) == amount


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(21, "21 секунду"), (60, "1\xa0минуту"), (120, "2\xa0минуты"), (660, "11\xa0минут")],
)
def test_an_age_takes_its_case_and_number(seconds, words):
    with translation.override("ru"):
        assert f">{words} назад<" in ago(timezone.now() - timedelta(seconds=seconds))


@pytest.mark.parametrize(
    ("depth", "required", "words"),
    [
        (0, 1, "0 из 1 подтверждения"),
        (1, 2, "1 из 2 подтверждений"),
        (3, 2, "3 подтверждения, нужно 2"),
        (12, 2, "12 подтверждений, нужно 2"),
        (21, 2, "21 подтверждение, нужно 2"),
    ],
)
def test_confirmations_take_their_plural(depth, required, words):
    with translation.override("ru"):
        assert words in render_to_string("story/meter.html", {"meter": Meter(depth, required)})
