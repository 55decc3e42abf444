from datetime import UTC, date, datetime

import pytest
import time_machine
from django.core.cache import cache
from django.utils import timezone

from console.dashboard.chart import HEIGHT, charts, draw
from ledger import holding
from ledger.node.holds import Hold
from payments.models import StatementLine
from tests.console.reader import Reader, in_order


@pytest.fixture
def read(staff):
    cache.clear()
    yield Reader(staff.client("Support"))
    cache.clear()


def test_a_new_console_says_what_will_show_where(read):
    page = read.open("/admin/")
    assert "Not set up" in page["node"]
    assert "No case is open" in page["cases"]
    assert "No money has been confirmed" in page["received"]
    assert "We are behind" not in read.html


def test_home_counts_what_waits_for_an_operator(shop, desk, read):
    desk.correct("waive", shop.invoice(2_000_000), amount=2_000_000)
    desk.refund(shop.paid_invoice()[0], 10_000)
    assert "Waiting for approval: 1 Refunds to send: 1" in read.open("/admin/")["cases"]


def test_staff_without_a_role_see_no_payments(read, staff):
    staff.user("Support").groups.clear()
    assert "You cannot see payments yet" in read.open("/admin/")["content"]
    assert "Invoices" not in read.html


def test_every_page_says_when_we_are_behind_and_why(shop, read, client):
    invoice = shop.invoice()
    shop.poll()
    assert "Up to date" in read.open("/admin/")["node"]
    assert "banner" not in read.html.partition('id="banner"')[2].partition("<main")[0]

    shop.wait(minutes=2)
    for path in ("/admin/", "/admin/payments/invoice/", f"/admin/invoices/{invoice}/"):
        assert "We are behind." in read.open(path)["banner"]
    assert "We are behind." not in client.get("/admin/login/").text

    holding.show(Hold("pruned", first=5, last=9))
    page = read.open("/admin/")
    assert in_order(page["node"], "On hold", "pruned blocks 5 to 9")
    assert "pruned blocks 5 to 9" in page["banner"]


def test_a_busy_day_shows_in_a_fixed_number_of_queries(shop, read):
    shop.paid_invoice()
    read.open("/admin/")
    quiet_queries = read.queries
    for invoice in shop.invoices(30)[-2:]:
        shop.pay(invoice, 150_000)
    shop.mine(2)
    shop.reorg(2)
    shop.mine(2)
    cache.clear()

    page = read.open("/admin/")
    assert read.queries == quiet_queries
    assert "Overpaid 2 0 0" in page["cases"]
    assert "30 days 400,000 sat" in page["received"]
    assert "2 blocks after" in page["reorgs"]
    assert "Set it to at least 29." in page["wallet"]


def test_days_are_the_viewers_and_currencies_stay_apart(read):
    for kind, amount, currency, month, day, hour in (
        ("receipt", 700, "BTC", 3, 30, 16),  # The 31st in Tokyo.
        ("receipt", 50, "BTC", 3, 1, 15),  # The first day of the thirty.
        ("receipt", 9, "BTC", 3, 1, 14),
        ("refund", -100, "BTC", 3, 20, 0),
        ("receipt", 1_250, "AUD", 3, 20, 0),
    ):
        at = datetime(2026, month, day, hour, tzinfo=UTC)
        StatementLine.objects.create(kind=kind, amount=amount, currency=currency, created_at=at)
    with time_machine.travel(datetime(2026, 3, 31, tzinfo=UTC)), timezone.override("Asia/Tokyo"):
        drawn = charts()
        assert "12.50 AUD" in read.open("/admin/", currency="AUD")["received"]
    assert list(drawn) == ["BTC", "AUD"]
    assert [bar.amount for bar in drawn["BTC"].bars] == [50, *[0] * 28, 700]


def test_a_day_that_lost_money_hangs_below_the_line():
    chart = draw("BTC", {date(2026, 3, 1): 300, date(2026, 3, 2): -100})
    assert chart.baseline == HEIGHT * 3 // 4
    assert [(bar.y, bar.height) for bar in chart.bars] == [(0, 150), (150, 50)]
