from console.webhooks.samples import BtcpayInvoice, StripePayment, signed_body
from payments.models import ProviderEvent
from tests.payments.providers.counter import SECRET

LIST = "/admin/payments/providerevent/"


def test_support_finds_any_event_even_one_without_an_invoice(counter, staff):
    support, decline = staff.client("Support"), StripePayment().declined("<b>")
    counter.deliver(
        decline, BtcpayInvoice().settled(), decline | {"id": "e", "type": "payout.paid"}
    )
    counter.post(signed_body("btcpay", b"[]", SECRET))

    listed = support.get(LIST).text
    for words in ("code &lt;b&gt;", "settled the invoice", "no use for", "cannot be read"):
        assert words in listed
    found = support.get(LIST, {"event": f" {decline['id']} "}).context["page"].rows
    assert [event.external_event_id for event in found] == [decline["id"]]
    assert support.get(f"{LIST}{found[0].id}/change/").url.endswith(f"{found[0].invoice_id}/")
    assert support.get(f"{LIST}{ProviderEvent.objects.latest('id').id}/change/").status_code == 404
    assert staff.client("Auditor").get(f"{LIST}export/").getvalue().count(b"\n") == 5
