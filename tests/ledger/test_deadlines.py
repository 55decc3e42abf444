"""What counts as on time, for honest and dishonest buyers. The deadline is at minute 15."""

from datetime import timedelta

import pytest
from django.utils import timezone

from ledger.models import BlindSpell
from tests.console.processes import eventually


def watch(shop, **span):
    """Let time pass, and poll."""
    shop.wait(**span)
    shop.poll()


def mine_unseen(shop, invoice, dated):
    """Pay in a block dated this far from now, with no stop in the mempool."""
    tx = shop.chain.spend([shop.chain.coin()], [(str(invoice.address), invoice.amount)])
    shop.chain.mine_only(tx, time=int((timezone.now() + dated).timestamp()))
    return tx


def test_an_unpaid_invoice_expires_once_and_only_by_a_poll(shop):
    invoice = shop.invoice()
    watch(shop, minutes=14)
    shop.wait(minutes=2)
    assert shop.status(invoice) == "pending"
    shop.poll()
    watch(shop, days=2)
    assert shop.told(invoice) == ["invoice.created", "invoice.expired"]
    assert invoice.transitions.get(to_status="expired").occurred_at == invoice.expires_at
    assert shop.cases(invoice) == []


def test_an_invoice_may_last_one_second(shop):
    invoice = shop.invoice(expires_in=1)
    eventually(lambda: shop.poll() or shop.status(invoice) == "expired")
    assert timezone.now() > invoice.expires_at


def test_a_fee_bump_after_the_deadline_is_still_on_time(shop):
    invoice = shop.invoice()
    watch(shop, minutes=5)
    tx = shop.pay(invoice)
    watch(shop, minutes=15)
    for _ in range(3):
        tx = shop.bump(tx)
        assert shop.totals(invoice) == {"unconfirmed": 100_000}
    shop.mine(2)
    assert (shop.statuses(invoice), shop.cases(invoice)) == (["pending", "processing", "paid"], [])


def test_a_payment_sent_again_after_its_parent_was_bumped_is_still_on_time(shop):
    invoice = shop.invoice()
    parent = shop.chain.send(shop.chain.spend([shop.chain.coin()], []))
    shop.pay(invoice, coins=[parent.change])
    watch(shop, minutes=20)
    shop.pay(invoice, coins=[shop.chain.bump(parent).change])
    shop.mine(2)
    assert shop.statuses(invoice) == ["pending", "processing", "paid"]


def test_a_token_payment_bumped_to_the_full_sum_after_the_deadline_is_late(shop):
    invoice = shop.invoice()
    token = shop.pay(invoice, 1_000)
    watch(shop, minutes=20)
    shop.bump(shop.bump(token, [(str(invoice.address), 100_000)]))
    shop.mine(2)
    assert (shop.statuses(invoice), shop.cases(invoice)) == (["pending", "expired"], ["late"])
    assert shop.totals(invoice) == {"confirmed": 100_000}
    assert shop.why(invoice).startswith("99,000 sat arrived after the deadline")


@pytest.mark.parametrize("in_one_transaction", [False, True])
def test_half_the_sum_on_time_replaced_by_two_halves_is_still_half(shop, in_one_transaction):
    invoice, chain = shop.invoice(), shop.chain
    half, coins = (str(invoice.address), 50_000), [chain.coin(), chain.coin()]
    tx = shop.pay(invoice, 50_000, coins)
    watch(shop, minutes=20)
    if in_one_transaction:
        shop.bump(tx, [half, half])
    else:
        for coin in coins:
            shop.send(chain.spend([coin], [half], fee_sats=5_000))
    shop.mine(2)
    assert (shop.statuses(invoice), shop.cases(invoice)) == (["pending", "expired"], ["late"])
    assert shop.why(invoice).startswith("50,000 sat arrived after the deadline")


def test_the_whole_sum_on_time_replaced_by_two_halves_pays(shop):
    invoice = shop.invoice()
    tx = shop.pay(invoice)
    watch(shop, minutes=20)
    shop.bump(tx, [(str(invoice.address), 50_000)] * 2)
    shop.mine(2)
    assert (shop.statuses(invoice), shop.cases(invoice)) == (["pending", "processing", "paid"], [])


def test_a_replacement_that_pays_another_invoice_inherits_nothing(shop):
    first, second = shop.invoices(2)
    tx = shop.pay(first)
    watch(shop, minutes=20)
    shop.bump(tx, [(str(second.address), 100_000)])
    assert (shop.status(first), shop.cases(first)) == ("expired", [])
    assert (shop.status(second), shop.cases(second)) == ("expired", ["late"])


def test_too_much_too_late_is_late_and_over_at_once_and_still_tracked(shop):
    invoice = shop.invoice()
    watch(shop, minutes=20)
    tx = shop.pay(invoice, 120_000)
    shop.mine()
    shop.mine()
    assert shop.journal(tx) == [("mempool", 0), ("confirmed", 1), ("confirmed", 2)]
    assert (shop.status(invoice), shop.cases(invoice)) == ("expired", ["late", "overpaid"])
    assert shop.totals(invoice) == {"confirmed": 120_000, "surplus": 20_000}


@pytest.mark.parametrize(
    ("hours", "status", "cases"), [(23, "paid", []), (25, "expired", ["late"])]
)
def test_a_dropped_payment_counts_again_within_a_day_of_expiry(shop, hours, status, cases):
    invoice = shop.invoice()
    tx = shop.pay(invoice)
    watch(shop, hours=5)
    shop.evict()
    assert shop.status(invoice) == "expired"
    watch(shop, hours=hours)
    shop.send(tx)
    shop.mine(2)
    assert (shop.status(invoice), shop.cases(invoice)) == (status, cases)


def test_a_payment_that_returned_too_late_gains_nothing_by_a_fee_bump(shop):
    invoice = shop.invoice()
    tx = shop.pay(invoice)
    shop.evict()
    watch(shop, minutes=20)
    watch(shop, hours=25)
    shop.bump(tx)
    shop.mine(2)
    assert (shop.status(invoice), shop.cases(invoice)) == ("expired", ["late"])


def returned_too_late(shop, invoice):
    tx = shop.pay(invoice)
    shop.evict()
    watch(shop, minutes=20)
    watch(shop, hours=25)
    return shop.send(tx)


def test_a_payment_that_returned_too_late_gains_nothing_when_another_is_accepted(shop, desk):
    invoice = shop.invoice()
    returned_too_late(shop, invoice)
    shop.mine(2)
    another = shop.pay(invoice)
    desk.correct("accept", tx=another)
    assert shop.faults() == []
    shop.cancel(another)
    assert shop.statuses(invoice)[-3:] == ["expired", "processing", "expired"]


def test_a_payment_that_returned_too_late_gains_nothing_by_an_undone_cancellation(shop, desk):
    invoice = shop.invoice()
    tx = returned_too_late(shop, invoice)
    desk.undo(desk.correct("cancel", invoice))
    shop.bump(tx)
    shop.mine(2)
    assert (shop.status(invoice), shop.cases(invoice)) == ("expired", ["late"])


def test_a_part_that_was_accepted_long_after_expiry_still_counts_when_it_is_bumped(shop, desk):
    invoice = shop.invoice()
    watch(shop, minutes=20)
    watch(shop, hours=25)
    part = shop.pay(invoice, 60_000)
    desk.correct("accept", tx=part)
    shop.bump(part)
    desk.correct("waive", invoice, amount=40_000)
    assert shop.status(invoice) == "processing"


def test_a_slow_payment_is_stuck_after_a_day_and_paid_after_three(shop):
    invoice = shop.invoice()
    shop.pay(invoice)
    watch(shop, hours=23)
    assert shop.cases(invoice) == []
    watch(shop, hours=2)
    assert shop.cases(invoice) == ["stuck"]
    watch(shop, days=2)
    shop.mine(2)
    assert (shop.statuses(invoice), shop.cases(invoice)) == (["pending", "processing", "paid"], [])
    assert shop.told(invoice).count("case.opened") == 1


def test_after_downtime_the_poller_catches_up_before_it_expires_anything(shop):
    mined, waiting, unpaid = shop.invoices(3)
    watch(shop, minutes=5)
    shop.wait(minutes=5)
    shop.chain.mine(210)  # More than one poll reads.
    mine_unseen(shop, mined, timedelta())
    shop.chain.mine()
    shop.chain.pay(str(waiting.address), 100_000)
    shop.wait(minutes=50)
    shop.restart_poller()
    shop.poll()
    assert shop.statuses(mined) == ["pending", "paid"]
    assert shop.statuses(waiting) == ["pending", "processing"]
    assert shop.statuses(unpaid) == ["pending", "expired"]
    spell = BlindSpell.objects.latest("ended_at")
    assert round((spell.ended_at - spell.started_at) / timedelta(minutes=10)) in (5, 6)


def test_lateness_that_we_were_not_there_to_see_is_called_unproven(shop):
    invoice = shop.invoice()
    shop.wait(minutes=30)
    mine_unseen(shop, invoice, timedelta())
    watch(shop, minutes=30)
    assert (shop.status(invoice), shop.cases(invoice)) == ("expired", ["late"])
    assert "may have been sent in time: we were not watching from" in shop.why(invoice)


def test_a_backdated_block_does_not_make_a_late_payment_on_time(shop):
    invoice = shop.invoice()
    watch(shop, minutes=20)
    mine_unseen(shop, invoice, timedelta(minutes=-50))
    shop.mine()
    assert (shop.status(invoice), shop.cases(invoice)) == ("expired", ["late"])
    assert shop.why(invoice).startswith("100,000 sat arrived after the deadline")


def test_a_block_dated_ahead_does_not_make_a_payment_late(shop):
    invoice = shop.invoice(confirmations=1)
    tx = mine_unseen(shop, invoice, timedelta(minutes=110))
    shop.poll()
    assert shop.status(invoice) == "paid"
    assert shop.output(tx).first_seen_at <= timezone.now()


def test_a_node_whose_clock_runs_ahead_does_not_make_a_payment_late(shop):
    invoice = shop.invoice()
    shop.chain.rpc.call("setmocktime", int(timezone.now().timestamp()) + 3_600)
    shop.pay(invoice)
    assert shop.status(invoice) == "processing"
