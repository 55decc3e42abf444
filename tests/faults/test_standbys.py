"""More than one poller, node, worker and PostgreSQL server, as real processes on loopback."""

import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import psycopg
import pytest
import urllib3
from django.db import connection

from console.database import stalls
from console.database.aliases import databases
from ledger import lead
from ledger.health import Health
from ledger.models import Address, Checkpoint, PollerLead, Reorg
from payments.models import Delivery
from tests.console.processes import eventually
from tests.console.test_pollnode import pay_unseen, read_until
from tests.faults.effort import SECONDS
from tests.faults.servers import kill_server, looking_at, urls_of
from tests.faults.wires import Line

LOCK = "SELECT FROM checkpoint FOR UPDATE"
WAITING = "SELECT FROM pg_locks WHERE NOT granted AND relation = 'outbox_events'::regclass"


def start(command, saying, **env):
    process = command.start("pollnode", env=env)
    read_until(process, saying)
    return process


@contextmanager
def timing(what):
    started = time.monotonic()
    yield
    seconds = time.monotonic() - started
    print(f"{what}: {seconds:.1f} s")
    assert seconds < SECONDS


@contextmanager
def holding_the_checkpoint(shop, url):
    """Keeps the leader inside the transaction in which it records a payment."""
    invoice = shop.invoice()
    with psycopg.connect(url) as blocker:
        blocker.execute("LOCK outbox_events IN SHARE MODE")
        shop.chain.pay(str(invoice.address), invoice.amount)
        eventually(lambda: blocker.execute(WAITING).rowcount)
        yield invoice


def wait_for(shop, invoice, status):
    eventually(lambda: shop.status(invoice) == status)


def let_it_poll(times):
    sequence = Checkpoint.objects.get().sequence
    eventually(lambda: Checkpoint.objects.get().sequence >= sequence + times)


def test_a_standby_takes_over_from_a_frozen_leader_and_from_a_killed_one(shop, command, cluster):
    first, second = start(command, "Following"), start(command, "Standing by")
    assert lead.count_pollers() == 2
    try:
        with holding_the_checkpoint(shop, cluster.owner_url) as invoice:
            first.send_signal(signal.SIGSTOP)
        with timing("Frozen, holding the lock"):
            wait_for(shop, invoice, "processing")
    finally:
        first.send_signal(signal.SIGCONT)
    read_until(first, "Standing by")
    second.kill()
    with timing("Killed"):
        shop.chain.mine(2)
        wait_for(shop, invoice, "paid")
    assert shop.told(invoice) == ["invoice.created", "invoice.processing", "invoice.paid"]


def test_a_standby_takes_over_from_a_leader_whose_machine_vanishes(shop, command, cluster):
    with Line(cluster.server.data.parent / ".s.PGSQL.5432") as line:
        start(command, "Following", **urls_of(line.port))
        start(command, "Standing by")
        with holding_the_checkpoint(shop, cluster.owner_url) as invoice:
            line.up.clear()
        with timing("Vanished, holding the lock"):
            wait_for(shop, invoice, "processing")


def test_a_leader_that_stops_reading_its_rows_is_cut_off(shop, command, cluster):
    start(command, "Following")
    with psycopg.connect(cluster.app_url, application_name=lead.PREFIX) as stalled:
        stalled.execute(LOCK)
        stalled.pgconn.send_query(b"SELECT repeat('x', 1000) FROM generate_series(1, 100000)")
        with timing("Frozen in the middle of a result"):
            let_it_poll(1)
        stalled.close()


def test_a_slow_poller_is_cut_off_only_if_awaited_and_gets_longer_each_time(
    shop, cluster, sql, caplog
):
    shop.poll()
    ours = partial(psycopg.connect, cluster.app_url, application_name=f"{lead.PREFIX}ours")
    theirs = partial(psycopg.connect, cluster.app_url, application_name=f"{lead.PREFIX}theirs")

    def looks_until_cut_off(unawaited_looks=0):
        with ThreadPoolExecutor(1) as thread, ours() as blocked, closing(theirs()) as slow:
            slow.execute(LOCK)
            for _ in range(unawaited_looks):
                watch.look()
            slow.execute(LOCK)
            thread.submit(blocked.execute, LOCK)
            eventually(lambda: sql.app.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount)
            logged = len(caplog.records)
            return next(n for n in range(99) if watch.look() or len(caplog.records) > logged)

    with ours(autocommit=True) as session:
        watch = stalls.Watch(session)
        assert [looks_until_cut_off(20), looks_until_cut_off(), looks_until_cut_off()] == [4, 8, 16]
        shop.poll()
        assert looks_until_cut_off() == 4


def test_pollers_on_two_nodes_lose_nothing_and_cry_no_wolf(shop, command, other_node, cluster):
    shop.chain.copy_to(other_node)
    paid, _ = shop.paid_invoice()
    first = start(command, "Following")
    start(command, "unable to take over. The node is behind", BITCOIN_RPC_URL=other_node.url)
    shop.fail_over_to(other_node)
    assert shop.hold() == "behind"  # As `pollnode --once` would.
    shop.fail_over_to(shop.node)
    for _ in range(20):
        assert not Health.now().stale
        time.sleep(0.05)

    # The other node catches up, and its mempool lacks a payment.
    shop.chain.copy_to(other_node)
    waiting = pay_unseen(shop)
    wait_for(shop, waiting, "processing")
    let_it_poll(4)
    assert shop.statuses(waiting) == ["pending", "processing"]

    # The leader's node stops getting blocks, and sees nothing wrong in that.
    [txid] = shop.chain.rpc.call("getrawmempool")
    other_node.rpc.call("sendrawtransaction", shop.chain.rpc.call("getrawtransaction", txid))
    other_chain = shop.chain.continued_on(other_node)
    with timing("The leader's node is stuck"):
        other_chain.mine(2)
        wait_for(shop, waiting, "paid")
    read_until(first, "unable to take over")
    other_chain.copy_to(shop.node)

    other_node.freeze()
    with timing("The leader's node is frozen"):
        read_until(first, "Following")
    assert shop.statuses(paid) == shop.statuses(waiting) == ["pending", "processing", "paid"]
    assert not Reorg.objects.exists()


def test_a_lagging_standby_that_is_left_alone_holds_and_undoes_nothing(shop, command, other_node):
    shop.chain.copy_to(other_node)
    shop.paid_invoice()
    before = shop.everything()
    start(command, "Holding. The node is behind", BITCOIN_RPC_URL=other_node.url)
    assert (Health.now().hold is not None, shop.everything()) == (True, before)
    eventually(lambda: not PollerLead.objects.exists())


def test_two_of_every_worker_carry_on_after_postgresql_fails_over(
    shop, command, receiver, new_server, tmp_path
):
    key = re.search(r"\S{30,}", command("addapikey", "shop").stdout)[0]
    primary = new_server()
    standby = new_server(standby_of=primary)
    primary.ask("ALTER SYSTEM SET synchronous_standby_names = '*'")
    primary.ask("SELECT pg_reload_conf()")
    eventually(lambda: primary.ask("SELECT sync_state FROM pg_stat_replication") == [("sync",)])
    env = urls_of(standby.port, primary.port)  # The first host is not the primary.
    with (tmp_path / "log").open("w") as log:
        machines = [
            command.start("serve", "--bind=127.0.0.1:0", env=each, stderr=log)
            for each in (env, env | {"DATABASE_OWNER_URL": None})
        ]
    urls = [machine.stdout.readline().split()[-1] for machine in machines]

    def create(number):
        """Each order is sent to both machines, and is retried as a shop would."""
        headers = {"Authorization": f"Bearer {key}", "Idempotency-Key": f"order-{number // 2}"}
        headers["Connection"] = "close"  # An open one would keep its server from stopping at once.
        url = urllib3.util.parse_url(urls[number % 2])._replace(path="/api/v1/invoices").url
        retries = urllib3.Retry(8, allowed_methods=None, status_forcelist=[503], backoff_factor=0.2)
        answer = http.request(
            "POST", url, json={"amount": 100_000}, headers=headers, retries=retries, timeout=60
        )
        assert answer.status in (200, 201), answer.data
        return answer.json()["id"]

    with looking_at(env), urllib3.PoolManager(maxsize=8) as http, ThreadPoolExecutor(8) as shoppers:
        before = set(shoppers.map(create, range(20)))
        kill_server(primary.data)
        standby.promote()
        with timing("After the promotion"):
            after = set(shoppers.map(create, range(40)))
        assert (len(before), len(after), before < after) == (10, 20, True)
        connection.close()
        for address in Address.objects.filter(invoice__in=after):
            shop.chain.pay(address.address, 100_000)
        shop.chain.mine(2)
        eventually(lambda: len(told_paid(receiver)) == 20)
        eventually(lambda: set(Delivery.objects.values_list("state", flat=True)) == {"delivered"})
        assert (told_paid(receiver), shop.faults()) == (after, [])
    for machine in machines:
        assert machine.poll() is None
        machine.terminate()


def told_paid(receiver):
    return {event["data"]["id"] for event in receiver.events if event["type"] == "invoice.paid"}


@pytest.mark.parametrize(
    ("hosts", "host", "port"),
    [
        ("a.test:1,b.test:2", "a.test,b.test", "1,2"),
        ("a.test:6432,b.test", "a.test,b.test", "6432,"),
        ("[::1]:1,[::2]:2", "::1,::2", "1,2"),
    ],
)
def test_a_url_may_list_hosts_as_libpq_does(hosts, host, port):
    alias = databases(url=f"postgresql://shop:a,b@{hosts}/books", owner_url="", home=Path())
    assert (alias["default"]["HOST"], alias["default"]["PORT"]) == (host, port)
