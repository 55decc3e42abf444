"""`pollnode` as an operator runs it."""

import fcntl
import getpass
import os
import pty
import re
import signal
import struct
import termios
import threading
import time
from contextlib import suppress

import pytest
import wallycore as wally
from django.db import connection

from console.management.commands.pollnode import IDLE_SECONDS
from ledger.models import Checkpoint, Output, PollerHold, Reorg
from ledger.node.rpc import ANSWER_SECONDS
from ledger.regtest.chain import DESCRIPTOR
from tests.console.processes import eventually, refusal


def key(version, flag):
    return wally.bip32_key_to_base58(wally.bip32_key_from_seed(bytes(32), version, 0), flag)


PRIVATE_KEY = key(wally.BIP32_VER_TEST_PRIVATE, wally.BIP32_FLAG_KEY_PRIVATE)
MAINNET_KEY = key(wally.BIP32_VER_MAIN_PRIVATE, wally.BIP32_FLAG_KEY_PUBLIC)


def follow(command):
    process = command.start("pollnode")
    read_until(process, "Following the node.")
    return process


def read_until(process, words):
    watchdog = threading.Timer(60, process.kill)  # Only keeps a failure from hanging.
    watchdog.start()
    log = ""
    try:
        while words not in log and (line := process.stderr.readline()):
            log += line
    finally:
        watchdog.cancel()
    assert words in log


def pay_unseen(shop):
    invoice = shop.invoice()
    shop.chain.pay(str(invoice.address), invoice.amount)
    return invoice


def test_once_catches_up_with_chain_and_mempool_and_prints_no_result(shop, command):
    mined = pay_unseen(shop)
    shop.chain.mine(20)
    waiting = pay_unseen(shop)
    result = command("pollnode", "--once")
    assert (result.returncode, result.stdout) == (0, "")
    assert "Catching up" not in result.stderr
    assert (shop.status(mined), shop.status(waiting)) == ("paid", "processing")


@pytest.mark.parametrize(
    ("descriptor", "cause"),
    [
        (f"wpkh({PRIVATE_KEY}/0/*)", "looks like a private key"),
        (DESCRIPTOR.replace("/0/", "/1/"), "has a typo"),
        (f"wpkh({MAINNET_KEY}/0/*)", "holds a mainnet key, but the node's chain is regtest"),
    ],
    ids=["private", "typo", "mainnet"],
)
@pytest.mark.parametrize("arguments", ["pollnode --once", "createinvoice --amount 1000"])
def test_a_bad_descriptor_is_one_line_and_binds_the_database_to_nothing(
    shop, command, arguments, descriptor, cause
):
    before = shop.everything()
    line = refusal(command(*arguments.split(), env={"BITCOIN_DESCRIPTOR": descriptor}))
    assert cause in line
    assert descriptor[20:40] not in line
    assert shop.everything() == before


def test_a_wrong_password_or_a_stopped_node_is_one_line_and_no_change(unaudited_shop, command):
    shop = unaudited_shop
    pay_unseen(shop)
    before, node = shop.everything(), f"The node at 127.0.0.1:{shop.node.port}"
    wrong = {"BITCOIN_RPC_URL": shop.node.url.replace(shop.node.password, "hunter2")}
    line = refusal(command("pollnode", "--once", env=wrong))
    assert line.startswith(f"{node} refused the login.")
    assert "hunter2" not in line
    shop.node.kill()
    assert refusal(command("pollnode", "--once")).startswith(f"{node} does not answer")
    assert shop.everything() == before


def test_a_node_on_another_chain_is_one_line_and_no_change(unaudited_shop, command, sql):
    pay_unseen(unaudited_shop)
    sql.superuser.execute("SET session_replication_role = replica")
    sql.superuser.execute("UPDATE checkpoint SET network = 'signet'")
    before = unaudited_shop.everything()
    line = refusal(command("pollnode", "--once"))
    assert "on the chain “regtest”, and this database is for “signet”" in line
    assert unaudited_shop.everything() == before


def test_the_hold_gives_the_command_that_accepts_a_rollback(shop, command):
    invoice, tx = shop.paid_invoice()
    shop.chain.rpc.call("invalidateblock", shop.output(tx).block_hash)
    [tip] = re.findall(r"--accept-rollback (\w+)", refusal(command("pollnode", "--once")))
    accept = ("pollnode", "--once", "--accept-rollback", f" {tip.upper()} ")
    assert "needs a --reason" in refusal(command(*accept))
    assert "UTF-8" in refusal(command(*accept, "--reason", os.fsdecode(b"caf\xe9")))
    assert command(*accept, "--reason", "Restored").returncode == 0
    assert shop.status(invoice) == "reversed"
    assert Reorg.objects.values_list("accepted_by", "reason").get() == (
        getpass.getuser(),
        "Restored",
    )


def test_a_rescan_finds_old_income_and_refuses_a_height_that_there_is_not(shop, command):
    shop.chain.pay(shop.address(7), 5_000)
    shop.chain.mine()
    shop.poll()
    rescan = ("pollnode", "--once", "--rescan-from")
    assert "Give a height of at most 131." in refusal(command(*rescan, "1,000"))
    assert "Give a whole number" in refusal(command(*rescan, "-1"))
    assert command(*rescan, "0").returncode == 0
    assert Output.objects.values_list("amount_sats", "invoice").get() == (5_000, None)


def test_it_outlives_the_node_and_the_database_and_stops_cleanly(shop, command, cluster):
    process = follow(command)
    shop.node.stop()
    read_until(process, "Holding. The node")
    assert PollerHold.objects.exists()
    shop.node.start()
    read_until(process, "Following the node.")
    first = pay_unseen(shop)
    eventually(lambda: shop.status(first) == "processing")

    connection.close()
    cluster.stop()
    read_until(process, "Holding. Cannot use the database")
    read_until(process, "Following the node.")
    second = pay_unseen(shop)
    shop.chain.mine(2)
    eventually(lambda: shop.status(first) == shop.status(second) == "paid")

    process.terminate()
    stdout, stderr = process.communicate(timeout=60)
    assert (process.returncode, stdout, "Traceback" in stderr) == (0, "", False)


@pytest.mark.parametrize(
    ("number", "status"), [(signal.SIGTERM, 0), (signal.SIGINT, 0), (signal.SIGKILL, -9)]
)
def test_a_signal_just_before_the_commit_leaves_nothing(shop, command, sql, number, status):
    invoice = pay_unseen(shop)
    before = shop.everything()
    waiting = "SELECT FROM pg_locks WHERE NOT granted AND relation = 'outbox_events'::regclass"
    with sql.owner.transaction():
        sql.owner.execute("LOCK outbox_events IN SHARE MODE")
        process = command.start("pollnode")
        eventually(lambda: sql.superuser.execute(waiting).rowcount)
        process.send_signal(number)
        _, stderr = process.communicate(timeout=60)
    assert (process.returncode, stderr) == (status, "")
    assert shop.everything() == before
    shop.poll()
    assert shop.told(invoice) == ["invoice.created", "invoice.processing"]


def test_it_stops_while_the_node_is_frozen(unaudited_shop, command):
    process = follow(command)
    unaudited_shop.node.freeze()
    time.sleep(2 * IDLE_SECONDS)  # It is now most likely waiting for an answer.
    process.terminate()
    assert process.wait(timeout=ANSWER_SECONDS - 10) == 0


# A container's or a script's terminal often reports no size.
@pytest.mark.parametrize("size", [(24, 80), (0, 0)])
def test_a_terminal_shows_a_bar_with_the_time_left(shop, command, size):
    shop.poll()
    shop.chain.mine(250)
    screen, terminal = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", *size, 0, 0))
    process = command.start("pollnode", "--once", stderr=terminal)
    os.close(terminal)
    shown = b""
    with os.fdopen(screen, "rb", buffering=0) as reader, suppress(OSError):  # How a pty ends.
        while piece := reader.read(4096):
            shown += piece
    assert process.wait() == 0
    assert re.search(r"Catching up 100%\|.+\| 250/250 blocks, 00:00 left", shown.decode())
    assert Checkpoint.objects.get().hash == shop.chain.tip
