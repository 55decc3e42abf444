"""A node with less work is not a reorg. It changes nothing until an operator says so."""

import pytest

from ledger.checkpoints import Rollback
from ledger.models import PollerHold, Reorg
from ledger.regtest.chain import Chain


def accept_rollback(shop, block_hash):
    shop.restart_poller(rollback=Rollback(block_hash, "root", "The node was restored."))


@pytest.mark.parametrize("has_headers", [False, True])
def test_a_node_that_is_behind_holds_until_it_catches_up(other_node, shop, has_headers):
    shop.chain.copy_to(other_node)
    shop.paid_invoice()
    if has_headers:
        for block_hash in map(shop.chain.hash_at, (131, 132)):
            other_node.rpc.call(
                "submitheader", shop.chain.rpc.call("getblockheader", block_hash, False)
            )
    before = shop.everything()
    shop.fail_over_to(other_node)
    assert shop.hold() == "behind"
    assert "it is at block 130, and we have read block 132" in str(PollerHold.objects.get())
    shop.chain.copy_to(other_node)
    shop.poll()
    assert shop.everything() == before
    assert not PollerHold.objects.exists()


def test_a_node_restored_from_before_the_first_checkpoint_holds(shop, other_node):
    shop.chain.copy_to(other_node, 20)
    shop.paid_invoice()
    shop.fail_over_to(other_node)
    assert shop.hold() == "behind"
    shop.fail_over_to(shop.node)


def test_a_failover_node_on_a_weaker_branch_holds(shop, other_node):
    shop.chain.copy_to(other_node)
    Chain(other_node).mine()
    shop.paid_invoice()
    before = shop.everything()
    shop.fail_over_to(other_node)
    assert shop.hold() == "weaker_branch"
    assert shop.everything() == before
    shop.fail_over_to(shop.node)


def test_a_node_that_calls_our_block_invalid_is_not_believed(shop):
    _, tx = shop.paid_invoice()
    before, block_hash = shop.everything(), shop.output(tx).block_hash
    shop.chain.rpc.call("invalidateblock", block_hash)
    assert shop.hold() == "behind"
    shop.chain.rpc.call("reconsiderblock", block_hash)
    shop.poll()
    assert shop.everything() == before


def test_an_operator_accepts_a_rollback_on_the_record_and_only_that_one(shop):
    invoice, tx = shop.paid_invoice()
    shop.chain.rpc.call("invalidateblock", shop.output(tx).block_hash)
    accept_rollback(shop, shop.chain.tip)
    shop.poll()
    assert (shop.states(tx), shop.status(invoice)) == (["mempool"], "reversed")
    recorded = Reorg.objects.values_list("old_height", "new_height", "accepted_by", "reason")
    assert recorded.get() == (132, 130, "root", "The node was restored.")

    [block_hash] = shop.mine()
    shop.chain.rpc.call("invalidateblock", block_hash)
    assert shop.hold() == "behind"
    shop.mine()


def test_a_rollback_that_leaves_a_payment_too_shallow_reverses_it(shop):
    invoice, tx = shop.paid_invoice()
    shop.mine(3)
    shop.chain.rpc.call("invalidateblock", shop.chain.hash_at(132))
    accept_rollback(shop, shop.chain.tip)
    shop.poll()
    assert (shop.journal(tx)[-1], shop.status(invoice)) == (("confirmed", 1), "reversed")
    shop.mine()
    assert shop.status(invoice) == "paid"


def test_leave_for_another_block_accepts_nothing(shop):
    shop.paid_invoice()
    old_tip = shop.chain.tip
    shop.chain.rpc.call("invalidateblock", old_tip)
    for block_hash in (old_tip, shop.chain.hash_at(100), "ab" * 32):
        accept_rollback(shop, block_hash)
        assert shop.hold() == "behind"
    shop.chain.rpc.call("reconsiderblock", old_tip)
