import time

import pytest

from ledger.regtest.chain import DESCRIPTOR, Chain, descriptor
from ledger.regtest.forge import BTC, OP_TRUE, Input, Tx, p2sh, p2wsh
from ledger.regtest.node import RegtestNode

SHOP = p2wsh(b"shop")


@pytest.fixture
def chain(tmp_path):
    with RegtestNode(tmp_path / "node") as node:
        yield Chain(node)


def mempool(chain):
    return set(chain.rpc.call("getrawmempool"))


def mined_in(chain, block_hash):
    return chain.rpc.call("getblock", block_hash)["tx"][1:]


def block_time(chain, block_hash):
    return chain.rpc.call("getblockheader", block_hash)["time"]


def test_a_payment_reaches_the_wallets_address_and_is_mined(chain):
    assert not chain.rpc.call("getblockchaininfo")["initialblockdownload"]
    [address] = chain.rpc.call("deriveaddresses", DESCRIPTOR, [0, 0])
    assert [address] != chain.rpc.call("deriveaddresses", descriptor(0), [0, 0])
    payment = chain.pay(address, 30_000)
    first, second = chain.mine(2)
    assert (mined_in(chain, first), chain.tip) == ([payment.txid], second)
    assert chain.rpc.call("gettxout", payment.txid, 0)["scriptPubKey"]["address"] == address


def test_a_bump_or_a_cancel_outbids_earlier_bumps_and_their_children(chain):
    first = chain.pay(SHOP, 30_000)
    second = chain.bump(first)
    assert (mempool(chain), second.outputs[0]) == ({second.txid}, (SHOP, 30_000))
    chain.send(chain.spend([second.change], [], fee_sats=50_000))
    cancel = chain.cancel(first)
    assert (mempool(chain), cancel.change.vout) == ({cancel.txid}, 0)


def test_evicted_payments_can_return_under_the_same_tip(chain):
    tip, parent = chain.tip, chain.pay(SHOP, 30_000)
    chain.pay(SHOP, 1_000, [parent.change])
    chain.evict()
    assert (mempool(chain), chain.tip) == (set(), tip)
    chain.send(parent)
    assert chain.rpc.call("getmempoolentry", parent.txid)["time"] <= time.time()


def test_a_reorg_returns_one_payment_to_the_mempool_and_double_spends_another(chain):
    returned, lost = chain.pay(SHOP, 30_000), chain.pay(SHOP, 40_000)
    chain.mine(2)
    height, rival = chain.height, chain.spend(lost.coins, [])
    branch = chain.reorg(2, [], [rival])
    assert [mined_in(chain, each) for each in branch] == [[], [rival.txid], []]
    assert (chain.height, mempool(chain)) == (height + 1, {returned.txid})


def test_an_invalid_block_or_branch_is_an_error(chain):
    payment = chain.pay(SHOP, 30_000)
    chain.mine(2)
    rival = chain.spend(payment.coins, [])
    with pytest.raises(ValueError, match="missingorspent"):
        chain.mine_only(rival)
    with pytest.raises(ValueError, match="did not win"):
        chain.reorg(1, [rival])


def test_blocks_on_one_parent_at_one_time_still_differ(chain):
    parent, moment = chain.tip, int(time.time()) - 60
    twins = {chain.mine_only(parent=parent, time=moment, coinbase_to=SHOP) for _ in range(2)}
    assert [block_time(chain, each) for each in twins] == [moment, moment]


def test_fast_mining_never_dates_a_block_in_the_future(chain):
    started = int(time.time())
    for block_hash in chain.mine(200) + [chain.mine_only() for _ in range(8)]:
        assert block_time(chain, block_hash) <= time.time()
    assert block_time(chain, chain.tip) >= started


def test_a_refill_leaves_the_mempool_alone_and_survives_reorgs(chain):
    height, waiting = chain.height, chain.pay(SHOP, 10 * BTC)
    coins = [chain.coin() for _ in range(501)]
    assert (len(set(coins)), chain.height, mempool(chain)) == (501, height + 1, {waiting.txid})
    chain.reorg(1)
    chain.reorg(2)
    assert chain.rpc.call("gettxout", coins[-1].txid, coins[-1].vout, False)


def test_a_copy_can_stop_short_and_go_its_own_way(chain, tmp_path):
    behind = chain.tip
    chain.mine(3)
    with RegtestNode(tmp_path / "other") as other:
        chain.copy_to(other, chain.height - 3)
        copy = Chain(other)
        assert copy.tip == behind
        assert {copy.pay(SHOP, 30_000).txid} == mempool(copy)


def test_the_node_accepts_transactions_with_no_witness_or_a_large_one(chain):
    drop_one_item = b"\x75" + OP_TRUE
    locked = chain.spend([chain.coin()], [(p2sh(OP_TRUE), 9_000), (p2wsh(drop_one_item), 9_000)])
    legacy = Tx([Input(locked.coin(0), witness=[], script_sig=b"\x01" + OP_TRUE)], [(SHOP, 0)])
    large = Tx([Input(locked.coin(1), [bytes(500), drop_one_item])], [(bytes(70_000), 1)])
    block_hash = chain.mine_only(locked, legacy, large)
    assert mined_in(chain, block_hash) == [locked.txid, legacy.txid, large.txid]
    assert chain.rpc.call("decoderawtransaction", legacy.hex)["hash"] == legacy.txid


def test_a_full_block(chain):
    txs = [chain.spend([coin], [(SHOP, 1_000)]) for coin in chain.coins(3_500, 10_000)]
    assert mined_in(chain, chain.mine_only(*txs)) == [tx.txid for tx in txs]
