from datetime import timedelta

from playwright.sync_api import expect

from payments.models import ApiKey, Delivery, Endpoint
from tests.payments.outbox.receivers import let_pass, send, states

KEYS, ENDPOINTS, DELIVERIES = (
    f"/admin/payments/{name}/" for name in ("apikey", "endpoint", "delivery")
)


def kill_deliveries(receiver):
    receiver.answer = lambda event: 500
    let_pass(timedelta(hours=72))
    send()
    receiver.answer = lambda event: 200


def test_staff_revoke_a_key_and_redeliver_dead_events(
    api, receiver, sell, staff, page, live_server
):
    card = sell()
    kill_deliveries(receiver)
    staff.log_in(page, live_server.url, "superuser")
    page.goto(KEYS)
    page.get_by_text("Revoke…").click()
    page.get_by_role("button", name="Revoke for good").click()
    expect(page.get_by_text("The key is revoked.")).to_be_visible()
    assert api.get().status_code == 401

    page.goto(ENDPOINTS)
    page.get_by_role("link", name="3", exact=True).click()
    expect(page.get_by_text("The shop answered 500.")).to_have_count(3)
    page.get_by_role("button", name="Send again").first.click()
    expect(page.get_by_text("1 event will be sent again.")).to_be_visible()
    page.get_by_role("button", name="Send all of these again").click()
    expect(page.get_by_text("2 events will be sent again.")).to_be_visible()
    send()
    assert receiver.heard(card) == ["created", "processing", "paid"] * 2


def test_the_docs_page_works_under_the_content_security_policy(api, page, live_server):
    hosts = set()
    page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    page.goto("/api/v1/docs")
    page.get_by_role("button", name="Authorize").click()
    page.locator(".modal-ux input").fill(api.key)
    page.get_by_label("Apply credentials").click()
    page.get_by_role("button", name="Close").last.click()
    page.get_by_text("List Invoices").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"items": []')
    page.get_by_text("Create Invoice").click()
    expect(page.get_by_text('"A-1042"')).to_be_visible()
    assert {host for host in hosts if "localhost" in host or "." in host} == {live_server.url[7:]}


def test_only_those_with_the_permission_act(api, receiver, sell, staff):
    sell()
    kill_deliveries(receiver)
    rows = {KEYS: ApiKey, ENDPOINTS: Endpoint, DELIVERIES: Delivery}
    for role in ("Support", "Auditor", "Operator"):
        for url, model in rows.items():
            answer = staff.client(role).post(f"{url}act/", {"id": model.objects.earliest("id").id})
            assert answer.status_code == (302 if (role, url) == ("Operator", DELIVERIES) else 403)
    assert states() == ["waiting", "dead", "dead"]
    assert api.get().status_code == 200


def test_a_post_that_names_no_row_revokes_and_disables_nothing(api, receiver, staff):
    for url in (KEYS, ENDPOINTS):
        staff.client("superuser").post(f"{url}act/")
        assert staff.client("superuser").post(f"{url}act/", {"id": "x"}).status_code == 400
    assert (ApiKey.objects.get().revoked_at, Endpoint.objects.get().disabled_at) == (None, None)


def test_disabling_an_endpoint_cancels_what_waits(receiver, sell, staff):
    sell()
    staff.client("superuser").post(f"{ENDPOINTS}act/", {"id": receiver.endpoint.id})
    assert (Endpoint.objects.get().disabled_by, states()) == ("superuser", ["canceled"] * 3)


def test_no_list_or_export_shows_a_secret(api, new_receiver, sell, staff):
    receiver = new_receiver()
    receiver.subscribe(receiver.url.replace("//", "//shop:hunter2@") + "?token=hunter2")
    sell()
    for url, shown in {
        KEYS: "webshop",
        ENDPOINTS: receiver.url,
        DELIVERIES: "invoice.paid",
    }.items():
        for address in (url, f"{url}export/"):
            text = staff.client("superuser").get(address).getvalue().decode()
            assert shown in text
            secrets = ("hunter2", receiver.secret[6:], ApiKey.objects.get().digest)
            assert not any(secret in text for secret in secrets)
