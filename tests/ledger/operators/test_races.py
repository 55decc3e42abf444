"""Each racer has its own thread, and so its own connection."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connections
from django.db.models import Sum
from django.utils import timezone

from ledger.models import Output
from payments.models import Approval, Correction, Refund, StatementLine
from payments.refusals import Refused
from tests.desk import outpoint_of


def race(*racers):
    """Whether each went through. Anything but a refusal, such as a deadlock, is raised."""
    start = Barrier(len(racers))

    def run(racer):
        try:
            connections["default"].ensure_connection()
            start.wait()
            racer()
        except Refused:
            return False
        finally:
            connections.close_all()
        return True

    with ThreadPoolExecutor(len(racers)) as pool:
        return list(pool.map(run, racers))


def test_two_approvers(shop, desk):
    correction, third = desk.correct("cancel", shop.invoice(1_000_000)), desk.operator("third")
    won = race(lambda: desk.approve(correction), lambda: desk.reject(correction, by=third))
    assert sorted(won) == [False, True]
    assert Approval.objects.get().approved == won[0]


def test_refunds_that_together_exceed_the_money(shop, desk):
    invoice, _ = shop.paid_invoice()
    assert sum(race(*[lambda: desk.refund(invoice, 60_000)] * 6)) == 1
    assert Refund.objects.count() == 1


def test_one_form_sent_many_times_at_once(shop, desk):
    invoice, key = shop.invoice(), desk.draft("waive").request_key
    assert all(race(*[lambda: desk.correct("waive", invoice, amount=10, request_key=key)] * 6))
    assert shop.totals(invoice)["waived"] == 10


def test_opposite_moves(shop, desk):
    (one, to_one), (two, to_two) = shop.paid_invoice(), shop.paid_invoice()
    assert all(
        race(lambda: desk.correct("move", two, to_one), lambda: desk.correct("move", one, to_two))
    )
    assert [shop.output(tx).invoice_id for tx in (to_one, to_two)] == [two.id, one.id]
    assert shop.status(one) == shop.status(two) == "paid"


def test_a_move_against_a_refund_of_the_same_money(shop, desk):
    (invoice, tx), other = shop.paid_invoice(), shop.invoice()
    assert (
        sum(race(lambda: desk.correct("move", other, tx), lambda: desk.refund(invoice, 9_000))) == 1
    )


def test_the_poller_against_an_operator(shop, desk):
    for invoice in shop.invoices(8, confirmations=0):
        shop.chain.pay(str(invoice.address), invoice.amount)
        _, canceled = race(shop.poll, lambda invoice=invoice: desk.correct("cancel", invoice))
        assert shop.statuses(invoice) == ["pending", "canceled" if canceled else "paid"]
        assert shop.totals(invoice) == {"confirmed": 100_000}


@pytest.mark.parametrize("seed", range(3))
def test_no_sequence_of_payments_and_corrections_makes_or_loses_money(shop, desk, seed):
    dice, invoices, live = random.Random(seed), shop.invoices(3, 10_000), []

    def pay():
        address = dice.choice([shop.address(50), *(str(each.address) for each in invoices)])
        live.append(shop.pay_address(address, dice.choice([4_000, 10_000, 15_000])))

    def replace(how):
        if waiting := [tx for tx in live if shop.output(tx).state == "mempool"]:
            live.remove(tx := dice.choice(waiting))
            live.extend([shop.bump(tx)] if how == "bump" else shop.cancel(tx) and [])

    def correct(kind, **values):
        desk.correct(kind, None if kind == "detach" else dice.choice(invoices), **values)

    steps = [
        *[pay] * 3,
        shop.mine,
        lambda: shop.reorg(1),
        lambda: shop.wait(minutes=6) or shop.poll(),
        *[lambda: replace("bump")] * 2,
        lambda: replace("cancel"),
        *[lambda: live and correct(dice.choice(["move", "assign"]), tx=dice.choice(live))] * 4,
        *[lambda: live and correct(dice.choice(["detach", "accept"]), tx=dice.choice(live))] * 2,
        lambda: correct(dice.choice(["cancel", "review"])),
        lambda: correct("waive", amount=2_000),
        lambda: correct("extend", deadline=timezone.now() + timedelta(minutes=10)),
        lambda: desk.refund(dice.choice(invoices), 3_000),
        *[lambda: (made := [*Correction.objects.order_by("id")]) and desk.undo(dice.choice(made))]
        * 3,
    ]
    for _ in range(80):
        with suppress(Refused):
            dice.choice(steps)()
        on_chain = {outpoint_of(tx): tx.outputs[0].amount_sats for tx in live}
        assert all(shop.chain.rpc.call("gettxout", tx.txid, 0) for tx in live)
        unassigned = Output.objects.filter(invoice=None, state__in=["mempool", "confirmed"])
        totals = [shop.totals(invoice) for invoice in invoices]
        assigned = sum(each.get("confirmed", 0) + each.get("unconfirmed", 0) for each in totals)
        assert assigned + sum(each.amount_sats for each in unassigned) == sum(on_chain.values())
        assert shop.faults() == []
    assert Correction.objects.count() > 5
    shop.mine(2)
    assert StatementLine.objects.aggregate(sum=Sum("amount"))["sum"] == sum(on_chain.values())
