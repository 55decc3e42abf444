"""Large corrections and refunds wait for a second operator."""

import psycopg
import pytest
from django.db import IntegrityError, transaction

from console.webhooks.samples import BtcpayInvoice
from payments import proposals, refunds
from payments.models import Approval, Correction, RefundStatus
from payments.reasons import CREATED
from payments.refusals import Refused

LARGE = 1_000_000


def test_a_large_move_waits_for_another_operator(shop, desk):
    old, tx = shop.paid_invoice(LARGE)
    new = shop.invoice(LARGE)
    correction = desk.correct("move", new, tx)
    assert (shop.status(old), shop.status(new)) == ("paid", "pending")
    with pytest.raises(Refused, match="Another operator must approve"):
        desk.approve(correction, by=desk.first)
    for _ in range(2):
        desk.approve(correction)
    assert (shop.status(old), shop.status(new)) == ("reversed", "paid")
    assert Approval.objects.get().approver == desk.second
    with pytest.raises(Refused, match="already been decided"):
        desk.reject(correction)


def test_a_rejected_correction_changes_nothing_and_its_author_may_withdraw_it(shop, desk):
    invoice = shop.invoice(LARGE)
    before = shop.everything()
    desk.reject(desk.correct("cancel", invoice))
    desk.reject(desk.correct("cancel", invoice), by=desk.first)
    assert shop.everything() == before
    assert not Correction.objects.waiting()


def test_an_invoice_whose_amount_is_unknown_is_worth_its_money(desk, counter):
    bill = counter.registered(BtcpayInvoice(LARGE), amount=90_000, currency="USD")
    review = desk.correct("review", counter.invoice(bill))
    counter.deliver(bill.payment(settled=True), bill.settled())
    release = desk.undo(review)
    assert (release.worth, counter.status(bill)) == (LARGE, "processing")


def test_a_small_waiver_that_pays_a_large_invoice_is_worth_the_invoice(shop, desk):
    invoice = shop.invoice(LARGE)
    shop.pay(invoice, LARGE - 10)
    correction = desk.correct("waive", invoice, amount=10)
    assert (correction.worth, correction.needs_approval) == (LARGE, True)


def test_splitting_does_not_evade_approval(shop, desk):
    invoice = shop.invoice(5 * LARGE)
    shop.pay(invoice, 2 * LARGE)
    shop.mine(2)
    assert not desk.correct("waive", invoice, amount=400_000).needs_approval
    assert not desk.refund(invoice, 400_000).needs_approval
    assert desk.refund(invoice, 200_000).needs_approval
    assert desk.correct("waive", invoice, amount=1).needs_approval
    assert not desk.correct("review", invoice).needs_approval


def test_approval_checks_everything_again(shop, desk):
    old, new, third = shop.invoices(3, LARGE)
    tx = shop.pay(old)
    one, two, gone = (desk.correct("move", target, tx) for target in (new, third, third))
    desk.approve(one)
    with pytest.raises(Refused, match="changed hands"):
        desk.approve(two)
    desk.first.groups.clear()
    with pytest.raises(Refused, match="may no longer ask"):
        desk.approve(gone)
    assert shop.output(tx).invoice_id == new.id


def test_a_large_refund_is_approved_only_while_its_money_stands(shop, desk):
    invoice, tx = shop.paid_invoice(LARGE)
    refund = desk.refund(invoice, LARGE)
    with pytest.raises(Refused, match="Another operator must approve"):
        desk.approve(refund, by=desk.first)
    shop.reorg(2, [], [], [tx])
    with pytest.raises(Refused, match="no longer covers"):
        desk.approve(refund)
    shop.mine()
    assert desk.steps(desk.approve(refund)) == ["requested", "approved"]


def test_postgresql_refuses_self_approval_and_approval_by_nobody(shop, desk, sql):
    invoice, _ = shop.paid_invoice(LARGE)
    correction = desk.correct("cancel", shop.invoice(LARGE))
    refund = desk.refund(invoice, LARGE)
    for approver in (desk.first, None):
        with pytest.raises(psycopg.IntegrityError, match="other than the author"):
            sql.owner.execute(
                "INSERT INTO approvals (correction_id, approved, approver_id, approver_name, "
                "reason, before, after) VALUES (%s, true, %s, '', '', '{}', '{}')",
                [correction.pk, approver and approver.pk],
            )
        fresh = type(refund).objects.get()
        with pytest.raises(IntegrityError, match="other than the author"), transaction.atomic():
            refunds.advance(fresh, RefundStatus.APPROVED, CREATED(), operator=approver)
    with pytest.raises(psycopg.IntegrityError, match="without its step"):
        sql.owner.execute("UPDATE refunds SET status = 'approved'")
    with pytest.raises(psycopg.IntegrityError, match="refund_change_is_legal"):
        sql.owner.execute("UPDATE refunds SET status = 'sent', outpoint = 'a:0'")
    with pytest.raises(psycopg.IntegrityError, match="never change"):
        sql.owner.execute("UPDATE refunds SET needs_approval = false")


@pytest.mark.parametrize("typed", ["btc=500, usd = 70;", "BTC:500,USD=70"])
def test_thresholds_are_set_by_currency(settings, typed):
    settings.APPROVAL_THRESHOLDS = typed
    assert proposals.thresholds() == {"BTC": 500, "USD": 70}


@pytest.mark.parametrize("typed", ["BTC=0.01", "BTC=1,000,000", "1000000"])
def test_an_unclear_threshold_is_refused(settings, typed):
    settings.APPROVAL_THRESHOLDS = typed
    with pytest.raises(Refused, match="whole minor units"):
        proposals.thresholds()
