from playwright.sync_api import expect

from console.webhooks.samples import StripePayment
from tests.browser import log_in
from tests.console.reader import in_order

PHONE = {"width": 360, "height": 740}
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"


def test_support_finds_and_reads_a_reorged_payment(shop, staff, page):
    invoice, tx = shop.paid_invoice(order_id="A-1042")
    shop.reorg(2)
    log_in(page, staff.client("Support"))
    page.clock.install()
    page.goto("/admin/")
    page.keyboard.press("/")
    page.keyboard.type(tx.txid)
    page.keyboard.press("Enter")

    expect(page.locator("#verdict")).to_contain_text("needs to be confirmed again")
    story = " ".join(page.locator("#timeline").inner_text().split())
    assert in_order(story, "Paid → Reversed", "was undone", "Processing → Paid")
    expect(page.locator("#timing time").first).to_contain_text("CE")  # Berlin, in any season.
    page.get_by_role("button", name="Copy reply").click()
    expect(page.locator("#announcer")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == page.inner_text(".reply")

    page.get_by_label("Add a note").fill("<b>Told</b> the customer to wait.")
    shop.mine_only(tx)
    shop.mine()
    page.clock.run_for(10_000)
    expect(page.locator("#verdict")).to_contain_text("100,000 sat is confirmed.")
    page.get_by_role("button", name="Save note").click()
    expect(page.locator("#timeline")).to_contain_text("<b>Told</b> the customer to wait.")

    page.locator("summary", has_text="support").click()
    page.get_by_role("button", name="Show times in UTC").click()
    expect(page.locator("#timing time").first).to_contain_text("UTC")

    page.set_viewport_size(PHONE)
    for path in (
        "",
        f"invoices/{invoice}/",
        f"outputs/{tx.txid}:0/",
        f"invoices/{invoice}/evidence/",
    ):
        page.goto(f"/admin/{path}")
        assert page.evaluate(OVERFLOW) <= 0, path
    expect(page.locator("#timeline")).to_contain_text(shop.chain.tip)


def test_a_page_says_when_it_can_no_longer_update_itself(counter, staff, page):
    invoice, client = counter.invoice(counter.registered(StripePayment())), staff.client("Support")
    log_in(page, client)
    page.clock.install()
    page.goto(f"/admin/invoices/{invoice}/")
    expect(page.locator("#stalled")).to_be_hidden()
    client.logout()
    page.clock.run_for(10_000)
    expect(page.locator("#stalled")).to_be_visible()

    page.goto("/admin/login/")
    page.locator("summary", has_text="EN").click()
    page.get_by_role("button", name="Русский").click()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
