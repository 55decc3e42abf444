"""Which addresses are watched and issued, and whose money they hold."""

import pytest

from ledger.models import Address, Checkpoint, Output, Series
from ledger.regtest.chain import DESCRIPTOR, descriptor
from payments.models import Case
from payments.refusals import Refused


def unassigned():
    return set(Case.objects.filter(kind="unassigned", closed_at=None).values_list("subject"))


def receive_before_satdesk(shop, index=0):
    tx = shop.chain.pay(shop.address(index), 100_000)
    shop.chain.mine(2)
    return tx


def test_invoices_get_the_addresses_that_the_node_derives_in_order(shop):
    invoices = [shop.invoice(), *shop.invoices(2)]
    derived = shop.chain.rpc.call("deriveaddresses", DESCRIPTOR, [0, 2])
    assert [str(invoice.address) for invoice in invoices] == derived


def test_a_thousand_addresses_past_the_last_issued_are_watched_and_no_more(shop):
    shop.invoice()
    beyond = shop.pay_address(shop.address(1_001), 5_000)
    assert not Output.objects.exists()
    within = shop.pay_address(shop.address(1_000), 5_000)
    # The look-ahead now runs from the address that was paid, and takes in the other.
    assert unassigned() == {(f"{tx.txid}:0",) for tx in (within, beyond)}
    assert Address.objects.count() == 2_002


def test_one_block_can_walk_the_look_ahead_forward(shop):
    shop.poll()
    outputs = [(shop.address(index), 5_000) for index in (2_700, 1_800, 900)]
    shop.mine_only(shop.chain.spend([shop.chain.coin()], outputs))
    assert len(unassigned()) == 3


def test_an_address_that_is_paid_before_it_is_issued_is_never_issued(shop):
    shop.invoice()
    tx = shop.pay_address(shop.address(1), 100_000)
    assert (shop.output(tx).invoice, len(unassigned())) == (None, 1)
    shop.cancel(tx)
    assert unassigned() == set()
    assert str(shop.invoice().address) == shop.address(2)


def test_the_first_invoice_passes_over_an_address_with_a_payment_in_the_mempool(shop):
    shop.chain.pay(shop.address(0), 100_000)
    assert str(shop.invoice().address) == shop.address(1)
    assert Checkpoint.objects.get().hash == shop.chain.tip


def test_a_used_wallets_old_income_pays_no_new_invoice(shop):
    old = receive_before_satdesk(shop)
    invoice = shop.invoice()
    assert str(invoice.address) == shop.address(0)
    shop.rescan(0)
    assert (shop.statuses(invoice), shop.totals(invoice)) == (["pending"], {"due": 100_000})
    assert unassigned() == {(f"{old.txid}:0",)}


@pytest.mark.parametrize("mined_again", [False, True])
def test_old_income_that_a_reorg_brings_round_again_is_still_old(shop, mined_again):
    old = receive_before_satdesk(shop)
    invoice = shop.invoice()
    shop.reorg(2, [], [], [old] if mined_again else [])
    shop.mine(2)
    assert (shop.statuses(invoice), shop.output(old).invoice) == (["pending"], None)


def test_a_rescan_retires_a_used_wallets_addresses_and_never_lowers_the_checkpoint(shop):
    receive_before_satdesk(shop)
    shop.poll()
    shop.rescan(131)
    assert Checkpoint.objects.get().hash == shop.chain.tip
    assert str(shop.invoice().address) == shop.address(1)


def test_a_rescan_leaves_out_what_lies_below_its_height(shop):
    receive_before_satdesk(shop)
    shop.rescan(132)
    assert not Output.objects.exists()


def test_a_respelled_descriptor_carries_on_where_it_was(shop, settings):
    shop.invoice()
    respelled = DESCRIPTOR.partition("#")[0].replace("/0/*", "/<0;1>/*")
    settings.BITCOIN_DESCRIPTOR = f" {respelled.replace('(', '([deadbeef/84h/1h/0h]')}\r\n"
    assert (shop.invoice().address.index, Series.objects.count()) == (1, 1)


def test_a_changed_descriptor_starts_a_series_and_the_old_one_stays_watched(shop, settings):
    old = shop.invoice()
    shop.poll()
    settings.BITCOIN_DESCRIPTOR = descriptor("another wallet")
    new = shop.invoice()
    assert str(new.address) == shop.address(0) != str(old.address)
    shop.pay(new)  # The running poller was started with the old descriptor.
    shop.restart_poller()
    shop.pay(old)
    assert (shop.status(old), shop.status(new)) == ("processing", "processing")
    settings.BITCOIN_DESCRIPTOR = DESCRIPTOR
    assert str(shop.invoice().address) == shop.address(1)


def test_two_wallets_that_share_scripts_never_issue_one_twice(shop, settings):
    keys = ",".join(descriptor(seed)[len("wpkh(") :].partition(")")[0] for seed in "ab")
    issued = []
    for kind in ("multi", "sortedmulti"):
        settings.BITCOIN_DESCRIPTOR = f"wsh({kind}(1,{keys}))"
        issued += shop.invoices(20)
    assert len({invoice.address.script for invoice in issued}) == 40
    shop.pay(issued[-1])
    assert shop.status(issued[-1]) == "processing"


def test_a_payment_after_1100_unpaid_invoices_is_seen_and_the_gap_is_known(shop):
    *_, last = shop.invoices(1_101)
    shop.pay(last)
    assert shop.status(last) == "processing"
    assert Series.objects.get().gap_limit == 1_101


def test_only_the_first_invoice_needs_the_node(unaudited_shop):
    shop = unaudited_shop
    shop.node.kill()
    with pytest.raises(Refused, match="The first invoice needs the node"):
        shop.invoice()
    shop.node.start()
    shop.invoice()
    shop.node.kill()
    assert shop.status(shop.invoice()) == "pending"
