from playwright.sync_api import expect

from tests.console.access.logins import code_from
from tests.staff import PASSWORD


def give_password(page):
    page.get_by_label("Username").fill("support")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()


def give_code(page, code):
    page.get_by_role("textbox", name="Code").fill(code)
    page.keyboard.press("Enter")


def test_first_login_with_enrolment_and_then_a_recovery_code(page, staff):
    staff.user("Support")
    page.goto("/admin/payments/invoice/")
    give_password(page)
    expect(page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    page.get_by_text("Cannot scan it?").click()
    give_code(page, code_from(page.locator("#key").inner_text()))

    codes = page.locator(".recovery-codes code")
    expect(codes).to_have_count(10)
    recovery_code = codes.first.inner_text()
    page.get_by_role("link", name="I have saved them").click()
    expect(page.get_by_role("heading", name="Invoices", exact=True)).to_be_visible()

    page.context.clear_cookies()
    page.goto("/admin/")
    give_password(page)
    give_code(page, recovery_code)
    expect(page.get_by_text("You have 9 recovery codes left.")).to_be_visible()
