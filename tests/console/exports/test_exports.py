import csv
import io
import re
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from console.exports import columns
from console.lists import paging
from console.webhooks.samples import BtcpayInvoice, StripePayment
from ledger.models import Observation, Output
from payments.models import Invoice, StatementLine, Transition
from payments.refusals import Refused
from tests.benchmarks.plans import cost_of

INVOICES, STATEMENT = "/admin/payments/invoice/", "/admin/statement/"
ALL_TIME = {"since": "2000-01-01", "until": "2999-01-01"}


@pytest.fixture
def auditor(staff):
    return staff.client("Auditor")


@pytest.fixture
def export(auditor):
    def export(url, **query):
        text = auditor.get(f"{url}export/", query).getvalue().decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text, newline="")))

    return export


def enter(time, amount, kind="receipt", currency="BTC"):
    StatementLine.objects.create(
        kind=kind, currency=currency, amount=amount, reference="ab:0", created_at=time
    )


def test_an_export_has_every_row_of_the_filtered_list(fill, export, auditor, monkeypatch):
    fill(150)
    monkeypatch.setattr(paging, "CHUNK", 40)

    for url, query, rows, heading in [
        (INVOICES, {"status": "paid"}, Invoice.objects.filter(status="paid"), "id"),
        ("/admin/ledger/output/", {}, Output.objects, "txid"),
        ("/admin/ledger/observation/", {}, Observation.objects, "id"),
        ("/admin/payments/transition/", {}, Transition.objects, "id"),
        (STATEMENT, ALL_TIME, StatementLine.objects.extra({"line": "id"}), "line"),
    ]:
        exported = [row[heading] for row in export(url, **query)]
        assert sorted(exported) == sorted(map(str, rows.values_list(heading, flat=True)))

    first = auditor.get(INVOICES, {"status": "paid"}).context["page"]
    second = auditor.get(INVOICES, {"status": "paid", "after": first.last.text})
    assert f'href="{INVOICES}export/?status=paid"' in second.text


def test_an_export_holds_one_chunk_at_a_time_and_no_transaction(shop, auditor, monkeypatch):
    shop.invoices(25)
    monkeypatch.setattr(paging, "CHUNK", 10)
    body = iter(auditor.get(f"{INVOICES}export/").streaming_content)
    next(body)

    for expected in (10, 10, 5):
        with CaptureQueriesContext(connection) as queries:
            assert next(body).count(b"\r\n") == expected
        assert [query["sql"].endswith("LIMIT 10") for query in queries] == [True]
        assert not connection.in_atomic_block
    assert list(body) == []


def test_an_invoices_line(shop, counter, export):
    counter.deliver(BtcpayInvoice().created())
    invoice, _ = shop.paid_invoice(1_000, order_id='Заказ "7", part 2')

    ours, providers = export(INVOICES)

    assert (ours["order_id"], ours["address"]) == (invoice.order_id, str(invoice.address))
    assert (ours["amount"], ours["amount_major"], ours["due"]) == ("1000", "0.00001000", "0")
    assert ours["explanation"] == "1,000 sat is confirmed."
    assert datetime.fromisoformat(ours["expires_at"]) == invoice.expires_at.replace(microsecond=0)
    assert (providers["amount"], providers["amount_major"], providers["address"]) == ("", "", "")


def test_a_formula_in_an_order_stays_text(counter, export):
    counter.deliver(counter.registered(StripePayment(order_id="=1+1")).succeeded())

    assert export(INVOICES)[0]["order_id"] == "'=1+1"
    assert export(STATEMENT)[0]["order_id"] == "'=1+1"


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        *((text, f"'{text}") for text in ["+1", "-1", "@SUM(A1)", " =1", '"=1', "\uff1d1"]),
        ("a;=1", "a;'=1"),
        ("a\n@b", "a\n'@b"),
        ("A-1; b@c", "A-1; b@c"),
    ],
)
def test_no_cell_begins_a_formula_wherever_the_line_is_split(text, cell):
    assert columns.named("note", "note").cells([text, None]) == [cell, None]


def test_times_have_a_zone_and_one_sat_has_no_exponent(auditor, export):
    enter(datetime(2026, 3, 5, 1, 30, tzinfo=UTC), 1)
    enter(datetime(2026, 3, 5, 13, 30, tzinfo=UTC), 21 * 10**14)

    assert [
        (r["created_at"], r["amount"], r["amount_major"]) for r in export(STATEMENT, **ALL_TIME)
    ] == [
        ("2026-03-05T01:30:00+00:00", "1", "0.00000001"),
        ("2026-03-05T13:30:00+00:00", "2100000000000000", "21000000.00000000"),
    ]


def test_a_period_is_whole_days_in_the_viewers_zone_or_in_utc(auditor, export):
    midnight = datetime(2026, 3, 31, 22, tzinfo=UTC)  # In Berlin.
    enter(midnight - timedelta(microseconds=1), 1)
    enter(midnight, 2)
    auditor.cookies["zone"] = "Europe/Berlin"
    march = {"since": "2026-03-01", "until": "2026-03-31"}

    assert [row["created_at"] for row in export(STATEMENT, **march)] == [
        "2026-03-31T23:59:59+02:00"
    ]
    assert [row["amount"] for row in export(STATEMENT, since="2026-04-01", until="2026-04-30")] == [
        "2"
    ]
    assert [row["created_at"][11:] for row in export(STATEMENT, **march, utc="on")] == [
        "21:59:59+00:00",
        "22:00:00+00:00",
    ]


def test_a_refund_and_a_reversal_add_lines_and_change_none(shop, desk, export):
    refunded, _ = shop.paid_invoice()
    reversed_, _ = shop.paid_invoice(60_000)
    past = export(STATEMENT, **ALL_TIME)

    shop.reorg(2, [], [], [])
    refund = desk.refund(refunded, 40_000)
    with pytest.raises(Refused):
        desk.refund(refunded, 70_000)
    before_refund = timezone.now().replace(microsecond=0)
    desk.send(refund)
    shop.mine(2)

    lines = export(STATEMENT, **ALL_TIME)
    assert lines[:2] == past
    assert sorted((row["kind"], row["invoice_id"], row["amount"]) for row in lines[2:]) == [
        ("receipt", reversed_.id, "60000"),  # It was mined again.
        ("refund", refunded.id, "-40000"),
        ("reversal", reversed_.id, "-60000"),
    ]
    (line,) = (row for row in lines if row["kind"] == "refund")
    assert line["amount_major"] == "-0.00040000"
    assert datetime.fromisoformat(line["created_at"]) >= before_refund


def test_the_screen_totals_the_whole_period_in_each_currency(auditor):
    now = timezone.now()
    for _ in range(paging.PAGE + 1):
        enter(now, 1_000)
    enter(now, -400, "refund")
    enter(now, 1_250, currency="USD")
    enter(now - timedelta(days=40), 7)

    response = auditor.get(STATEMENT)

    totals = response.context["totals"]
    assert [(total.currency, total.net) for total in totals] == [("BTC", 50_600), ("USD", 1_250)]
    assert [(each.lines, each.total) for each in totals[0].kinds] == [(51, 51_000), (1, -400)]
    assert "This period is not over" in response.text
    following = re.search('rel="next" href="(.*?)"', response.text)[1].replace("&amp;", "&")
    assert len(auditor.get(STATEMENT + following).context["page"].rows) == 3
    assert auditor.get(STATEMENT, {"since": "2026-01-01"}).status_code == 400


def test_a_statement_reads_only_its_period(fill, auditor):
    fill(1_500)
    day = timezone.localdate() - timedelta(days=400)

    queries, rows, scanned = cost_of(auditor, STATEMENT, since=day, until=day + timedelta(days=30))

    assert (queries, scanned) == (8, set())
    assert 0 < rows < 150


@pytest.mark.parametrize("role", ["Support", "Operator"])
def test_exports_need_their_permission(staff, role):
    client = staff.client(role)

    for url in (STATEMENT, f"{STATEMENT}export/", f"{INVOICES}export/"):
        assert client.get(url).status_code == 403
    assert "Export as CSV" not in client.get(INVOICES).text
