"""Crashes, and things that happen in the middle of a poll. Each is tried at every moment."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from ledger import config
from ledger.models import Observation, Output
from ledger.node.holds import Hold
from ledger.node.rpc import Rpc
from ledger.poll import Poller
from payments.models import Case


class Crash(Exception):
    pass


def crash():
    raise Crash


class Interrupted(Rpc):
    """The real node. Something happens between one of its answers and the poller's next step."""

    def __init__(self, url):
        super().__init__(url)
        self.answers_left, self.event = 0, None

    def _post(self, method, request):
        answer = super()._post(method, request)
        if self.event and threading.current_thread() is threading.main_thread():
            self.answers_left -= 1
            if not self.answers_left:
                event, self.event = self.event, None
                event()
        return answer


def every_moment(shop):
    """Yields functions that poll, with an event after the first answer, then the second, …"""
    rpc = Interrupted(shop.node.url)
    poller = Poller(rpc, config.descriptor())
    for moment in itertools.count(1):

        def poll_while(event, *arguments, moment=moment):
            rpc.answers_left, rpc.event = moment, lambda: event(*arguments)
            poller.catch_up()
            if rpc.event:  # The poll was over first.
                event(*arguments)

        yield poll_while
        if rpc.event:
            assert moment > 8
            return


def mine_early(shop, *txs):
    """Dated so that dozens of blocks need not wait for the clock."""
    return shop.chain.mine_only(*txs, time=shop.chain.rpc.call("getblockchaininfo")["time"] + 1)


def test_a_payment_mined_during_a_poll_is_never_called_dropped(shop):
    for poll_while in every_moment(shop):
        tx = shop.pay(shop.invoice(confirmations=1))
        poll_while(mine_early, shop, tx)
        shop.poll()
        assert shop.journal(tx) == [("mempool", 0), ("confirmed", 1)]


def test_a_fee_bump_during_a_poll_lands_whole(shop):
    for poll_while in every_moment(shop):
        invoice = shop.invoice()
        tx = shop.pay(invoice)
        poll_while(shop.chain.bump, shop.chain.bump(tx))
        assert shop.totals(invoice) == {"unconfirmed": 100_000}
        shop.poll()
        assert shop.statuses(invoice) == ["pending", "processing"]
        shop.evict()


def test_a_reorg_during_a_poll_does_not_flap(shop):
    for poll_while in every_moment(shop):
        invoice = shop.invoice(confirmations=1)
        tx, fork = shop.pay(invoice), shop.chain.tip
        mine_early(shop, tx)
        time = shop.chain.rpc.call("getblockchaininfo")["time"]
        rival_block = shop.chain.mine_only(tx, parent=fork, time=time)
        poll_while(shop.chain.rpc.call, "preciousblock", rival_block)
        shop.poll()
        assert shop.output(tx).block_hash == rival_block
        assert shop.statuses(invoice) == ["pending", "processing", "paid"]


def test_an_invoice_issued_and_paid_during_a_poll_is_not_missed(shop):
    def sell(sold):
        sold.append(shop.invoice())
        shop.chain.pay(str(sold[0].address), 100_000)

    for poll_while in every_moment(shop):
        poll_while(sell, sold := [])
        shop.poll()
        assert shop.status(sold[0]) == "processing"
        shop.evict()


def test_a_slow_pollers_stale_answer_is_thrown_away(shop):
    for poll_while in every_moment(shop):
        invoice = shop.invoice()
        tx = shop.pay(invoice)
        poll_while(shop.cancel, tx)  # The shop's own poller records this at once.
        assert shop.journal(tx) == [("mempool", 0), ("replaced", 0)]
        assert shop.statuses(invoice) == ["pending", "processing", "pending"]
        shop.evict()


def test_a_rescan_beside_a_poller_that_meets_a_reorg_records_old_income_once(shop):
    tx = shop.chain.pay(shop.address(0), 5_000)
    shop.chain.mine()
    shop.poll()
    rpc = Interrupted(shop.node.url)
    rpc.answers_left, rpc.event = 7, lambda: shop.reorg(1, [], [tx])  # It has the old headers.
    Poller(rpc, config.descriptor(), rescan_from=0).catch_up()
    assert shop.output(tx).block_hash == shop.chain.tip
    assert Output.objects.count() == Case.objects.count() == 1


def test_a_poller_that_always_loses_the_race_holds(shop, monkeypatch):
    monkeypatch.setattr("ledger.poll.MOST_ATTEMPTS", 2)
    rpc = Interrupted(shop.node.url)

    def poll_first():
        shop.poll()
        rpc.answers_left, rpc.event = 1, poll_first

    poll_first()
    with pytest.raises(Hold, match="unsteady"):
        Poller(rpc, config.descriptor()).catch_up()


def test_two_pollers_at_once_record_everything_once(shop):
    invoices = shop.invoices(10, confirmations=1)
    done = threading.Event()

    def keep_polling():
        poller = Poller(config.rpc(), config.descriptor())
        with closing(connection):
            while not done.wait(0.005):
                with suppress(Hold):
                    poller.catch_up()

    with ThreadPoolExecutor() as pool:
        pollers = [pool.submit(keep_polling) for _ in range(2)]
        try:
            for invoice in invoices:
                mine_early(shop, shop.bump(shop.pay(invoice)))
        finally:
            done.set()
    for poller in pollers:
        poller.result()
    shop.poll()
    assert {tuple(shop.statuses(each)) for each in invoices} == {("pending", "processing", "paid")}
    assert Observation.objects.count() == 4 * len(invoices)


def test_a_crash_at_any_statement_leaves_nothing(shop):
    paid, expiring = shop.invoices(2)
    tx = shop.pay(paid)
    bump = shop.chain.bump(tx)
    shop.chain.mine(2)
    shop.wait(minutes=20)
    before = shop.everything()
    for moment in itertools.count(1):
        statements = itertools.count(1)

        def run(execute, *arguments, statements=statements, moment=moment):
            result = execute(*arguments)
            # What follows the commit has its own test.
            is_due = connection.in_atomic_block and next(statements) == moment
            return crash() if is_due else result

        with suppress(Crash), connection.execute_wrapper(run):
            shop.poll()
            break
        assert shop.everything() == before
    assert moment > 15
    assert shop.journal(bump) == [("confirmed", 2)]
    assert shop.told(paid) == ["invoice.created", "invoice.processing", "invoice.paid"]
    assert shop.told(expiring) == ["invoice.created", "invoice.expired"]


def test_a_crash_just_after_the_commit_repeats_nothing(shop):
    invoice = shop.invoice()
    shop.pay(invoice)
    shop.chain.mine(2)

    def run(execute, statement, *arguments):
        if statement.startswith("UPDATE invoices"):
            transaction.on_commit(crash)
        return execute(statement, *arguments)

    with pytest.raises(Crash), connection.execute_wrapper(run):
        shop.poll()
    assert shop.status(invoice) == "paid"
    after = shop.everything()
    shop.restart_poller()
    shop.poll()
    assert shop.everything() == after


def test_the_number_of_queries_does_not_grow_with_the_number_of_payments(shop):
    def queries_for(count):
        paid, _ = shop.invoices(count, order_id=f"order {count}"), shop.invoices(count)
        shop.poll()
        txs = [shop.chain.pay(str(invoice.address), 120_000) for invoice in paid]
        counts = []
        for event in (
            lambda: None,
            lambda: [shop.chain.bump(tx) for tx in txs],
            lambda: shop.chain.mine(2),
            lambda: shop.chain.reorg(2),
            lambda: (shop.chain.mine(2), shop.wait(minutes=20)),
        ):
            event()
            with CaptureQueriesContext(connection) as queries:
                shop.poll()
            counts.append(len(queries))
        assert shop.statuses(paid[-1]) == ["pending", "processing", "paid", "reversed", "paid"]
        return counts

    assert queries_for(2) == queries_for(100)
