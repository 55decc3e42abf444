"""A reorg lands as its net result, whatever its depth and whichever node shows it."""

import pytest

from ledger.models import Block, Reorg
from ledger.regtest.chain import Chain


def test_a_paid_invoices_block_is_orphaned_and_a_rival_is_mined(shop):
    invoice, tx = shop.paid_invoice()
    rival = shop.chain.spend(tx.coins, [])
    shop.reorg(2, [rival])
    assert shop.journal(tx)[-2:] == [("confirmed", 2), ("replaced", 0)]
    assert (shop.status(invoice), shop.cases(invoice)) == ("reversed", ["reversed"])
    assert shop.totals(invoice) == {"due": 100_000}
    assert rival.txid in shop.why(invoice)


def test_a_payment_sent_back_to_the_mempool_is_reversed_and_then_restored(shop):
    invoice, tx = shop.paid_invoice()
    shop.reorg(2)
    assert (shop.states(tx), shop.status(invoice)) == (["mempool"], "reversed")
    shop.mine(2)
    assert shop.statuses(invoice) == ["pending", "processing", "paid", "reversed", "paid"]
    assert shop.told(invoice).count("invoice.paid") == 1
    assert (shop.told(invoice)[-1], shop.cases(invoice)) == ("invoice.restored", [])


@pytest.mark.parametrize("depth", [2, 13, 100, 250])
def test_a_payment_that_the_new_branch_confirms_does_not_flap(shop, depth):
    invoice, tx = shop.paid_invoice()
    shop.mine(depth - 2)
    told = shop.told(invoice)
    branch = shop.reorg(depth, *[[]] * (depth - 1), [tx])
    assert shop.journal(tx) == [("mempool", 0), ("confirmed", 2), ("confirmed", 2)]
    assert shop.output(tx).block_hash == branch[-2]
    assert shop.told(invoice) == told
    assert [reorg.depth for reorg in Reorg.objects.all()] == [depth]


def test_a_reorg_that_swaps_a_payment_for_its_fee_bump_does_not_flap(shop):
    invoice, tx = shop.paid_invoice()
    shop.wait(minutes=20)
    shop.poll()
    bump = shop.chain.spend(tx.coins, tx.outputs[:1], fee_sats=5_000)
    shop.reorg(2, [bump])
    assert shop.states(tx, bump) == ["replaced", "confirmed"]
    assert shop.statuses(invoice) == ["pending", "processing", "paid"]
    assert (shop.totals(invoice), shop.cases(invoice)) == ({"confirmed": 100_000}, [])


def test_a_reorg_above_a_payment_writes_nothing_for_it(shop):
    _, tx = shop.paid_invoice()
    shop.mine(3)
    shop.reorg(4)
    assert shop.journal(tx) == [("mempool", 0), ("confirmed", 2)]


def test_a_reorg_reaches_below_the_first_checkpoint(shop):
    invoice, tx = shop.paid_invoice()
    branch = shop.reorg(12, [tx])
    assert shop.output(tx).block_hash == branch[0]
    assert shop.statuses(invoice) == ["pending", "processing", "paid"]
    stored = Block.objects.order_by("-height").values_list("hash", flat=True)
    assert list(stored[:13]) == branch[::-1]


def test_invalidating_thirteen_blocks_returns_only_the_newest_payments(shop):
    invoices = shop.invoices(13, confirmations=1)
    txs = [shop.chain.pay(str(invoice.address), 100_000) for invoice in invoices]
    # Each is dated by hand, or the thirteen would have to wait for the clock.
    start = shop.chain.rpc.call("getblockchaininfo")["time"]
    blocks = [shop.chain.mine_only(tx, time=start + n) for n, tx in enumerate(txs, 1)]
    shop.poll()
    shop.chain.rpc.call("invalidateblock", blocks[0])
    for _ in range(14):
        shop.chain.mine_only(time=(start := start + 1))
    shop.poll()
    assert shop.states(*txs) == ["dropped"] * 3 + ["mempool"] * 10
    assert {shop.status(invoice) for invoice in invoices} == {"reversed"}


def test_a_longer_branch_arrives_from_another_node(shop, other_node):
    invoice = shop.invoice()
    shop.chain.copy_to(other_node)
    tx = shop.pay(invoice)
    shop.mine(2)
    other = Chain(other_node)
    other.mine(3)
    other.copy_to(shop.node)
    shop.poll()
    assert (shop.states(tx), shop.status(invoice)) == (["mempool"], "reversed")


@pytest.mark.parametrize("below_first_checkpoint", [0, 5])
def test_a_failover_node_with_more_work_never_saw_our_blocks(
    other_node, shop, below_first_checkpoint
):
    shop.chain.copy_to(other_node, shop.chain.height - below_first_checkpoint)
    (kept, kept_tx), (lost, lost_tx) = shop.paid_invoice(), shop.paid_invoice()
    other = Chain(other_node)
    block = other.mine_only(kept_tx)
    other.mine(12)
    shop.fail_over_to(other_node)
    shop.poll()
    assert shop.output(kept_tx).block_hash == block
    assert shop.statuses(kept) == ["pending", "processing", "paid"]
    assert (shop.states(lost_tx), shop.status(lost)) == (["dropped"], "reversed")
