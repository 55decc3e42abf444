"""The ten questions that support is asked, each answered on the invoice page."""

from console.webhooks.samples import BtcpayInvoice, StripePayment
from payments.models import Invoice
from payments.outbox import queue, reasons
from payments.outbox.endpoints import add_endpoint
from payments.outbox.post import Outcome
from tests.console.reader import ends, in_order
from tests.desk import CUSTOMER


def test_i_paid_where_is_my_order_and_how_much_longer(shop, read):
    invoice = shop.invoice()
    assert "The customer. They have 100,000 sat to pay." in read.invoice(invoice)["verdict"]
    shop.pay(invoice)
    shop.mine()

    page = read.invoice(invoice)
    assert in_order(page["verdict"], "Processing", "arrived on time", "The Bitcoin network.")
    assert "it has 1 of the 2 confirmations" in page["reply"]
    assert in_order(page["outputs"], "100,000 sat", "1 of 2 confirmations", "First seen")
    assert in_order(page["timing"], "Last block", "About 10 minutes")
    assert "This page updates itself." in page["verdict"]

    shop.mine(4)
    page = read.invoice(invoice)
    assert in_order(page["verdict"], "Paid", "5 confirmations, 2 needed", "The shop.")
    assert "Your payment is complete." in page["reply"]
    assert "updates itself" not in page["verdict"]


def test_why_did_it_expire_i_paid_in_time(shop, read):
    invoice = shop.invoice()
    shop.poll()
    shop.wait(minutes=20)
    shop.pay(invoice)
    shop.mine()
    read.client.cookies["zone"] = "Asia/Tokyo"

    page = read.invoice(invoice)
    assert in_order(page["timing"], "Deadline", "JST", "We were not watching from", "JST")
    assert in_order(page["outputs"], "First seen", "JST", "Block", "JST", "after the deadline")
    assert in_order(page["verdict"], "Expired", "An operator.", "Open case: Late.")
    assert "Please do not pay again." in page["reply"]
    assert in_order(page["timeline"], "The deadline", "We were not watching")
    assert f'title="{invoice.expires_at:%Y-%m-%d %H:%M:%S} UTC"' in read.html


def test_i_sent_it_all_why_is_it_short(shop, read):
    invoice = shop.invoice(tolerance=100)
    shop.pay(invoice, 60_000)
    shop.mine(2)
    shop.pay(invoice, 30_000)

    page = read.invoice(invoice)
    assert page["figures"].startswith(
        "Asked 100,000 sat 0.00100000 BTC Confirmed 60,000 sat 0.00060000 BTC "
        "Unconfirmed 30,000 sat 0.00030000 BTC Still due 10,000 sat 0.00010000 BTC "
        "Tolerance 100 sat"
    )
    assert f"Please send 0.00010000 BTC to {invoice.address}" in page["reply"]

    shop.pay(invoice, 9_700)
    page = read.invoice(invoice)
    assert "The remaining 300 sat is too small" in page["figures"]
    assert "Please do not send any more" in page["reply"]


def test_i_paid_too_much_or_twice(shop, read):
    invoice, other = shop.invoices(2, order_id="A-1")
    shop.pay(invoice)
    shop.pay(invoice, 40_000)
    shop.mine(2)

    page = read.invoice(invoice)
    assert in_order(page["outputs"], "100,000 sat", "Counts", "40,000 sat", "Counts")
    assert in_order(page["figures"], "Surplus 40,000 sat", "Refundable 140,000 sat")
    assert "You sent 40,000 sat more than the price." in page["reply"]
    assert in_order(page["siblings"], ends(other.id), "Pending")

    page = read.invoice(other)
    assert f"Invoice {ends(invoice.id)} has paid this order." in page["verdict"]
    assert "you do not need to pay this one" in page["reply"]


def test_my_wallet_shows_another_txid(shop, read):
    invoice = shop.invoice(200_000)
    first = shop.pay(invoice, 100_000)
    apart = shop.pay(invoice, 5_000)
    second = shop.bump(first)
    third = shop.bump(second)
    rival = shop.cancel(apart)

    assert in_order(
        read.invoice(invoice)["outputs"],
        *(ends(first.txid), f"Replaced by {ends(second.txid)}", "Does not count"),
        *(ends(second.txid), f"Replaced by {ends(third.txid)}", "Does not count"),
        *(ends(third.txid), "This is the live version", "Counts"),
        *(ends(apart.txid), f"Replaced by {ends(rival.txid)}, with nothing for this invoice"),
    )
    details = read.output(second)["content"]
    assert in_order(details, f"Replaces {ends(first.txid)}", f"Replaced by {ends(third.txid)}")


def test_you_see_nothing_but_my_coins_left(shop, read):
    invoice = shop.invoice()
    shop.poll()
    page = read.invoice(invoice)
    assert f"No payment seen up to block {shop.chain.height}" in page["verdict"]
    assert f"Address {invoice.address} Network regtest, a test network" in page["particulars"]

    shop.wait(minutes=5)
    page = read.invoice(invoice)
    assert in_order(page["verdict"], "An administrator.", "We are behind")
    assert "No payment seen" not in page["verdict"]
    assert "please do not pay again" in page["reply"]


def test_i_used_an_old_address(shop, desk, read):
    old, new = shop.invoices(2, 2_000_000)
    tx = shop.pay(old)
    desk.approve(desk.correct("move", new, tx))

    page = read.invoice(old)
    assert in_order(page["outputs"], "Does not count", "another invoice", ends(new.id))
    assert "recorded elsewhere" in page["reply"]
    assert "Its payment was moved." in page["verdict"]
    assert f"Sent to the address of {ends(old.id)}" in read.invoice(new)["outputs"]
    for page in (read.invoice(old), read.invoice(new), read.output(tx)):
        assert in_order(
            page["timeline"],
            *("Output moved", f"From {ends(old.id)} To {ends(new.id)}"),
            *("Correction approved", "Checked.", "By second Author first"),
            *("Correction proposed", "The customer wrote in.", "By first"),
            "2,000,000 sat is waiting for a block",
        )


def test_it_said_paid_and_now_it_does_not(shop, desk, read):
    endpoint = add_endpoint("http://user:secret@localhost/hook")
    invoice, tx = shop.paid_invoice()
    for status in (200, 200, 200, 500):
        if status == 500:
            shop.reorg(2)
        [claim] = queue.claim(endpoint.id, 1, None)
        queue.record([(claim, Outcome(status == 200, reasons.ANSWERED(status=status), 1))])

    page = read.invoice(invoice)
    assert in_order(
        page["timeline"],
        *("Could not deliver: invoice.reversed", "The shop answered 500."),
        *("Case opened: Reversed", "Paid → Reversed", f"Source tip {ends(shop.chain.tip)}"),
        *("Reversal -100,000 sat", "A reorg undid the block", "was undone"),
        *("The shop was told: invoice.paid", "Processing → Paid", "The invoice was created."),
    )
    assert "secret" not in read.html
    assert "The Bitcoin network. Hold the order" in page["verdict"]
    assert "Queued for the shop: invoice.reversed" in page["timeline"]
    assert "Queued for the shop: invoice.paid" not in page["timeline"]
    assert "localhost/hook" not in read.evidence(invoice)["content"]
    assert "has to be confirmed again" in page["reply"]
    assert "Case" not in read.invoice(invoice, topic="status")["entries"]

    shop.mine_only(tx)
    shop.mine()
    assert "Case closed: Reversed" in read.invoice(invoice, topic="staff")["entries"]


def test_where_is_my_refund(shop, desk, read):
    invoice, _ = shop.paid_invoice()
    refund = desk.refund(invoice, 40_000)
    page = read.invoice(invoice)
    assert "has to be sent" in page["verdict"]
    assert "has not been sent yet" in page["reply"]

    tx = desk.send(refund)
    page = read.invoice(invoice)
    assert in_order(
        page["refunds"], "60,000 sat can still be", "40,000 sat Sent", ends(CUSTOMER), ends(tx.txid)
    )
    assert f"refund of 40,000 sat to {CUSTOMER} in transaction {tx.txid}" in page["reply"]
    assert in_order(page["timeline"], "40,000 sat sent", "requested", "The customer asked.")
    assert tx.txid in read.evidence(invoice)["content"]


def test_money_that_belongs_to_no_invoice_has_a_page(shop, desk, read):
    shop.invoice()
    tx = shop.chain.pay(shop.address(7), 25_000)
    shop.poll()
    page = read.output(tx)
    assert in_order(page["verdict"], "belongs to no invoice", "Open case: Unassigned.")
    assert "Never issued to an invoice" in page["content"]

    desk.close(f"{tx.txid}:0", "unassigned")
    story = read.output(tx)["timeline"]
    assert in_order(story, "Case dismissed", "Agreed with the customer.", "By first", "Case opened")
    assert "Its cause is gone" not in story


def test_a_providers_events_show_with_those_that_had_no_effect(counter, read):
    card = counter.registered(StripePayment(5_000))
    overtaken = card.processing()
    counter.deliver(card.succeeded(), overtaken)

    page = read.invoice(counter.invoice(card))
    assert page["figures"].startswith("Asked 50.00 USD Confirmed 50.00 USD")
    assert in_order(page["timeline"], "No effect", overtaken["id"], "Pending → Paid")
    assert card.id in read.evidence(counter.invoice(card))["content"]
    assert "outputs" not in page


def test_an_invoice_whose_amount_is_unknown_still_opens(counter, read):
    counter.deliver(BtcpayInvoice().created())
    page = read.invoice(Invoice.objects.get())
    assert page["figures"].startswith("Asked —")
    assert in_order(page["verdict"], "The payment provider.", "Until the shop registers it")
