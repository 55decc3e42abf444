import re

from playwright.sync_api import expect

from ledger.models import Observation
from ledger.operators import rebuild


def test_a_payment_to_an_old_address_is_moved_and_approved(shop, staff, page, live_server):
    old = shop.invoice(2_000_000, order_id="old basket", expires_in=60)
    shop.wait(minutes=5)
    shop.poll()
    new = shop.invoice(2_000_000, order_id="new basket")
    shop.pay(old)
    shop.mine(2)
    observations = list(Observation.objects.values())

    staff.log_in(page, live_server.url, "Operator", "first")
    page.goto("/admin/")
    page.get_by_role("link", name="Cases", exact=True).click()
    page.get_by_role("link", name=re.compile(r"Case \d")).click()
    page.get_by_role("link", name="Move an output").click()
    page.get_by_label("To invoice").fill("New Basket")
    page.get_by_label("Reason").fill("The customer used the address from an old e-mail.")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("It may deliver the goods at once.")).to_be_visible()
    page.get_by_role("button", name="Ask for approval").click()
    expect(page.get_by_role("button", name="Withdraw")).to_be_visible()
    expect(page.get_by_role("button", name="Approve")).to_have_count(0)
    assert shop.status(new) == "pending"

    staff.log_in(page, live_server.url, "Operator", "second")
    page.goto("/admin/approvals/")
    page.get_by_role("link", name="Move an output").click()
    page.get_by_label("Reason").fill("The amounts and the e-mail match.")
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_text("Approved by")).to_be_visible()

    for invoice in (old, new):
        page.goto(f"/admin/invoices/{invoice.id}/")
        for told in ("used the address from an old e-mail", "The amounts and the e-mail match."):
            expect(page.get_by_text(told).first).to_be_visible()
    shop.mine()
    shop.rescan(0)
    assert rebuild.rebuild("root", "To be sure.") == []
    assert (shop.status(old), shop.cases(old), shop.status(new)) == ("expired", [], "paid")
    assert list(Observation.objects.values()) == observations
