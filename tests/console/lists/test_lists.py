import re
from datetime import timedelta
from html import unescape

import pytest
from django.contrib.auth.models import User
from django.urls import reverse

from console.lists.paging import PAGE
from console.webhooks.samples import BtcpayInvoice, StripePayment
from ledger.models import Observation, Output
from payments.models import Endpoint, Invoice, Transition
from payments.outbox.endpoints import add_endpoint
from tests.benchmarks.plans import cost_of

INVOICES, OUTPUTS = "/admin/payments/invoice/", "/admin/ledger/output/"
OBSERVATIONS, TRANSITIONS = "/admin/ledger/observation/", "/admin/payments/transition/"
LISTS = {INVOICES: Invoice, OUTPUTS: Output, OBSERVATIONS: Observation, TRANSITIONS: Transition}


@pytest.fixture
def support(staff):
    return staff.client("Support")


def keys(response):
    return [row.pk for row in response.context["page"].rows]


def link(response, rel):
    found = re.search(f'rel="{rel}" href="(.*?)"', response.text)
    return found and response.request["PATH_INFO"] + unescape(found[1])


def filters_to_try():
    """Each list's query strings, with the rows that they should give."""
    output = Output.objects.filter(state="confirmed").earliest("created_at")
    invoice = output.invoice
    day = invoice.created_at.date() + timedelta(days=400)
    yield INVOICES, {"order": f" {invoice.order_id.lower()}"}, {"pk": invoice.pk}
    yield INVOICES, {"amount": "0.0005 BTC"}, {"amount": 50_000, "currency": "BTC"}
    yield INVOICES, {"case": "any"}, {"cases__id__isnull": False, "cases__closed_at": None}
    yield INVOICES, {"case": "late"}, {"cases__kind": "late", "cases__closed_at": None}
    yield OUTPUTS, {"amount": f"{output.amount_sats:,}"}, {"amount_sats": output.amount_sats}
    yield OUTPUTS, {"height": output.block_height}, {"block_height": output.block_height}
    yield OUTPUTS, {"unassigned": "on"}, {"invoice": None}
    yield OBSERVATIONS, {"block": output.block_hash}, {"block_hash": output.block_hash}
    for url in (OUTPUTS, OBSERVATIONS):
        yield url, {"txid": output.txid.upper()}, {"txid": output.txid}
    for url in (OUTPUTS, OBSERVATIONS, TRANSITIONS):
        yield url, {"invoice": invoice.id}, {"invoice_id": invoice.id}
    for url, name, field in [
        (INVOICES, "status", "status"),
        (INVOICES, "rail", "rail"),
        (OUTPUTS, "state", "state"),
        (OBSERVATIONS, "state", "state"),
        (OBSERVATIONS, "source", "source"),
        (TRANSITIONS, "status", "to_status"),
        (TRANSITIONS, "actor", "actor"),
    ]:
        for value, _ in LISTS[url]._meta.get_field(field).choices:
            yield url, {name: value}, {field: value}
    for url in LISTS:
        yield url, {}, {}
        yield url, {"since": day, "until": day}, {f"{time_of(url)}__date": day}
        yield url, {"until": day}, {f"{time_of(url)}__date__lte": day}


def time_of(url):
    return "observed_at" if url == OBSERVATIONS else "created_at"


def test_every_filter_gives_its_rows_and_reads_few_others(fill, support):
    fill()
    for url, query, condition in filters_to_try():
        rows = LISTS[url].objects.filter(**condition).order_by(f"-{time_of(url)}", "-pk")
        response = support.get(url, query)
        assert keys(response) == list(rows.values_list("pk", flat=True)[:PAGE]), (url, query)

        later = {"after": response.context["page"].last.text} if link(response, "next") else {}
        queries, rows_read, scanned = cost_of(support, url, **query, **later)
        assert (queries, scanned) == (7, set()), (url, query)
        assert rows_read <= 5 * PAGE, (url, query)


@pytest.mark.parametrize("url", [INVOICES, TRANSITIONS])
def test_paging_meets_each_row_once_though_all_have_one_time(shop, support, url):
    shop.invoices(2 * PAGE + 7)
    everything = list(LISTS[url].objects.order_by("-pk").values_list("pk", flat=True))

    first = support.get(url, {"status": "pending"})
    newcomer = shop.invoice()
    second = support.get(link(first, "next"))
    third = support.get(link(second, "next"))

    assert keys(first) + keys(second) + keys(third) == everything
    assert (link(first, "prev"), link(third, "next")) == (None, None)
    assert "status=pending" in link(third, "prev")
    assert keys(support.get(link(third, "prev"))) == keys(second)
    back = support.get(link(second, "prev"))
    assert keys(back) == keys(first)
    assert newcomer.id in support.get(link(back, "prev")).text


def test_the_form_keeps_what_was_chosen(admin_client):
    add_endpoint("http://127.0.0.1:9/")
    endpoint = Endpoint.objects.get().id

    def chosen(url, **query):
        return re.findall(r'<option value="(\w+)" selected', admin_client.get(url, query).text)

    assert chosen(INVOICES, status="paid", rail="stripe") == ["paid", "stripe"]
    assert chosen("/admin/payments/delivery/", endpoint=endpoint) == [str(endpoint)]


def test_a_day_is_the_viewers_day(fill, support):
    fill(200)
    invoice = Invoice.objects.filter(created_at__hour__gte=15).earliest("created_at")
    day = invoice.created_at.date()
    support.cookies["zone"] = "Asia/Tokyo"

    assert keys(support.get(INVOICES, {"since": day, "until": day})) == []
    assert keys(support.get(INVOICES, {"until": day + timedelta(days=1)}))[0] == invoice.id


@pytest.mark.parametrize(
    ("url", "query", "message"),
    [
        (INVOICES, "staus=paid", "no filter named “staus”"),
        (INVOICES, "status=payed", "not one of the available choices"),
        (INVOICES, "amount=lots", "Write an amount such as"),
        (INVOICES, "order=a%00b", "Null characters"),
        (INVOICES, "since=2026-02-02&until=2026-02-01", "before the first"),
        (INVOICES, "until=9999-12-31", "less than or equal to"),
        (INVOICES, "after=20260101T000000.0Z-%00", "link to this page is damaged"),
        (OUTPUTS, "txid=abcdef", "Paste the whole of it"),
        (TRANSITIONS, "before=20260101T000000.0Z-abc", "link to this page is damaged"),
    ],
)
def test_a_bad_filter_is_named_and_nothing_is_shown_or_exported(admin_client, url, query, message):
    for path in (url, f"{url}export/"):
        response = admin_client.get(f"{path}?{query}")
        assert (response.status_code, response.context["page"]) == (400, None)
        assert message in response.text


def test_a_providers_invoice_is_listed_before_its_amount_is_known(counter, support):
    counter.deliver(BtcpayInvoice().created())
    counter.registered(StripePayment(1_250, order_id="<b>A-1</b>"))

    text = support.get(INVOICES).text

    assert Invoice.objects.filter(amount=None).count() == 1
    assert "BTCPay Server</small>" in text
    assert "12.50 USD" in text
    assert "&lt;b&gt;A-1&lt;/b&gt;" in text


def test_an_empty_list_says_what_will_fill_it(support):
    assert "There are no invoices yet" in support.get(INVOICES).text
    assert "Nothing matches these filters" in support.get(INVOICES, {"status": "paid"}).text


def test_not_even_a_superuser_can_edit_or_delete(shop, admin_client):
    invoice, tx = shop.paid_invoice()
    before = shop.everything()
    to_invoice = reverse("admin:invoice", args=[invoice.id])
    to_output = reverse("admin:output", args=[f"{tx.txid}:0"])

    for url, page in zip(LISTS, (to_invoice, to_output, to_output, to_invoice), strict=True):
        key = LISTS[url].objects.first().pk
        assert admin_client.get(f"{url}{key}/change/")["Location"] == page
        assert admin_client.get(f"{url}nothing/change/").status_code == 404
        posts = {
            f"{url}{key}/change/": {"status": "refunded", "state": "dropped"},
            f"{url}{key}/delete/": {"post": "yes"},
            url: {"action": "delete_selected", "_selected_action": key, "post": "yes"},
        }
        assert [admin_client.post(*post).status_code for post in posts.items()] == [405, 404, 405]
    assert shop.everything() == before


def test_staff_without_a_role_see_no_list_and_no_search(db, client):
    client.force_login(User.objects.create(username="newcomer", is_staff=True))

    for url in (*LISTS, f"{INVOICES}inv_1/change/", "/admin/search/?q=A-1"):
        assert client.get(url).status_code == 403
