"""The checks that regtest never meets. The real node answers, and a few of its facts are edited."""

import pytest

from ledger import config
from ledger.node.gate import BITCOIN_AT_SPLIT, GENESIS, SPLIT_HEIGHT, examine
from ledger.node.holds import Hold
from ledger.node.rpc import Rpc
from ledger.poll import Poller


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


def test_off_regtest_a_node_without_peers_records_payments_and_expires_nothing(unaudited_shop):
    shop, rpc = unaudited_shop, Disguised(unaudited_shop.node, "signet")
    shop.poller = Poller(rpc, config.descriptor())
    assert shop.hold() == "no_peers"
    paid, unpaid = shop.invoices(2)
    shop.chain.pay(bytes.fromhex(paid.address.script), 100_000)
    shop.wait(minutes=20)
    assert shop.hold() == "no_peers"
    assert (shop.status(paid), shop.status(unpaid)) == ("processing", "pending")
    rpc.facts["connections"] = 1
    shop.poll()
    assert shop.status(unpaid) == "expired"
