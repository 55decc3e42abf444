"""A node that cannot be trusted or read changes nothing and expires nothing, and we say why."""

import hmac
import os
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from ledger import config, holding
from ledger.models import Checkpoint, PollerHold
from ledger.node.holds import Hold
from ledger.regtest.chain import Chain
from payments.refusals import Refused
from tests.console.processes import eventually
from tests.shop import throwaway_node

MANUAL = Path(__file__).parents[2] / "docs" / "node.md"
PRUNING = ["-prune=1", "-fastprune"]


def log_in_as_reader(shop, settings, whitelist):
    digest = hmac.new(b"salt", b"secret", "sha256").hexdigest()
    shop.node.restart(f"-rpcauth=satdesk_reader:salt${digest}", *whitelist)
    settings.BITCOIN_RPC_URL = f"http://satdesk_reader:secret@127.0.0.1:{shop.node.port}"
    shop.restart_poller()


def manuals_whitelist():
    lines = re.findall(r"^rpcwhitelist.*", MANUAL.read_text(), re.MULTILINE)
    return [f"-{line}" for line in lines]


def test_the_manual_lists_every_hold():
    _, _, section = MANUAL.read_text().partition("## Holds")
    listed = re.findall(r"^\| `([a-z_]+)` \|", section, re.MULTILINE)
    assert sorted(listed) == sorted(holding._SENTENCES)


def test_nothing_expires_while_the_node_is_down_and_the_console_is_told_why(shop):
    invoice = shop.invoice()
    shop.node.kill()
    shop.wait(minutes=20)
    assert (shop.hold(), shop.status(invoice)) == ("unreachable", "pending")
    since = PollerHold.objects.get().since
    shop.hold()
    assert PollerHold.objects.get().since == since
    assert shop.node.password not in str(PollerHold.objects.values().get())
    shop.node.start()
    shop.poll()
    assert (shop.status(invoice), PollerHold.objects.exists()) == ("expired", False)


def test_a_cookie_login_outlives_a_restart_of_the_node(shop, settings):
    settings.BITCOIN_RPC_URL = shop.node.cookie_url
    settings.BITCOIN_RPC_COOKIE = str(shop.node.cookie)
    shop.restart_poller()
    tx = shop.pay(shop.invoice())
    shop.node.stop()
    assert shop.hold() in ("unreachable", "cookie_unreadable")
    shop.restart_poller()
    assert shop.hold() == "cookie_unreadable"
    shop.node.start()
    shop.poll()
    shop.node.restart()
    shop.mine()
    assert shop.journal(tx) == [("mempool", 0), ("confirmed", 1)]


def test_the_manuals_whitelist_is_enough_and_lets_nothing_be_sent(shop, settings):
    log_in_as_reader(shop, settings, manuals_whitelist())
    invoice = shop.invoice()
    parent = shop.chain.send(shop.chain.spend([shop.chain.coin()], []))
    tx = shop.bump(shop.pay(invoice, coins=[parent.change]))
    shop.mine(2)
    shop.reorg(2, [parent, tx])
    shop.rescan(0)
    assert shop.statuses(invoice) == ["pending", "processing", "paid"]
    assert config.rpc().call("gettxout", tx.txid, 0)["confirmations"] == 3
    assert config.rpc().call("getpeerinfo") == []  # Asked only off regtest.
    with pytest.raises(Hold, match="method_forbidden"):
        config.rpc().call("sendrawtransaction", tx.hex)


@pytest.mark.parametrize("method", ["getblock", "getmempoolentry", "gettxspendingprevout"])
def test_a_whitelist_that_lacks_a_call_holds_and_names_it(unaudited_shop, settings, method):
    shop = unaudited_shop
    tx = shop.pay(shop.invoice())
    whitelist = [re.sub(rf"\b{method}\b", "uptime", line) for line in manuals_whitelist()]
    shop.chain.mine_only()
    shop.chain.bump(tx)
    log_in_as_reader(shop, settings, whitelist)
    before = shop.everything()
    assert shop.hold() == "method_forbidden"
    assert f"does not allow {method}." in str(PollerHold.objects.get())
    assert shop.everything() == before


@pytest.mark.parametrize("node_flags", [["-rpcthreads=1", "-rpcworkqueue=1"]])
def test_a_full_work_queue_holds_until_there_is_room(shop):
    tx = shop.pay(shop.invoice())
    crowded = True

    def crowd():
        while crowded:
            with suppress(Hold):
                shop.chain.rpc.call("waitfornewblock", 100)

    with ThreadPoolExecutor() as pool:
        for _ in range(3):
            pool.submit(crowd)
        try:
            eventually(lambda: shop.try_poll() == "busy")
        finally:
            crowded = False
    shop.poll()
    assert shop.journal(tx) == [("mempool", 0)]


def test_a_node_in_its_initial_download_is_not_read(shop):
    invoice = shop.invoice()
    shop.chain.pay(str(invoice.address), 100_000)
    shop.chain.mine(2)
    shop.node.restart("-minimumchainwork=ffffff")
    assert (shop.hold(), shop.status(invoice)) == ("initial_download", "pending")
    shop.node.restart()
    shop.poll()
    assert shop.status(invoice) == "paid"


@pytest.mark.parametrize("flag", ["-reindex", "-reindex-chainstate"])
def test_a_node_that_reindexes_undoes_nothing(shop, flag):
    shop.paid_invoice()
    shop.pay(shop.invoice())
    before = shop.everything()
    shop.node.stop()
    with ThreadPoolExecutor() as pool:
        starting = pool.submit(shop.node.start, flag)
        while not starting.done():
            shop.try_poll()
    starting.result()
    eventually(lambda: not shop.try_poll())
    assert shop.everything() == before


def test_while_the_mempool_loads_blocks_are_followed_and_nothing_drops_or_expires(shop):
    waiting, mined, unpaid = shop.invoices(3, confirmations=1)
    tx = shop.pay(waiting)
    shop.chain.mine_only(shop.chain.spend([shop.chain.coin()], [(str(mined.address), 100_000)]))
    shop.node.stop()
    shop.wait(minutes=20)
    # The node waits at this pipe for its saved mempool, and answers calls meanwhile.
    saved = shop.node.cookie.with_name("mempool.dat")
    saved.unlink()
    os.mkfifo(saved)
    with ThreadPoolExecutor() as pool:
        pool.submit(shop.node.start)
        try:
            eventually(lambda: shop.try_poll() == "mempool_loading")
            statuses = [shop.status(invoice) for invoice in (waiting, mined, unpaid)]
            shop.chain.send(tx)
        finally:
            saved.write_bytes(b"")
    assert statuses == ["processing", "paid", "pending"]
    shop.poll()
    assert (shop.journal(tx), shop.status(unpaid)) == ([("mempool", 0)], "expired")


@pytest.mark.parametrize("node_flags", [["-blocksonly"]])
def test_a_blocksonly_node_records_payments_and_expires_nothing(shop):
    paid, unpaid = shop.invoices(2, confirmations=1)
    shop.chain.mine_only(shop.chain.spend([shop.chain.coin()], [(str(paid.address), 100_000)]))
    shop.wait(minutes=20)
    assert shop.hold() == "blocks_only"
    assert (shop.status(paid), shop.status(unpaid)) == ("paid", "pending")


def test_nothing_expires_while_the_node_knows_of_a_block_that_it_lacks(shop, other_node):
    invoice = shop.invoice(confirmations=1)
    shop.chain.copy_to(other_node)
    other = shop.chain.continued_on(other_node)
    block_hash = other.mine_only(other.pay(str(invoice.address), 100_000))
    shop.chain.rpc.call("submitheader", other.rpc.call("getblockheader", block_hash, False))
    shop.wait(minutes=20)
    assert (shop.hold(), shop.status(invoice)) == ("fetching_blocks", "pending")
    other.copy_to(shop.node)
    shop.poll()
    assert shop.statuses(invoice) == ["pending", "paid"]


@pytest.mark.parametrize("node_flags", [PRUNING])
def test_a_pruned_node_serves_until_it_prunes_a_block_that_we_need(unaudited_shop):
    shop = unaudited_shop
    invoice = shop.invoice()
    shop.chain.mine(600)
    shop.chain.rpc.call("pruneblockchain", 400)
    lowest = shop.chain.rpc.call("getblockchaininfo")["pruneheight"]
    shop.wait(minutes=20)
    assert (shop.hold(), shop.status(invoice)) == ("pruned", "pending")
    assert f"has pruned blocks 131 to {lowest - 1}," in str(PollerHold.objects.get())
    assert Checkpoint.objects.get().height == 130


@pytest.mark.parametrize("node_flags", [[*PRUNING, "-rest"]])
def test_pruning_behind_the_checkpoint_stops_only_a_rescan_of_those_blocks(shop):
    shop.paid_invoice()
    shop.mine(600)
    shop.chain.rpc.call("pruneblockchain", 400)
    shop.paid_invoice()
    lowest = shop.chain.rpc.call("getblockchaininfo")["pruneheight"]
    with pytest.raises(Refused, match=f"Rescan from {lowest},"):
        shop.rescan(lowest - 1)
    assert not PollerHold.objects.exists()
    shop.rescan(lowest)


def test_a_node_that_would_change_its_proof_of_work_is_refused(shop, tmp_path):
    shop.paid_invoice()
    before = shop.everything()
    fork = ("-testactivationheight=blake2b@1000", "-blake2b_headline=test")
    with throwaway_node(tmp_path / "fork", *fork) as node:
        shop.chain.copy_to(node)
        Chain(node).mine()
        shop.fail_over_to(node)
        assert shop.hold() == "other_coin"
    assert shop.everything() == before
    shop.fail_over_to(shop.node)
