"""The checks that regtest never meets. The real node answers, and a few of its facts are edited."""

import socket

import pytest

from ledger import config
from ledger.node.gate import BITCOIN_AT_SPLIT, GENESIS, SPLIT_HEIGHT, examine
from ledger.node.holds import Hold
from ledger.node.rpc import Rpc
from ledger.poll import Poller
from ledger.regtest.node import free_port
from tests.console.processes import eventually
from tests.shop import throwaway_node


class Disguised(Rpc):
    def __init__(self, node, network, hashes=(), **facts):
        super().__init__(node.url)
        self.facts = {"chain": network, **facts}
        self.hashes = {0: GENESIS.get(network), **dict(hashes)}

    def call(self, method, *params):
        if method == "getblockhash" and params[0] in self.hashes:
            return self.hashes[params[0]]
        answer = super().call(method, *params)
        return answer | self.facts if method in ("getblockchaininfo", "getnetworkinfo") else answer


def test_only_a_recent_node_on_bitcoins_own_chain_is_believed(chain):
    node, past_the_split = chain.node, {"blocks": SPLIT_HEIGHT, "headers": SPLIT_HEIGHT}
    bitcoin = Disguised(node, "main", {SPLIT_HEIGHT: BITCOIN_AT_SPLIT}, **past_the_split)
    assert examine(bitcoin, "main").network == "main"
    for rpc, ours, code in [
        (Disguised(node, "main", {SPLIT_HEIGHT: "00" * 32}, **past_the_split), None, "other_coin"),
        (Disguised(node, "main"), None, "initial_download"),
        (Disguised(node, "test", {0: "00" * 32}), None, "other_coin"),
        (Disguised(node, "liquidv1"), None, "other_network"),
        (Disguised(node, "regtest", version=24_02_00), None, "too_old"),
        (bitcoin, "regtest", "other_network"),
        (chain.rpc, "main", "other_network"),
    ]:
        with pytest.raises(Hold, match=code):
            examine(rpc, ours)


@pytest.fixture
def signet_shop(unaudited_shop):
    unaudited_shop.poller = Poller(Disguised(unaudited_shop.node, "signet"), config.descriptor())
    assert unaudited_shop.hold() == "no_peers"
    return unaudited_shop


def connect(shop, port):
    shop.chain.rpc.call("addnode", f"127.0.0.1:{port}", "onetry", False)
    eventually(lambda: shop.chain.rpc.call("getconnectioncount"))


@pytest.fixture
def peer(chain, tmp_path):
    """Another node with the same blocks, and the loopback port on which it listens."""
    port = free_port()
    with throwaway_node(tmp_path / "peer", "-listen=1", f"-bind=127.0.0.1:{port}") as node:
        chain.copy_to(node)
        yield chain.continued_on(node), port


def test_a_node_without_peers_records_payments_and_expires_nothing(signet_shop, peer):
    shop, (_, port) = signet_shop, peer
    paid, unpaid = shop.invoices(2)
    shop.chain.pay(bytes.fromhex(paid.address.script), 100_000)
    shop.wait(minutes=20)
    assert shop.hold() == "no_peers"
    assert (shop.status(paid), shop.status(unpaid)) == ("processing", "pending")
    connect(shop, port)
    eventually(lambda: not shop.try_poll())
    assert shop.status(unpaid) == "expired"


def test_a_node_that_has_just_connected_expires_nothing_until_it_has_caught_up(signet_shop, peer):
    shop, (network, port) = signet_shop, peer
    invoice = shop.invoice(confirmations=1)
    network.mine_only(network.pay(bytes.fromhex(invoice.address.script), 100_000))
    shop.wait(minutes=20)
    with socket.create_server(("127.0.0.1", 0)) as slow_to_greet:
        connect(shop, slow_to_greet.getsockname()[1])
        assert shop.hold() == "no_peers"
    connect(shop, port)
    eventually(lambda: not shop.try_poll())
    assert shop.statuses(invoice) == ["pending", "paid"]


def test_a_peer_that_has_stopped_answering_does_not_count(signet_shop, peer):
    shop, (network, port) = signet_shop, peer
    connect(shop, port)
    eventually(lambda: not shop.try_poll())
    network.node.freeze()
    shop.chain.rpc.call("ping")
    eventually(lambda: "pingwait" in shop.chain.rpc.call("getpeerinfo")[0])
    shop.wait(minutes=1)
    assert shop.hold() == "no_peers"
