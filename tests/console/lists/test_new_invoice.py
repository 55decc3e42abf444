from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connections
from django.urls import reverse

from payments.models import Invoice

ADD = "/admin/payments/invoice/add/"


@pytest.fixture
def operator(staff):
    return staff.client("Operator")


def filled(**typed):
    return {"key": uuid4(), "amount": "30000", "unit": "SAT", "minutes": "15", **typed}


def test_an_operator_creates_an_invoice_in_sat_or_btc(shop, operator):
    for amount, unit in [(" 29 000 000 ", "SAT"), ("0.29", "BTC"), ("0,29 btc", "SAT")]:
        form = filled(amount=amount, unit=unit, order_id=" A-7 ", minutes=60, tolerance="1,000")
        response = operator.post(ADD, form)

        invoice = Invoice.objects.latest("created_at")
        assert response["Location"] == reverse("admin:invoice", args=[invoice.id])
        assert (invoice.amount, invoice.tolerance, invoice.order_id) == (29_000_000, 1_000, "A-7")
        assert invoice.required_confirmations == 6
        assert round((invoice.expires_at - invoice.created_at) / timedelta(minutes=1)) == 60
        assert invoice.transitions.values_list("actor", "actor_name").get() == ("operator",) * 2


def test_a_form_sent_twice_makes_one_invoice(shop, staff):
    shop.poll()
    form, clients = filled(), [staff.client("Operator") for _ in range(3)]

    def send(client):
        try:
            return client.post(ADD, form)["Location"]
        finally:
            connections.close_all()

    with ThreadPoolExecutor() as pool:
        pages = set(pool.map(send, clients))

    assert pages == {reverse("admin:invoice", args=[Invoice.objects.get().id])}


def test_a_sent_form_that_was_changed_asks_before_making_another(shop, operator):
    form = filled(key=operator.get(ADD).context["form"]["key"].value())
    operator.post(ADD, form)

    warned = operator.post(ADD, {**form, "amount": "40000"})
    assert "already made an invoice" in warned.text
    assert Invoice.objects.count() == 1

    operator.post(ADD, {field.name: field.value() or "" for field in warned.context["form"]})
    assert sorted(Invoice.objects.values_list("amount", flat=True)) == [30_000, 40_000]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"amount": "0.0003"}, "Write whole sat"),
        ({"amount": "12.50 USD"}, "Write whole sat"),
        ({"amount": "1,500", "unit": "BTC"}, "thousands or decimals"),
        ({"amount": "545"}, "That is 545 sat"),
        ({"amount": "30000000", "unit": "BTC"}, "Check the unit"),
        ({"tolerance": "30000"}, "less than the amount"),
        ({"order_id": "A\n1"}, "one line of text"),
        ({"key": ""}, "This form is damaged"),
        ({}, "BITCOIN_"),  # No node is set up.
    ],
)
def test_a_refusal_names_its_cause_and_keeps_what_was_typed(operator, typed, message):
    response = operator.post(ADD, filled(description="Two <b>hats</b>", **typed))

    assert message in response.text
    assert 'value="Two &lt;b&gt;hats&lt;/b&gt;"' in response.text
    assert not Invoice.objects.exists()


@pytest.mark.parametrize("role", ["Support", "Auditor"])
def test_others_cannot(staff, role):
    client = staff.client(role)

    assert client.post(ADD, filled()).status_code == 403
    assert ADD not in client.get("/admin/payments/invoice/").text
