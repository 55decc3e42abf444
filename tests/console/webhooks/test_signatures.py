import time

import orjson
import pytest
import stripe as library

from console.webhooks.samples import BtcpayInvoice, StripePayment, signed
from payments.models import Case, Invoice, ProviderEvent
from payments.providers import btcpay, stripe
from tests.payments.providers.counter import SECRET

BODY = '{"id": "evt_1", "object": "event", "note": "Привет"}'


def their_signature(seconds, secret=SECRET):
    return library.WebhookSignature._compute_signature(f"{seconds}.{BODY}", secret)


@pytest.mark.parametrize(
    ("header", "age", "valid"),
    [
        ("t={t},v1={good}", 0, True),
        ("t={t},v1={good}", 200, True),
        ("t={t},v1={good}", -3600, True),
        ("t={t},v1={good}", 301, False),
        ("v1={good},t={t}", 0, True),
        ("t={t},v1={bad},v1={good},v0={bad}", 0, True),
        ("t={t},v1={good},v1={bad}", 0, True),
        ("t={t},v0={good}", 0, False),
        ("t={t},v1={bad}", 0, False),
        ("t={t}1,v1={good}", 0, False),
        ("t={t},v1={good}0", 0, False),
        ("t=soon,v1={good}", 0, False),
        ("t={t},v1=", 0, False),
        ("v1={good}", 0, False),
        ("", 0, False),
    ],
)
def test_the_stripe_library_judges_each_header_as_we_do(header, age, valid):
    t = int(time.time()) - age
    header = header.format(t=t, good=their_signature(t), bad=their_signature(t, "another"))
    try:
        theirs = library.WebhookSignature.verify_header(BODY, header, SECRET, tolerance=300)
    except library.SignatureVerificationError:
        theirs = False
    assert stripe.is_signed(BODY.encode(), {"Stripe-Signature": header}, SECRET) == theirs == valid


def test_the_stripe_library_accepts_our_samples():
    card = StripePayment()
    _, body, headers = signed(card.succeeded(), SECRET)
    intent = library.Webhook.construct_event(body, headers["Stripe-Signature"], SECRET).data.object
    assert (type(intent), intent.id) == (library.PaymentIntent, card.id)


def test_btcpays_signature_is_the_hmac_of_rfc_4231():
    digest = "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843"
    headers = {"BTCPay-Sig": f"sha256={digest}"}
    assert btcpay.is_signed(b"what do ya want for nothing?", headers, "Jefe")


@pytest.fixture(params=["stripe", "btcpay"])
def event(request):
    return StripePayment().succeeded() if request.param == "stripe" else BtcpayInvoice().settled()


def test_a_bad_signature_stores_nothing(counter, event):
    good = signed(event, SECRET)
    for request in (
        signed(event, "another"),
        good._replace(headers={}),
        good._replace(headers=dict.fromkeys(("Stripe-Signature", "BTCPay-Sig"), "t=1,v1=é")),
        good._replace(body=orjson.dumps(event)),
    ):
        assert counter.post(request).status_code == 400
    assert not any(model.objects.exists() for model in (ProviderEvent, Invoice, Case))


@pytest.mark.parametrize("secret", ["", " \n"])
def test_without_a_secret_there_is_no_webhook(counter, settings, event, secret):
    settings.STRIPE_WEBHOOK_SECRET = settings.BTCPAY_WEBHOOK_SECRET = secret
    assert counter.post(signed(event, "")).status_code == 404


def test_a_pasted_line_end_and_a_final_slash_do_no_harm(counter, settings, event):
    settings.STRIPE_WEBHOOK_SECRET = settings.BTCPAY_WEBHOOK_SECRET = f"{SECRET}\n"
    request = signed(event, SECRET)
    assert counter.post(request._replace(path=f"{request.path}/")).status_code == 200
