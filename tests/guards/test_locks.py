"""Races with no luck in them: the second writer starts while the first has yet to commit."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import orjson
import pytest
from django.db import connection, transaction
from django.utils import timezone

from console.webhooks.samples import StripePayment
from ledger import config
from ledger.creation import create_once
from ledger.models import Address, Payout
from ledger.node.readings import Moved
from ledger.payouts.following import follow_payouts
from ledger.poll import Poller
from ledger.reasons import REFUND_IS_SMALL
from ledger.requests import InvoiceRequest
from payments import refunds
from payments.batch import LostRace
from payments.models import Actor, Case, CauseKind, Invoice, Refund, RefundStatus, Status
from payments.providers import inbox
from payments.providers.registration import register
from payments.providers.verdicts import verdicts_for
from payments.refusals import Refused
from payments.settle import settle
from payments.verdicts import Cause, Settlement
from tests.console.processes import eventually
from tests.desk import Desk


def overlap(first, second):
    """The first commits once the second has ended, or waits for a lock. Gives its result."""

    def run():
        with closing(connection):
            return second()

    def someone_waits():
        return connection.connection.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount

    with ThreadPoolExecutor() as pool, transaction.atomic():
        first()
        outcome = pool.submit(run)
        eventually(lambda: outcome.done() or someone_waits())
    return outcome.result()


def another_poller(**options):
    poller = Poller(config.rpc(), config.descriptor(), **options)
    assert poller._follower  # Setting it up takes the lock, which is not the race that is meant.
    return poller


def deliver(event):
    return inbox.receive(StripePayment.rail, orjson.dumps(event))


def registered(card):
    terms = {"amount": card.amount, "currency": card.currency, "order_id": card.order_id}
    return register(rail=card.rail, provider_id=card.id, actor_name="shop", **terms).invoice


def test_two_pollers_take_turns(shop):
    invoice, standby = shop.invoice(), another_poller()
    tx = shop.chain.pay(str(invoice.address), invoice.amount)
    overlap(shop.poll, standby.catch_up)
    assert shop.journal(tx) == [("mempool", 0)]


def test_a_rescan_throws_away_blocks_that_a_poll_has_undone(shop):
    tx = shop.chain.pay(shop.address(0), 5_000)
    shop.chain.mine(2)
    shop.poll()

    def meet_a_reorg(height, target):
        if height == target and not reorgs:
            reorgs.append(shop.chain.reorg(2, [], [], [tx]))
            shop.poll()

    reorgs, first_height = [], shop.chain.height - 1
    rescan = another_poller(rescan_from=first_height, progress=meet_a_reorg)
    with pytest.raises(Moved):
        rescan.step()
    rescan.catch_up()
    assert shop.output(tx).block_hash == shop.chain.tip


def test_a_poll_reads_again_for_the_inputs_that_a_rescan_has_found(shop):
    tx = shop.chain.pay(shop.address(0), 5_000)
    shop.chain.mine()
    shop.poll()
    rival = shop.chain.spend(tx.inputs, [])

    def reorg_and_poll():
        shop.reorg(1, [rival])

    overlap(another_poller(rescan_from=shop.chain.height).step, reorg_and_poll)
    assert shop.output(tx).replaced_by == rival.txid


def test_a_stale_reading_of_a_refund_is_thrown_away(shop, desk):
    refund = desk.refund(shop.paid_invoice()[0], 10_000)
    desk.record(refund, shop.chain.pay(refund.destination, refund.amount).txid)
    shop.chain.mine(2)
    with pytest.raises(Moved):
        overlap(shop.poll, lambda: follow_payouts(config.rpc()))
    assert Payout.objects.get().block_height == shop.chain.height - 1


def test_an_operator_cannot_assign_a_payment_that_a_poll_is_replacing(shop, desk):
    invoice, tx = shop.invoice(), shop.pay_address(shop.address(50), 500)
    shop.chain.cancel(tx)
    with pytest.raises(Refused, match="replaced or dropped"):
        overlap(shop.poll, lambda: desk.correct("assign", invoice, tx))
    assert shop.totals(invoice) == {"due": 100_000}


def test_an_operator_cannot_cancel_an_invoice_that_a_card_is_paying(db):
    card, desk = StripePayment(), Desk(shop=None)
    invoice = registered(card)
    with pytest.raises(Refused, match="Only one that lacks its money"):
        overlap(lambda: deliver(card.succeeded()), lambda: desk.correct("cancel", invoice))


def test_a_card_that_pays_during_a_cancellation_is_late(db, settings):
    settings.APPROVAL_THRESHOLDS = "USD=50000"
    card, desk = StripePayment(), Desk(shop=None)
    invoice = registered(card)
    overlap(lambda: desk.correct("cancel", invoice), lambda: deliver(card.succeeded()))
    assert (Invoice.objects.get().status, Case.objects.get().kind) == ("canceled", "late")


def test_two_first_events_make_one_invoice(db):
    card = StripePayment()
    overlap(lambda: deliver(card.created()), lambda: deliver(card.succeeded()))
    assert Invoice.objects.get().status == "paid"


def test_a_card_and_a_poll_that_pay_one_order_open_a_case(shop):
    invoice, card = shop.invoice(order_id="A-1", confirmations=0), StripePayment(order_id="A-1")
    registered(card)
    shop.chain.pay(str(invoice.address), invoice.amount)
    overlap(lambda: deliver(card.succeeded()), shop.poll)
    assert shop.cases(invoice) == ["order_paid_twice"]


def test_a_repeat_waits_for_the_first_request(shop):
    def create():
        request = InvoiceRequest(amount=1_000)
        return create_once(request, actor=Actor.SYSTEM, actor_name="shop", key="key")

    shop.poll()
    assert overlap(create, create).document["id"] == Invoice.objects.get().id


def test_an_invoice_read_without_its_lock_is_not_saved_over(db):
    card = StripePayment()
    stale = registered(card)
    expired = verdicts_for([stale])[0]._replace(status=Status.EXPIRED)
    deliver(card.succeeded())
    cause = Cause(Actor.SYSTEM, "test", CauseKind.POLL, None, timezone.now())
    with pytest.raises(LostRace):
        settle([Settlement(stale, expired, cause, {})])
    assert Invoice.objects.get().status == "paid"


def test_a_refund_read_without_its_lock_is_not_saved_over(shop, desk):
    stale = desk.refund(shop.paid_invoice()[0], 10_000)
    desk.reject(stale)
    with pytest.raises(LostRace), transaction.atomic():
        refunds.advance(stale, RefundStatus.SENT, REFUND_IS_SMALL(), outpoint="ab:0")
    assert Refund.objects.get().status == "rejected"


def test_an_address_that_is_retired_without_the_lock_is_not_issued(shop):
    shop.poll()
    with pytest.raises(LostRace):
        overlap(lambda: Address.objects.filter(index=0).update(spoiled=True), shop.invoice)
    assert str(shop.invoice().address) == shop.address(1)
