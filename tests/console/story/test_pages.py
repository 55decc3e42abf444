import re
from uuid import uuid4

import psycopg
import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from console.models import Note
from console.story import replies
from console.story.outputs import Meter
from console.webhooks.samples import StripePayment
from ledger.operators.rebuild import rebuild
from tests.console.reader import Parts, Reader, in_order

MARKUP = '<img src=x onerror="alert(1)">%(due)s{{ 7 }}'


@pytest.fixture
def invoice(counter):
    return counter.invoice(counter.registered(StripePayment()))


def write(client, invoice, text, key=None):
    form = {"text": text, "request_key": key or uuid4()}
    return client.post(f"/admin/invoices/{invoice.id}/", form)


def test_a_note_sent_twice_is_kept_once_and_stays_out_of_the_evidence(invoice, read):
    key = uuid4()
    for text in (" Called back.\r\nNo answer. ", "Called back.\nNo answer.", "Answered."):
        assert write(read.client, invoice, text, key).status_code == 302
    assert [note.text for note in Note.objects.order_by("id")] == [
        "Called back.\nNo answer.",
        "Answered.",
    ]
    assert in_order(read.invoice(invoice)["timeline"], "Answered.", "Called back.", "By support")
    assert "Called back" not in read.evidence(invoice)["content"]


def test_a_bad_note_is_refused_and_what_was_typed_is_kept(invoice, read):
    assert "The note is empty." in write(read.client, invoice, " \n ").text
    assert "Null characters" in write(read.client, invoice, "a\0b").text
    form = Parts(write(read.client, invoice, "x" * 4_001).text)["note"]
    assert in_order(form, "at most 4000 characters", "x" * 4_001)
    assert not Note.objects.exists()


def test_notes_need_their_own_permissions(invoice, read, staff):
    write(read.client, invoice, "Called back.")
    auditor = Reader(staff.client("Auditor"))
    assert "note" not in auditor.invoice(invoice)
    assert "You do not have access" in write(auditor.client, invoice, "Hello").text

    user = staff.user("Auditor")
    user.groups.clear()
    user.user_permissions.add(Permission.objects.get(codename="view_invoice"))
    assert "Called back." not in auditor.invoice(invoice)["timeline"]
    assert Note.objects.count() == 1


def test_postgresql_keeps_notes_as_they_were_written(invoice, read, sql):
    write(read.client, invoice, "Called back.")
    for statement in ("UPDATE notes SET text = ''", "DELETE FROM notes", "TRUNCATE notes"):
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            sql.app.execute(statement)
        with pytest.raises(psycopg.Error, match="journal"):
            sql.owner.execute(statement)


def test_markup_stays_text(shop, desk, read):
    invoice = shop.invoice(order_id=MARKUP, description=MARKUP, metadata={"<img src=x>": MARKUP})
    tx = shop.pay(invoice)
    desk.correct("detach", tx=tx, reason=MARKUP)
    write(read.client, invoice, MARKUP)

    for look, times in (
        (lambda: read.invoice(invoice), 6),
        (lambda: read.evidence(invoice), 3),
        (lambda: read.output(tx), 1),
    ):
        assert look()["content"].count(MARKUP) == times
        assert "<img src=x" not in read.html


def test_5000_outputs_take_no_more_queries_than_200_and_are_paged(shop, read):
    def flooded(transactions, size):
        invoice = shop.invoice()
        coins = shop.chain.coins(transactions, 5_000_000)
        dust = [(str(invoice.address), 546)] * size
        shop.mine_only(*(shop.chain.spend([coin], dust) for coin in coins))
        shop.pay(invoice, 77_777)
        return invoice

    read.invoice(flooded(1, 200))
    queries = read.queries
    invoice = flooded(5, 1_000)
    page = read.invoice(invoice)
    assert read.queries == queries
    assert len(read.html) < 120_000
    assert in_order(page["outputs"], "77,777 sat", "546 sat", "Outputs 1 to 20 of 5001")
    assert "Entries 1 to 50. There are more." in page["timeline"]
    assert "The invoice was created." in read.invoice(invoice, page=999)["timeline"]


def test_a_transition_shows_though_the_clock_was_wrong_when_it_was_made(counter, read, sql):
    card = counter.registered(StripePayment())
    counter.deliver(card.processing(), card.succeeded())
    sql.superuser.execute(
        "SET session_replication_role = replica; "
        "UPDATE payment_status_transitions SET created_at = now() + '40 days' WHERE revision = 2"
    )

    assert "Pending → Processing" in read.invoice(counter.invoice(card))["timeline"]


def test_an_operator_is_offered_only_what_applies_to_a_card_payment(invoice, staff):
    page = Reader(staff.client("Operator")).invoice(invoice)

    assert in_order(page["verdict"], "Cancel the invoice", "Send to manual review")
    assert "Extend the deadline" not in page["verdict"]
    assert "Refund" not in page["verdict"]


def test_pages_of_the_timeline_neither_skip_nor_repeat(invoice, read, staff):
    author = staff.user("Support")
    Note.objects.bulk_create(
        Note(invoice=invoice, author=author, request_key=uuid4(), text=f"#{n}") for n in range(120)
    )
    pages = " ".join(read.invoice(invoice, page=number)["entries"] for number in (1, 2, 3))
    assert re.findall(r"#(\d+)", pages) == [str(n) for n in reversed(range(120))]
    for nonsense in ("0", "-1", "x", "", "9" * 5_000):
        assert "#119" in read.invoice(invoice, page=nonsense, topic=nonsense)["entries"]


def test_the_evidence_has_whole_hashes_and_utc_oldest_first(shop, read):
    invoice, tx = shop.paid_invoice()
    read.client.cookies["zone"] = "Asia/Tokyo"
    page = read.evidence(invoice)["content"]
    assert in_order(page, str(invoice.address), f"{tx.txid}:0", shop.output(tx).block_hash)
    assert in_order(page, "The invoice was created.", "Processing → Paid")
    assert "JST" not in page


def test_a_rebuild_shows_where_it_changed_something(shop, sql, read):
    untouched, _ = shop.paid_invoice()
    invoice, tx = shop.paid_invoice()
    sql.owner.execute("UPDATE payment_outputs SET confirmations = 1 WHERE txid = %s", [tx.txid])
    sql.owner.execute("UPDATE invoices SET confirmed = 0 WHERE id = %s", [invoice.id])
    rebuild("root", "A bad restore.")
    for page in (read.invoice(invoice), read.output(tx)):
        assert in_order(page["timeline"], "The ledger was rebuilt", "A bad restore.", "By root")
    assert "rebuilt" not in read.invoice(untouched)["timeline"]


def test_the_reply_follows_an_unpaid_invoice(shop, desk, read):
    unpaid, withdrawn, short, canceled, funded, stuck = shop.invoices(6)
    shop.cancel(shop.pay(withdrawn))
    assert "replaced or dropped" in read.invoice(withdrawn)["reply"]
    shop.pay(short, 90_000)
    shop.pay(funded, 5_000)
    shop.pay(stuck)
    desk.correct("cancel", canceled)
    desk.correct("cancel", funded)
    shop.wait(days=2)
    shop.poll()
    read.client.force_login(desk.first)  # The last session has run out.
    for invoice, reply in {
        unpaid: replies.EXPIRED,
        withdrawn: replies.EXPIRED_WITHDRAWN,
        short: replies.SHORT % {"arrived": "90,000 sat", "due": "10,000 sat"},
        canceled: replies.CANCELED,
        funded: replies.CANCELED_WITH_MONEY % {"arrived": "5,000 sat"},
        stuck: replies.STUCK,
    }.items():
        assert read.invoice(invoice)["reply"].endswith(reply)


def test_the_reply_follows_a_payment_that_was_undone_or_repeated(shop, desk, read):
    robbed, tx = shop.paid_invoice()
    shop.reorg(2)
    shop.cancel(tx)
    assert read.invoice(robbed)["reply"].endswith(replies.UNDONE)

    shop.paid_invoice(order_id="A-1")
    again, tx = shop.paid_invoice(2_000_000, order_id="A-1")
    assert read.invoice(again)["reply"].endswith(replies.PAID_TWICE)

    proposal = desk.correct("detach", tx=tx)
    assert "A correction awaits approval." in read.invoice(again)["verdict"]
    desk.approve(proposal)
    assert read.invoice(again)["reply"].endswith(replies.REVIEWING)


def test_the_reply_follows_a_card_payment(counter, read):
    card, other = counter.registered(StripePayment()), counter.registered(StripePayment())
    counter.deliver(other.succeeded())
    for payment, event, reply in (
        (card, card.declined(), replies.DECLINED),
        (card, card.processing(), replies.WITH_PROVIDER),
        (card, card.succeeded(), replies.PAID),
        (card, card.dispute(), replies.DISPUTED),
        (card, card.dispute("lost"), replies.REVERSED),
        (other, other.refund(5_000), replies.REFUNDED),
    ):
        counter.deliver(event)
        assert read.invoice(counter.invoice(payment))["reply"].endswith(reply)


@pytest.mark.parametrize(
    ("depth", "required", "filled"),
    [(0, 0, []), (1, 2, [True, False]), (9, 2, [True] * 2), (99, 100, [True] * 11 + [False])],
)
def test_the_meter_is_full_only_when_the_wait_is_over(depth, required, filled):
    assert Meter(depth, required).steps == filled


@pytest.mark.parametrize(
    "path", ["/x", "/admin/x/", "/admin/invoices/x/", "/admin/invoices/%00/", "/admin/outputs/x:0/"]
)
def test_a_wrong_link_gets_a_friendly_page(read, path):
    response = read.client.get(path)
    assert response.status_code == 404
    assert "There is no such page" in response.text


def test_a_stale_form_gets_a_friendly_page(db):
    response = Client(enforce_csrf_checks=True).post("/admin/login/")
    assert response.status_code == 403
    assert "This form has expired" in response.text


def test_a_failure_gets_a_friendly_page_that_needs_no_database(read, cluster):
    read.client.raise_request_exception = False
    cluster.stop()
    response = read.client.get("/admin/")
    assert response.status_code == 500
    assert "Something went wrong on our side" in response.text
