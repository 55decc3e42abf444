import re

from playwright.sync_api import expect


def test_a_buyer_on_a_phone_copies_pays_and_watches_it_confirm(shop, page):
    invoice = shop.invoice()
    page.set_viewport_size({"width": 320, "height": 640})
    page.clock.install()
    page.goto(f"/pay/{invoice.id}")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^1\d:\d\d$"))
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.get_by_label("Copy the address").click()
    expect(page.get_by_label("Copy the address")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == str(invoice.address)

    shop.pay(invoice, 60_000)
    page.clock.fast_forward(3_000)
    expect(page.locator(".amount")).to_have_text("40,000 sat")
    shop.pay(invoice, 40_000)
    shop.mine(2)
    page.clock.fast_forward(3_000)
    expect(page.get_by_role("heading")).to_have_text("Paid")
    expect(page.locator(".qr")).to_have_count(0)
    assert page.title() == "Paid"


def test_without_a_connection_the_address_still_goes_at_the_deadline(shop, page):
    invoice = shop.invoice()
    page.clock.install(time="2001-01-01")  # The buyer's clock is wrong, too.
    page.goto(f"/pay/{invoice.id}")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^1\d:\d\d$"))
    page.context.set_offline(True)
    page.clock.fast_forward("16:00")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator(".qr")).to_be_hidden()
    page.context.set_offline(False)
    page.clock.fast_forward(3_000)
    expect(page.get_by_role("alert")).to_be_hidden()
    page.errors[:] = [error for error in page.errors if "DISCONNECTED" not in error]
