"""Operators' forms, through HTTP."""

import re
from html import unescape

import pytest
from django.urls import reverse

from payments.models import Correction, Refund
from tests.desk import CUSTOMER, outpoint_of

MARKUP = '<img src=x onerror="alert(1)">'


class Browser:
    """Sends a page's form as a browser would: its hidden fields, and what is typed."""

    def __init__(self, client):
        self.client = client

    def open(self, url):
        self.url, self.response = url, self.client.get(url)
        assert self.response.status_code == 200
        return self

    def follow(self, label):
        return self.open(self.links[label])

    def send(self, step, **typed):
        self.sent = {**self.fields, "step": step, **typed}
        return self.send_again()

    def send_again(self):
        self.response = self.client.post(self.url, self.sent, follow=True)
        assert self.response.status_code == 200
        return self

    @property
    def html(self):
        return self.response.content.decode()

    @property
    def fields(self):
        found = re.findall(r'<input type="\w[\w-]*" name="(\w+)" value="([^"]*)"', self.html)
        found += re.findall(r'<select name="(outpoint)"[^>]*>\s*<option value="([^"]*)"', self.html)
        return {name: unescape(value) for name, value in found}

    @property
    def links(self):
        found = re.findall(r'<a class="btn[^"]*" href="([^"]*)">([^<]*)', self.html)
        return {label: unescape(url) for url, label in found}

    @property
    def actions(self):
        return {label for label, url in self.links.items() if "/new/" in url}


@pytest.fixture
def first(staff):
    return Browser(staff.client("Operator", "first"))


@pytest.fixture
def second(staff):
    return Browser(staff.client("Operator", "second"))


def page_of(invoice):
    return reverse("admin:invoice", args=[invoice.id])


def test_only_what_applies_is_offered_and_only_to_operators(shop, first, staff):
    unpaid, (paid, _) = shop.invoice(), shop.paid_invoice()
    assert first.open(page_of(unpaid)).actions == {
        "Waive a shortfall",
        "Extend the deadline",
        "Cancel the invoice",
        "Send to manual review",
    }
    assert first.open(page_of(paid)).actions == {
        "Move an output",
        "Detach an output",
        "Send to manual review",
        "Refund",
    }
    support = Browser(staff.client("Support"))
    assert support.open(page_of(paid)).actions == set()
    for label in first.actions:
        assert support.client.post(first.links[label], {"step": "confirm"}).status_code == 403


def test_a_waiver_is_previewed_and_applies_once_however_often_it_is_sent(shop, first):
    invoice = shop.invoice(order_id=MARKUP)
    shop.pay(invoice, 98_000)
    shop.mine(2)
    first.open(page_of(invoice)).follow("Waive a shortfall").send("preview", reason=MARKUP)
    assert "Waive 2,000 sat of the price." in first.html
    assert "invoice.paid" in first.html
    assert MARKUP not in first.html
    assert shop.status(invoice) == "pending"
    first.send("confirm").send_again()
    assert shop.totals(invoice) == {"confirmed": 98_000, "waived": 2_000}
    correction = Correction.objects.get()
    assert correction.reason == MARKUP
    for url in (reverse("admin:corrections"), reverse("admin:correction", args=[correction.pk])):
        assert MARKUP not in first.open(url).html
    first.follow("Undo it").send("preview", reason="Wrong invoice.").send("confirm")
    assert shop.status(invoice) == "reversed"


@pytest.mark.parametrize("previewed", [False, True])
def test_a_form_opened_before_a_change_is_refused_and_keeps_what_was_typed(shop, first, previewed):
    invoice, typed = shop.invoice(), {"amount": " 1 000 ", "reason": "A loyal customer."}
    first.open(page_of(invoice)).follow("Waive a shortfall")
    if previewed:
        first.send("preview", **typed)
    shop.pay(invoice, 5_000)
    first.send("confirm" if previewed else "preview", **typed)
    assert "changed while this form was open" in first.html
    assert "A loyal customer.</textarea>" in first.html
    assert not Correction.objects.exists()
    first.send("preview", **typed).send("confirm")
    assert shop.totals(invoice)["waived"] == 1_000


def test_a_change_to_the_target_after_the_preview_is_refused_too(shop, first):
    (old, _), new = shop.paid_invoice(), shop.invoice(order_id="A-7")
    first.open(page_of(old)).follow("Move an output")
    assert "no such invoice" in first.send("preview", invoice="A-8", reason="Asked.").html
    first.send("preview", invoice=" a-7 ", reason="Asked.")
    shop.pay(new)
    assert "changed while this form was open" in first.send("confirm").html
    assert shop.status(old) == "paid"


def test_unassigned_money_is_assigned_from_its_case(shop, desk, staff):
    invoice, operator = shop.invoice(), Browser(staff.client("Operator"))
    tx = shop.pay_address(shop.address(9), 100_000)
    case = desk.case(outpoint_of(tx), "unassigned")
    operator.open(reverse("admin:case", args=[case.pk])).send("take").follow("Assign an output")
    operator.send("preview", invoice=f"http://desk.example{page_of(invoice)}", reason="Theirs.")
    operator.send("confirm").send_again()
    assert (shop.status(invoice), Correction.objects.count()) == ("processing", 1)


def test_a_reversed_payments_case_offers_a_waiver_without_urging_it(shop, desk, first):
    invoice, tx = shop.paid_invoice()
    shop.reorg(2, [shop.chain.spend(tx.inputs, [])])

    first.open(reverse("admin:case", args=[desk.case(invoice.id, "reversed").pk]))

    assert "Waive a shortfall" in first.actions
    assert "btn primary" not in first.html


def test_the_queue_runs_oldest_first_and_is_filtered_by_kind_and_owner(shop, first):
    over, late = shop.invoices(2)
    shop.pay(over, 120_000)
    shop.wait(hours=1)
    shop.pay(late)

    def queue(query=""):
        rows = first.open(f"{reverse('admin:cases')}?{query}").response.context["page"].rows
        return [case.subject for case in rows], rows

    subjects, (oldest, _) = queue()
    assert (subjects, queue("kind=late")[0]) == ([over.id, late.id], [late.id])
    first.open(reverse("admin:case", args=[oldest.pk])).send("take")
    assert queue("owner=nobody")[0] == [late.id]
    first.open(reverse("admin:case", args=[oldest.pk]))
    assert "field is required" in first.send("dismiss", reason=" ").html
    first.send("dismiss", reason="A tip.")
    assert (queue()[0], queue("closed=on")[0]) == ([late.id], [over.id, late.id])


def test_an_extension_is_typed_in_the_viewers_zone(shop, first):
    invoice = shop.invoice()
    first.client.cookies["zone"] = "Asia/Tokyo"
    first.open(page_of(invoice)).follow("Extend the deadline")
    assert "over 100 years" in first.send("preview", deadline="9999-01-01T00:00", reason="x").html
    first.send("preview", deadline="2099-01-01T09:00", reason="Abroad.").send("confirm")
    assert Correction.objects.get().deadline.isoformat() == "2099-01-01T00:00:00+00:00"


def test_a_large_refund_from_request_to_confirmation(shop, first, second):
    invoice = shop.invoice(1_000_000)
    shop.pay(invoice, 3_000_000)
    shop.mine(2)
    first.open(page_of(invoice)).follow("Refund")
    assert "has a typo" in first.send("preview", destination=CUSTOMER[:-1], reason="Twice.").html
    first.send("preview", destination=CUSTOMER.upper(), reason="Twice.").send(
        "confirm"
    ).send_again()
    url = reverse("admin:refund", args=[Refund.objects.get().pk])
    assert url in second.open(reverse("admin:approvals")).html
    assert "bitcoin:" not in first.open(url).html
    assert "Another operator must approve" in first.send("approve", reason="Mine.").html
    second.open(url).send("approve", reason="Checked the address by phone.")
    assert first.open(url).links["Open in a wallet"] == f"bitcoin:{CUSTOMER}?amount=0.02"
    assert "no such transaction" in first.send("sent", txid="ab" * 32).html
    first.send("sent", txid=shop.chain.pay(CUSTOMER, 2_000_000).txid)
    assert "bitcoin:" not in first.html
    shop.mine(2)
    assert "is confirmed, in block" in first.open(url).html
    assert (shop.status(invoice), shop.cases(invoice)) == ("paid", [])


def test_the_wallet_link_is_withheld_once_the_money_behind_a_refund_has_gone(shop, desk, staff):
    invoice, tx = shop.paid_invoice()
    url = reverse("admin:refund", args=[desk.refund(invoice, 50_000).pk])
    shop.reorg(2, [shop.chain.spend(tx.coins, [])])
    html = Browser(staff.client("Operator")).open(url).html
    assert "Do not send it." in html
    assert "bitcoin:" not in html


@pytest.mark.parametrize(
    "path",
    ["nonsense/", "waive/", "undo/?undoes=x", "move/?output=%00", f"undo/?undoes={'9' * 30}"],
)
def test_a_damaged_link_is_not_found(first, path):
    assert first.client.get(f"/admin/corrections/new/{path}").status_code == 404
