from decimal import Decimal
from fractions import Fraction

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis import checks

from console.wsgi import application
from ledger.requests import InvoiceRequest
from payments.models import Invoice

PRICED = {"price": "10", "price_currency": "USD", "rate": "50000"}
CARD = {"rail": "stripe", "provider_id": "pi_1", "amount": 500, "currency": "USD"}

BAD_BODIES = [
    (b"", "not JSON"),
    (b"amount=1000", "not JSON"),
    (b"[1000]", "not an object"),
    (b"[" * 60_000, "not JSON"),
    (b'{"amount": NaN}', "not JSON"),
    (b'{"amount": 1' + b"0" * 5_000 + b"}", "not JSON"),
    (b'{"amount": 1000, "order_id": "caf\xe9"}', "not UTF-8"),
    (b'{"amount": 1000, "order_id": "\\ud800"}', "not JSON"),
    (b'{"amount": 1000, "metadata": {"a": ' + b"[" * 900 + b"]" * 900 + b"}}", "5 levels"),
    ({}, "amount is missing"),
    ({"ammount": 1_000}, "'ammount' is not a field"),
    ({"amount": True}, "whole number"),
    ({"amount": "1000"}, "whole number"),
    ({"amount": 1_000.5}, "whole number"),
    ({"amount": 545}, "at least 546"),
    ({"amount": 1_000, "order_id": "a\0"}, "control characters"),
    ({"amount": 1_000, "description": "a\0"}, "control characters"),
    ({"amount": 1_000, "description": "a" * 1_001}, "at most 1,000"),
    ({"amount": 1_000, "metadata": []}, "JSON object"),
    ({"amount": 1_000, "metadata": {"a": [{"\0": 1}]}}, "NUL"),
    ({"amount": 1_000, "metadata": {"a": 1e300}}, "Put it in quotes"),
    ({"amount": 1_000, "metadata": {"a": "я" * 2_050}}, "4,096 bytes"),
    ({"amount": 1_000, "rail": ["paypal"]}, "bitcoin, stripe or btcpay"),
    ({**PRICED, "amount": 1_000}, "not both"),
    ({**PRICED, "rate": None}, "all three"),
    ({**PRICED, "price": 10.5}, "Put it in quotes"),
    ({**PRICED, "price": "0.01"}, "the price is 20 sat"),
    ({**PRICED, "rate": "0.000000001"}, "21 million"),
    ({**PRICED, "price_currency": "$"}, "such as USD"),
    ({**PRICED, "tolerance": 20_000}, "less than the amount"),
    *(
        ({**PRICED, "rate": rate}, "above zero")
        for rate in ("0.0", "-1", "1,000", "1e9", "NaN", "٣")
    ),
    ({**CARD, "provider_id": "a\0"}, "not an id"),
    ({**CARD, "expires_in": 5}, "not a field"),
]


def test_a_bad_body_is_refused_with_its_cause(api):
    for body, cause in BAD_BODIES:
        response = api.post(body)
        assert (response.status_code, cause in response.json()["detail"]) == (422, True), cause
    assert api.post(b" " * 5_000_000).status_code == 413
    assert api.post({"amount": 1_000}, key="k" * 256).status_code == 422
    assert not Invoice.objects.exists()


def test_a_bad_query_is_refused(api):
    crowd = {f"a{n}": "" for n in range(1_001)}
    names = ("order_id", "provider_id", "status", "cursor", "limit", "orderid")
    for query in (*({name: "a\0"} for name in names), {"cursor": "a"}, {"limit": 1_001}, crowd):
        assert api.get(**query).status_code == 422, query
    assert api.get("/%00").status_code == api.get("/%ff/history").status_code == 404


@given(price=st.decimals("0.01", "1000000", places=2), rate=st.decimals("1", "1800", places=18))
def test_a_price_is_rounded_up_to_the_satoshi(price, rate):
    sats = InvoiceRequest(price=f"{price:f}", price_currency="USD", rate=f"{rate:f}").amount_sats
    worth_of_one = Fraction(rate) / 100_000_000
    assert (sats - 1) * worth_of_one < Fraction(Decimal(price)) <= sats * worth_of_one


def test_a_price_that_divides_exactly_is_not_rounded():
    assert InvoiceRequest(price="0.07", price_currency="USD", rate="100").amount_sats == 70_000


@pytest.fixture
def openapi(api, shop):
    schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", application)
    schema.config.generation.update(modes=list(schemathesis.GenerationMode))
    return schema


def test_generated_requests_get_only_the_documented_answers(api, shop, openapi):
    ours = shop.invoice().id
    wanted = [
        checks.not_a_server_error,
        checks.status_code_conformance,
        checks.content_type_conformance,
        checks.response_schema_conformance,
    ]
    statuses = set()

    @settings(max_examples=40)
    @given(st.data())
    def ask(operation, mode, data):
        case = data.draw(operation.as_strategy(generation_mode=mode))
        if case.path_parameters and data.draw(st.booleans()):
            case.path_parameters["id"] = ours
        headers = {"Authorization": f"Bearer {api.key}"}
        statuses.add(case.call_and_validate(headers=headers, checks=wanted).status_code)

    for operation in openapi.get_all_operations():
        for mode in schemathesis.GenerationMode:
            ask(operation.ok(), mode)
    assert statuses >= {200, 201, 404, 422}
