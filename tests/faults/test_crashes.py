"""Whatever is killed, frozen or garbled, the ledger ends as an undisturbed one does."""

import random
import signal
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from ledger.models import Observation, PollerLead, Reorg
from tests.console.processes import eventually
from tests.faults.effort import KILLS, ROUNDS, SEED
from tests.faults.servers import kill_server
from tests.faults.traffic import Traffic, projection
from tests.faults.wires import GarblingProxy

SEQUENCE = "SELECT sequence FROM checkpoint"
WRITING = """
    SELECT FROM pg_locks WHERE relation = 'checkpoint'::regclass AND mode = 'RowShareLock'
"""


def kill_at_random(process, sql, chance):
    """Says whether the poller was in the middle of its transaction."""
    try:
        wanted = sql.execute(SEQUENCE).fetchone()[0] + chance.randrange(3)
        eventually(lambda: sql.execute(SEQUENCE).fetchone()[0] >= wanted)
        time.sleep(chance.uniform(0, 0.3))
        if chance.random() < 0.6:  # Writing is a small part of a poller's life.
            deadline = time.monotonic() + 60
            while not sql.execute(WRITING).rowcount and time.monotonic() < deadline:
                time.sleep(0.001)
            time.sleep(chance.uniform(0, 0.04))
        return bool(sql.execute(WRITING).rowcount)
    finally:
        process.kill()


def test_the_poller_is_killed_at_random_moments(shop, command, new_database, sql):
    traffic, chance = Traffic(shop, new_database, invoices=10 * KILLS), random.Random(SEED)
    while_writing, dead = 0, set()
    with ThreadPoolExecutor(1) as killer:
        for _ in range(KILLS):
            traffic.run(chance.randrange(10))
            process = command.start("pollnode", stdout=subprocess.DEVNULL)
            # Traffic waits, or the poller would only ever be catching up, and meet no reorg.
            dead.add(eventually(lambda: PollerLead.objects.exclude(name__in=dead).first()).name)
            killed = killer.submit(kill_at_random, process, sql.superuser, chance)
            for _ in range(20):
                if killed.done():
                    break
                traffic.step()
                time.sleep(0.03)
            while_writing += killed.result()
            _, log = process.communicate()
            assert (process.returncode, "Traceback" in log) == (-signal.SIGKILL, False), log
    traffic.end()
    shop.poll()
    assert projection() == traffic.expected()
    print(
        f"{KILLS} kills, {while_writing} inside a transaction; {traffic.steps} steps of traffic, "
        f"{Observation.objects.count()} observations, {Reorg.objects.count()} reorgs."
    )


def test_postgresql_is_killed_and_the_node_restarts_and_freezes(
    shop, command, new_database, cluster, tmp_path
):
    traffic, log = Traffic(shop, new_database), tmp_path / "log"
    with log.open("w") as file:
        process = command.start("pollnode", stderr=file)

    def keep_it_busy():
        count = Observation.objects.count()
        eventually(lambda: traffic.run(3) or Observation.objects.count() > count)
        traffic.run(traffic.random.randrange(20))

    for _ in range(ROUNDS):
        keep_it_busy()
        connection.close()
        kill_server(cluster.server.data)
        traffic.run(10)
        keep_it_busy()
        shop.node.restart()
        keep_it_busy()
        shop.node.freeze()
        time.sleep(0.5)
        shop.node.thaw()
    traffic.end_and_wait_for_the_poller()
    assert process.poll() is None, log.read_text()
    assert "Cannot use the database" in log.read_text()


def test_the_node_stays_frozen_until_the_poller_gives_up(shop, new_database, monkeypatch):
    traffic = Traffic(shop, new_database, invoices=10)
    monkeypatch.setattr("ledger.node.rpc.ANSWER_SECONDS", 1)
    shop.restart_poller()
    for _ in range(ROUNDS):
        traffic.run(30)
        shop.node.freeze()
        assert shop.hold() == "unreachable"
        shop.node.thaw()
        eventually(lambda: shop.try_poll() is None)
    traffic.end()
    eventually(lambda: shop.try_poll() is None)
    monkeypatch.undo()
    assert projection() == traffic.expected()


@pytest.mark.parametrize("node_flags", [(), ("-rest",)])
def test_the_node_answers_garbage_and_truncated_blocks(shop, new_database):
    traffic, holds, undisturbed = Traffic(shop, new_database), Counter(), shop.poller
    with GarblingProxy(shop.node, share=0.06, seed=SEED) as proxy:
        shop.fail_over_to(proxy)
        while proxy.garbled < 25 * ROUNDS:
            traffic.step()
            holds[hold := shop.try_poll()] += 1
            if not hold:  # Then it believed nothing that a sound answer would put right.
                count = Observation.objects.count()
                undisturbed.catch_up()
                assert Observation.objects.count() == count
        proxy.share = 0
        traffic.end()
        shop.poll()  # The same poller, so that nothing false can hide in its memory.
    assert projection() == traffic.expected()
    assert {"bad_answer", None} <= set(holds)
    print(f"{proxy.garbled} answers garbled, in {traffic.steps} polls: {dict(holds)}.")
