"""Everything that can happen to a payment between the buyer's wallet and a block."""

import pytest

from ledger.models import Output
from ledger.node.rpc import RpcError
from ledger.regtest.forge import BTC, FORGE_SCRIPT, Input, p2wsh


def pay_from_an_unconfirmed_parent(shop, invoice, generations=1):
    eldest = parent = shop.chain.send(shop.chain.spend([shop.chain.coin()], []))
    for _ in range(generations - 1):
        parent = shop.chain.send(shop.chain.spend([parent.change], []))
    return eldest, shop.pay(invoice, coins=[parent.change])


def test_a_fee_bump_counts_once(shop):
    invoice = shop.invoice()
    first = shop.pay(invoice)
    second = shop.bump(first)
    assert shop.states(first, second) == ["replaced", "mempool"]
    assert shop.output(first).replaced_by == second.txid
    assert shop.totals(invoice) == {"unconfirmed": 100_000}
    shop.mine(2)
    assert shop.journal(first) == [("mempool", 0), ("replaced", 0)]
    assert shop.totals(invoice) == {"confirmed": 100_000}
    assert shop.statuses(invoice) == ["pending", "processing", "paid"]


def test_a_fee_bump_first_met_in_a_block_counts_once(shop):
    invoice = shop.invoice()
    first = shop.pay(invoice)
    second = shop.chain.bump(first)
    shop.mine()
    assert shop.states(first, second) == ["replaced", "confirmed"]
    assert shop.statuses(invoice) == ["pending", "processing"]


def test_a_buyer_takes_the_payment_back_and_the_shop_is_told(shop):
    invoice = shop.invoice()
    tx = shop.pay(invoice)
    rival = shop.cancel(tx)
    assert (shop.output(tx).state, shop.output(tx).replaced_by) == ("replaced", rival.txid)
    assert shop.totals(invoice) == {"due": 100_000}
    assert shop.told(invoice) == ["invoice.created", "invoice.processing", "invoice.pending"]


@pytest.mark.parametrize("replace", ["cancel", "bump"])
def test_the_original_is_mined_after_all(shop, replace):
    invoice = shop.invoice(confirmations=1)
    tx = shop.pay(invoice)
    getattr(shop, replace)(tx)
    shop.mine_only(tx)
    assert shop.journal(tx) == [("mempool", 0), ("replaced", 0), ("confirmed", 1)]
    assert shop.output(tx).replaced_by is None
    assert (shop.status(invoice), shop.totals(invoice)) == ("paid", {"confirmed": 100_000})


def test_the_original_returns_when_its_rival_is_displaced(shop):
    invoice, chain = shop.invoice(), shop.chain
    tx, other = shop.pay(invoice), chain.coin()
    shop.send(chain.spend([*tx.coins, other], [], fee_sats=5_000))
    shop.send(chain.spend([other], [], fee_sats=10_000))
    assert shop.states(tx) == ["replaced"]
    shop.send(tx)
    assert shop.journal(tx) == [("mempool", 0), ("replaced", 0), ("mempool", 0)]
    assert shop.status(invoice) == "processing"


def test_a_rival_that_only_a_block_shows_is_named_and_stays_so_when_the_block_is_undone(shop):
    invoice = shop.invoice()
    tx = shop.pay(invoice)
    rival = shop.chain.spend(tx.coins, [])
    shop.mine_only(rival)
    assert shop.output(tx).replaced_by == rival.txid
    shop.reorg(1)
    assert shop.chain.rpc.call("getrawmempool") == [rival.txid]
    assert shop.journal(tx) == [("mempool", 0), ("replaced", 0)]
    shop.mine_only(tx)
    assert (shop.states(tx), shop.status(invoice)) == (["confirmed"], "processing")


def test_the_rival_that_is_mined_takes_the_place_of_one_that_was_not(shop):
    tx = shop.pay(shop.invoice())
    shop.cancel(tx)
    winner = shop.chain.spend(tx.coins, [], fee_sats=777)
    shop.mine_only(winner)
    assert shop.output(tx).replaced_by == winner.txid


@pytest.mark.parametrize("generations", [1, 3])
@pytest.mark.parametrize("mined", [False, True])
def test_a_double_spend_of_an_unconfirmed_ancestor_replaces_the_payment(shop, generations, mined):
    invoice = shop.invoice()
    ancestor, tx = pay_from_an_unconfirmed_parent(shop, invoice, generations)
    shop.restart_poller()
    rival = shop.chain.cancel(ancestor)
    shop.mine(int(mined))
    assert (shop.output(tx).state, shop.output(tx).replaced_by) == ("replaced", rival.txid)
    assert shop.status(invoice) == "pending"


def test_a_parent_that_is_mined_is_no_rival(shop):
    parent, tx = pay_from_an_unconfirmed_parent(shop, shop.invoice())
    shop.mine_only(parent)
    assert shop.journal(tx) == [("mempool", 0)]


def test_a_payment_evicted_with_its_parent_is_dropped_and_not_replaced(shop):
    parent, tx = pay_from_an_unconfirmed_parent(shop, shop.invoice())
    shop.evict()
    shop.send(parent)
    assert shop.journal(tx) == [("mempool", 0), ("dropped", 0)]


def test_a_payment_whose_confirmed_parent_is_undone_is_gone_for_an_unknown_cause(shop):
    invoice = shop.invoice()
    parent = shop.chain.spend([shop.chain.coin()], [])
    shop.mine_only(parent)
    shop.pay(invoice, coins=[parent.change])
    shop.reorg(1, [shop.chain.spend(parent.coins, [], fee_sats=777)])
    [output] = shop.show(invoice)["outputs"]
    assert (output["state"], shop.status(invoice)) == ("dropped", "pending")
    assert "the cause is unknown" in output["observations"][-1]["reason"]


def test_a_parent_that_a_reorg_returns_to_the_mempool_is_watched_for_rivals(shop):
    invoice = shop.invoice()
    parent = shop.chain.spend([shop.chain.coin()], [])
    shop.mine_only(parent)
    tx = shop.pay(invoice, coins=[parent.change])
    shop.reorg(1)
    rival = shop.cancel(parent)
    assert shop.output(tx).replaced_by == rival.txid


def test_a_dropped_payment_is_later_double_spent(shop):
    tx = shop.pay(shop.invoice())
    shop.evict()
    shop.cancel(tx)
    assert [state for state, _ in shop.journal(tx)] == ["mempool", "dropped", "replaced"]


def test_a_rebroadcast_keeps_the_time_at_which_it_was_first_seen(shop):
    tx = shop.pay(shop.invoice())
    first_seen_at = shop.output(tx).first_seen_at
    shop.evict()
    shop.wait(minutes=5)
    shop.send(tx)
    assert (shop.states(tx), shop.output(tx).first_seen_at) == (["mempool"], first_seen_at)


@pytest.mark.parametrize("node_flags", [["-maxmempool=5"]])
def test_a_cheap_payment_is_squeezed_out_of_a_full_mempool_and_still_mined(shop):
    invoice, chain = shop.invoice(confirmations=1), shop.chain
    tx = shop.send(chain.spend([chain.coin()], [(str(invoice.address), 100_000)], fee_sats=200))
    for number in range(60):
        if tx.txid in chain.rpc.call("getrawmempool"):
            filler = [(FORGE_SCRIPT, 1_000)] * 2_000
            chain.send(chain.spend([chain.coin()], filler, fee_sats=500_000 + 20_000 * number))
    shop.poll()
    with pytest.raises(RpcError, match="mempool min fee not met"):
        chain.send(tx)
    shop.mine_only(tx)
    assert shop.journal(tx) == [("mempool", 0), ("dropped", 0), ("confirmed", 1)]
    assert shop.statuses(invoice) == ["pending", "processing", "pending", "paid"]


def test_a_coinbase_needs_a_hundred_confirmations(shop):
    invoice = shop.invoice(50 * BTC, confirmations=1)
    shop.mine_only(coinbase_to=str(invoice.address))
    shop.mine(98)
    assert shop.why(invoice).endswith("has 99 of 100 confirmations.")
    shop.mine()
    assert (shop.status(invoice), shop.totals(invoice)) == ("paid", {"confirmed": 50 * BTC})


def test_a_coinbase_goes_with_its_block(shop):
    invoice = shop.invoice(50 * BTC)
    shop.mine_only(coinbase_to=str(invoice.address))
    shop.reorg(1)
    assert Output.objects.values_list("coinbase", "state").get() == (True, "dropped")
    assert shop.statuses(invoice) == ["pending", "processing", "pending"]


def test_an_output_of_nothing_is_ignored_and_one_satoshi_is_not(shop):
    invoice = shop.invoice()
    address = str(invoice.address)
    shop.mine_only(shop.chain.spend([shop.chain.coin()], [(address, 0), (address, 1)]))
    assert list(Output.objects.values_list("vout", "amount_sats")) == [(1, 1)]


def test_one_transaction_pays_one_address_twice_and_another_once(shop):
    first, second = shop.invoices(2)
    outputs = [(first, 50_000), (second, 100_000), (first, 50_000)]
    shop.send(shop.chain.spend([shop.chain.coin()], [(str(i.address), s) for i, s in outputs]))
    shop.mine(2)
    assert [output["vout"] for output in shop.show(first)["outputs"]] == [0, 2]
    assert shop.totals(first) == shop.totals(second) == {"confirmed": 100_000}


def test_the_same_payment_mined_with_another_witness_is_the_same_output(shop):
    invoice, chain = shop.invoice(), shop.chain
    drop_anything = b"\x75\x51"
    funding = chain.spend([chain.coin()], [(p2wsh(drop_anything), 200_000)])
    shop.mine_only(funding)
    sent, mined = (
        chain.spend([Input(funding.coin(0), [item, drop_anything])], [(str(invoice.address), 1000)])
        for item in (b"\x01", b"\x02\x02")
    )
    assert (sent.txid, sent.raw != mined.raw) == (mined.txid, True)
    shop.send(sent)
    shop.mine_only(mined)
    assert shop.journal(sent) == [("mempool", 0), ("confirmed", 1)]
