"""Stores what this release can store, for every later one to open. Run once for each release:

.venv/bin/pytest tests/releases/seed.py
"""

import subprocess
from datetime import timedelta
from importlib.metadata import version
from uuid import uuid4

import orjson
from django.apps import apps
from django.utils import timezone

from console.database.programs import find_programs
from console.models import Note
from console.webhooks.samples import BtcpayInvoice, StripePayment
from ledger import addresses, creation, lead, restores
from ledger.documents import invoices_with_history
from ledger.operators import casework, rebuild
from ledger.requests import InvoiceRequest
from payments.models import Actor, ApiKey, Invoice
from tests.console.access.logins import Visitor
from tests.desk import Desk
from tests.payments.outbox.receivers import send
from tests.payments.providers.counter import Counter
from tests.releases.stored import FOLDER, Release

APPS = ("console", "ledger", "payments")
LEFT_OUT = (b"--", rb"\restrict", rb"\unrestrict")


def test_seed(command, unaudited_shop, receiver, staff, settings, cluster, monkeypatch):
    release = Release(FOLDER / version("satdesk"))
    assert not release.folder.exists(), "What a release has stored is never made again."
    monkeypatch.setattr(addresses, "LOOK_AHEAD", 20)
    shop, desk = unaudited_shop, Desk(unaudited_shop)
    take_payments(shop)
    correct_and_refund(shop, desk)
    hear_from_providers(Counter(settings))
    run_the_office(shop, desk, staff, command)
    receiver.answer = lambda event: 500 if event["type"] == "case.opened" else 204
    send()
    assert shop.faults() == []
    blocks = [
        shop.chain.rpc.call("getblock", shop.chain.hash_at(height + 1), 0)
        for height in range(shop.chain.height)
    ]
    shop.node.stop()
    lead.take()
    shop.hold()
    ours = [model for model in apps.get_models() if model._meta.app_label in APPS]
    assert [model for model in ours if not model.objects.exists()] == []

    release.folder.mkdir()
    release.blocks.write_text("\n".join(blocks) + "\n")
    shown = invoices_with_history(list(Invoice.objects.values_list("id", flat=True))).values()
    release.invoices.write_bytes(b"".join(orjson.dumps(each) + b"\n" for each in shown))
    options = ["--no-owner", "--no-privileges", "--exclude-table-data=django_session"]
    dump = subprocess.check_output(
        [find_programs().folder / "pg_dump", *options, cluster.owner_url]
    )
    # Comments name this machine's build, and an older psql does not know \restrict.
    lines = (line for line in dump.splitlines() if not line.startswith(LEFT_OUT))
    release.database.write_bytes(b"\n".join(filter(None, lines)) + b"\n")


def take_payments(shop):
    shop.paid_invoice(order_id="paid-twice", description="Чайник", metadata={"cart": [1, 2]})
    shop.paid_invoice(order_id="paid-twice")
    shop.bump(shop.pay(shop.invoice(order_id="bumped")))
    shop.cancel(shop.pay(shop.invoice(order_id="double-spent")))
    shop.mine(2)
    _, tx = shop.paid_invoice(order_id="reversed")
    shop.reorg(2, [shop.chain.spend(tx.inputs, [])])
    shop.pay(shop.invoice(order_id="dropped"))
    shop.evict()
    shop.mine_only(coinbase_to=str(shop.invoice(order_id="coinbase").address))


def correct_and_refund(shop, desk):
    old = shop.invoice(2_000_000, order_id="late", expires_in=1)
    shop.wait(minutes=2)
    shop.poll()
    new, short, other = (shop.invoice(2_000_000), shop.invoice(), shop.invoice())
    late, stray = shop.pay(old), shop.pay_address(shop.address(25), 40_000)
    shop.mine(2)
    desk.reject(desk.correct("accept", old, late))
    desk.approve(desk.correct("move", new, late))
    desk.correct("assign", other, stray)
    desk.correct("detach", tx=stray)
    desk.correct("extend", short, deadline=timezone.now() + timedelta(days=36_000))
    desk.undo(desk.correct("review", short))
    desk.correct("waive", short, amount=1_000)
    desk.correct("cancel", other)
    desk.refunded(shop.paid_invoice(order_id="refunded")[0], 100_000)
    desk.reject(desk.refund(new, 5_000))
    desk.send(desk.approve(desk.refund(new, 6_000)))
    desk.refund(new, 7_000)
    casework.take(desk.first, desk.case(f"{stray.txid}:0", "unassigned").pk)
    desk.close(f"{stray.txid}:0", "unassigned")


def hear_from_providers(counter):
    card, declined = counter.registered(StripePayment()), StripePayment()
    counter.deliver(card.declined(), card.succeeded(), declined.declined())
    btcpay = counter.registered(BtcpayInvoice())
    counter.deliver(btcpay.created(), btcpay.payment(settled=True), btcpay.settled())


def run_the_office(shop, desk, staff, command):
    price = {"price": "19.99", "price_currency": "EUR", "rate": "61234.56"}
    request = InvoiceRequest(**price, order_id="open", expires_in=36_000 * 86_400)
    created = creation.create_once(request, actor=Actor.SYSTEM, actor_name="shop", key="api:1")
    support = staff.user("Support")
    Note.objects.create(
        invoice_id=created.document["id"],
        request_key=uuid4(),
        author=support,
        author_name=support.username,
        text="The customer will pay tomorrow.",
    )
    Visitor(support.username).enrol()
    ApiKey.issue("shop", read_only=False)
    rebuild.rebuild("root", "A drill.")
    assert command("restore", "--in-place", "--skip-addresses", 0).returncode == 0
    shop.poll()
    restores.reconcile(desk.first, restores.unreconciled().get().pk, "No refund is missing.")
