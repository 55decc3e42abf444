"""The real node changes between two particular answers of one poll."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from ledger import config
from ledger.node.holds import Hold
from ledger.node.rpc import Rpc
from ledger.poll import Poller
from tests.console.processes import eventually


def poll_with(shop, event, *, after):
    """The event happens once, when the node has first answered that method."""
    events = [event]

    class Eventful(Rpc):
        def call(self, method, *params):
            answer = super().call(method, *params)
            if method == after and events:
                events.pop()()
            return answer

    Poller(Eventful(shop.node.url), config.descriptor()).catch_up()
    assert not events


def test_blocks_of_two_branches_are_never_joined(shop):
    invoice = shop.invoice(confirmations=1)
    tx = shop.pay(invoice)
    shop.mine()
    shop.chain.mine()
    rival = shop.chain.spend(tx.inputs, [])
    poll_with(shop, lambda: shop.chain.reorg(2, [rival]), after="getblockheader")
    assert (shop.states(tx), shop.status(invoice)) == (["replaced"], "reversed")


def test_a_node_that_restarts_during_a_poll_drops_nothing(shop):
    tx = shop.pay(shop.invoice())
    saved = shop.node.cookie.with_name("mempool.dat")

    def is_loading():
        with suppress(Hold):
            return not config.rpc().call("getmempoolinfo")["loaded"]

    def restart():
        shop.node.stop()
        saved.unlink()
        os.mkfifo(saved)  # The node waits here for its saved mempool, and answers meanwhile.
        pool.submit(shop.node.start)
        eventually(is_loading)

    with ThreadPoolExecutor() as pool:
        try:
            with pytest.raises(Hold, match="mempool_loading"):
                poll_with(shop, restart, after="getmempoolinfo")
        finally:
            saved.write_bytes(b"")
    assert shop.journal(tx) == [("mempool", 0)]
