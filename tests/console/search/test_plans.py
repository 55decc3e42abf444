from ledger.models import Output
from payments.models import Invoice
from tests.benchmarks.plans import cost_of

MOST_QUERIES = 16
MOST_ROWS = 200


def test_every_form_of_search_reads_a_few_rows_through_indexes(fill, staff):
    fill()
    client = staff.client("Support")
    output = Output.objects.filter(state="confirmed").earliest("created_at")
    address, invoice = output.address.address, output.invoice
    rival = Output.objects.filter(state="replaced").earliest("created_at").replaced_by
    card = Invoice.objects.filter(rail="stripe").earliest("created_at")
    found = [
        *(invoice.id, invoice.id[:10], invoice.order_id, card.provider_id, card.provider_id[:12]),
        *(address, address[:12], output.txid, output.txid[:6], output.outpoint, rival, rival[:6]),
        *(f"{output.txid[:8]}…{output.txid[-6:]}", output.block_hash, f"{invoice.amount} sat"),
    ]
    many_or_none = ["bcrt1q", "50000", "0.0005", "12.50", "x", "0" * 64, "000000", "2NoSuchAddress"]

    costs = {text: cost_of(client, "/admin/search/", q=text) for text in found + many_or_none}

    assert [
        text for text in found if "Location" not in client.get("/admin/search/", {"q": text})
    ] == []
    assert {
        text: (queries, rows, scanned)
        for text, (queries, rows, scanned) in costs.items()
        if queries > MOST_QUERIES or rows > MOST_ROWS or scanned
    } == {}
