"""No page costs more for there being many settled invoices. Lists and search have their own."""

from django.contrib import admin
from django.urls import reverse

from ledger.models import Output
from payments.models import ApiKey, Case, Invoice
from tests.benchmarks.plans import cost_of, plans_of

CROWD = 300
MOST_QUERIES = 25
MOST_ROWS = 200


def too_dear(client, urls, most_rows=MOST_ROWS):
    costs = {url: cost_of(client, url) for url in urls}
    return {
        url: (queries, rows, scanned)
        for url, (queries, rows, scanned) in costs.items()
        if queries > MOST_QUERIES or rows > most_rows or scanned
    }


def pages_of(invoice_id):
    return [reverse(name, args=[invoice_id]) for name in ("admin:invoice", "admin:evidence")]


def every_page():
    yield from (reverse("admin:index"), reverse("admin:approvals"), "/healthz", "/metrics")
    for model in admin.site._registry:
        yield reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
    for invoice in Invoice.objects.order_by("reason", "-created_at").distinct("reason"):
        yield from pages_of(invoice.id)
    oldest = Output.objects.earliest("created_at")
    yield from pages_of(oldest.invoice_id)
    yield reverse("admin:output", args=[oldest.outpoint])
    yield reverse("admin:case", args=[Case.objects.latest("opened_at").id])
    yield reverse("pay", args=[oldest.invoice_id])
    yield f"/api/v1/invoices/{oldest.invoice_id}/history"
    yield f"/api/v1/invoices?order_id={oldest.invoice.order_id}"


def test_every_page_reads_a_few_rows_through_indexes(fill, staff):
    fill(crowd=CROWD)
    client = staff.client("superuser")
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {ApiKey.issue('shop')}"
    crowded = Output.objects.get(vout=CROWD - 1).invoice_id
    plain = Invoice.objects.filter(reason="paid").latest("created_at").id

    assert too_dear(client, every_page()) == {}
    # Its own three observations for each output, and none of its neighbours'.
    assert too_dear(client, pages_of(crowded), most_rows=3 * CROWD) == {}

    plans = plans_of(client, reverse("admin:invoice", args=[plain]))
    tables = {scan["Relation Name"] for plan in plans for scan in plan}
    assert len(plans) <= 15
    assert len([table for table in tables if "transitions" in table]) <= 2  # Of 49 partitions.
