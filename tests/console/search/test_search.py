import pytest
from django.urls import reverse
from playwright.sync_api import expect

from console.search.finder import MOST_HITS
from console.webhooks.samples import StripePayment
from ledger.models import Address, Checkpoint
from ledger.regtest.chain import DESCRIPTOR
from tests.browser import log_in
from tests.desk import CUSTOMER, outpoint_of

SEARCH = "/admin/search/"


@pytest.fixture
def search(staff):
    client = staff.client("Support")
    return lambda text: client.get(SEARCH, {"q": text})


def page_of(invoice):
    return reverse("admin:invoice", args=[invoice.id])


def missed(search, page, *texts):
    """Those of the texts that do not lead straight to the page."""
    return [text for text in texts if search(text).get("Location") != page]


def listed(response):
    return {invoice.id: invoice.matches for invoice in response.context["invoices"]}


def test_whatever_a_buyer_quotes_leads_to_the_invoice(shop, search):
    shop.paid_invoice(70_000, order_id="Other")
    invoice = shop.invoice(123_456, order_id="Größe A-1042")
    tx = shop.pay(invoice, 130_000)
    shop.mine(2)
    address, block = str(invoice.address), shop.output(tx).block_hash

    assert not missed(
        search,
        page_of(invoice),
        *(invoice.id, f" {invoice.id.upper()} ", invoice.id[:12], invoice.id[4:14]),
        *("größea-1042", "#GRÖSSE  A-1042", f"https://shop.example/pay/{invoice.id}"),
        *(f"  {address.upper()} ", address[:14], f" bitcoin:{address}?amount=0.00123456 "),
        *(tx.txid, tx.txid[:8], f"{tx.txid}:0", f"{tx.txid[:8]}…{tx.txid[-6:]}:0", block),
        f" https://explorer.example/tx/{tx.txid} ",
        f"https://explorer.example/block/{block}",
        *("123,456", "0.00123456 BTC", "130 000 sat"),
    )


def test_every_version_of_a_payment_and_its_rival_find_the_invoice(shop, search):
    invoice = shop.invoice()
    first = shop.pay(invoice)
    second = shop.bump(first)
    rival = shop.cancel(second)

    assert not missed(search, page_of(invoice), first.txid, second.txid, rival.txid, rival.txid[:8])


def test_an_orphaned_block_still_finds_the_invoice(shop, search):
    invoice, tx = shop.paid_invoice()
    orphaned = shop.output(tx).block_hash
    shop.reorg(2, [], [], [])

    assert shop.output(tx).block_hash is None
    assert not missed(search, page_of(invoice), orphaned)


def test_one_transaction_for_two_invoices_lists_both_however_many_outputs_one_has(shop, search):
    first, second = shop.invoices(2)
    payees = [(str(first.address), 1_000)] * (MOST_HITS + 5) + [(str(second.address), 1_000)]
    tx = shop.send(shop.chain.spend([shop.chain.coin()], payees))

    assert listed(search(tx.txid)).keys() == {first.id, second.id}
    assert not missed(search, page_of(second), outpoint_of(tx, MOST_HITS + 5))


def test_a_moved_output_is_found_under_every_invoice_that_had_it(shop, desk, search):
    old, tx = shop.paid_invoice(20_000)
    between, new = shop.invoices(2, 20_000)
    desk.correct("move", between, tx)
    desk.correct("move", new, tx)

    for text in (tx.txid, str(old.address)):
        found = listed(search(text))
        assert found.keys() == {old.id, between.id, new.id}
        assert "An operator took this payment from it." in found[old.id]
        assert "An operator gave this payment to it." in found[new.id]


def test_money_without_an_invoice_leads_to_its_output(shop, search):
    shop.invoice()
    tx = shop.pay_address(shop.address(5), 44_000)

    page = reverse("admin:output", args=[outpoint_of(tx)])
    assert not missed(search, page, tx.txid, shop.address(5), "44000")
    assert "No invoice has had it" in search(shop.address(6)).text


def test_a_refund_is_found_by_its_destination_and_its_transaction(shop, desk, search):
    invoice, _ = shop.paid_invoice()
    refund = desk.refund(invoice, 4_000)
    tx = desk.send(refund)

    page = reverse("admin:refund", args=[refund.pk])
    assert not missed(search, page, CUSTOMER.upper(), tx.txid, tx.txid[:8], outpoint_of(tx))
    desk.refund(invoice, 5_000)
    assert f'href="{page}"' in search(CUSTOMER).text


def test_letter_case_does_not_matter_in_a_base58_address(shop, settings, search):
    settings.BITCOIN_DESCRIPTOR = f"sh({DESCRIPTOR.partition('#')[0]})"
    shop.restart_poller()
    invoice, _ = shop.invoices(2)
    address = str(invoice.address)

    assert address not in (address.lower(), address.upper())
    assert not missed(
        search,
        page_of(invoice),
        *(address, address.upper(), address[:12].lower(), f"{address[:8]}…{address[-6:]}"),
    )
    assert Address.objects.filter(address__startswith="2").count() > 1_000


def test_a_card_payment_is_found_by_its_provider_id_and_amount(counter, search):
    payment = counter.registered(StripePayment(1_250))
    counter.registered(StripePayment(990))

    assert not missed(
        search,
        page_of(counter.invoice(payment)),
        *(payment.id, payment.id.swapcase(), payment.id[:-3], "12.50", "$12.50", "12,50 usd"),
        f"https://provider.example/payments/{payment.id}",
    )
    assert search("12.50 EUR").status_code == 200


def test_a_common_amount_shows_the_newest_and_points_to_the_rest(shop, search):
    shop.invoices(MOST_HITS + 1, 50_000)
    newest = shop.invoice(50_000)
    ordered = shop.invoice(order_id="50000")

    response = search("50000")

    assert list(listed(response))[:2] == [ordered.id, newest.id]
    assert 'href="/admin/payments/invoice/?amount=50000"' in response.text


def test_no_hit_says_what_was_searched_and_how_far(shop, search):
    shop.invoice()
    tip = Checkpoint.objects.get()

    text = search(f"https://explorer.example/tx/{'ab' * 32}").text

    assert f'Transaction <span class="mono key" title="{"ab" * 32}">' in text
    assert f"Block {tip.height} of the regtest network" in text
    assert "Do not tell the buyer" not in text
    assert f"That is block {tip.height}." in search(tip.hash).text
    shop.wait(hours=1)
    assert "Do not tell the buyer" in search("ab" * 32).text


def test_odd_text_is_only_text(counter, search):
    markup = "<img src=x onerror=alert(1)>"
    for _ in range(2):
        counter.registered(StripePayment(order_id=markup))

    for text in (markup, f"{markup}!?x", "%", "_" * 8, "pi_%%%%", "\\", "a\0b", "'; --", "9" * 30):
        response = search(text)
        assert response.status_code == 200
        assert "<img src=x" not in response.text
        assert ("invoices" in response.context) == (text == markup)
    assert search(f"{'a' * 64}:999999999").status_code == 200
    assert "What you can paste" in search("  ").text
    assert "at most 2000 characters" in search("1" * 2_001).text


def test_searching_in_a_browser(shop, staff, page):
    first, second = shop.invoices(2, order_id="A-1042")
    tx = shop.pay(second)
    log_in(page, staff.client("Support"))
    page.goto("/admin/payments/invoice/")

    def type_in(text):
        page.get_by_role("searchbox").fill(text)
        page.keyboard.press("Enter")

    type_in(" a-1042 ")
    expect(page.get_by_text("Found by its order.")).to_have_count(2)
    page.locator(f'a[href="{page_of(first)}"]').click()
    page.wait_for_url(f"**{page_of(first)}")
    type_in(f"https://explorer.example/tx/{tx.txid}")
    page.wait_for_url(f"**{page_of(second)}")
    type_in("B-7")
    expect(page.get_by_role("heading", name="Nothing was found for “B-7”")).to_be_visible()
