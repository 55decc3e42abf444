"""A sent refund is checked on the node, and followed."""

import pytest

from ledger.operators.refunds import refundable
from ledger.regtest.forge import FORGE_SCRIPT
from payments.models import Refund
from payments.refusals import Refused
from tests.desk import CUSTOMER, OTHER_CUSTOMER, outpoint_of


@pytest.fixture
def invoice(shop):
    return shop.paid_invoice()[0]


@pytest.fixture
def refund(desk, invoice):
    return desk.refund(invoice, 100_000)


def paid_by(refund):
    return Refund.objects.get(pk=refund.pk).outpoint


def test_the_node_must_show_that_it_pays_the_address_and_the_amount(shop, desk, refund):
    for txid, cause in [
        ("abc", "not a txid"),
        ("ab" * 32, "no such transaction"),
        (shop.chain.pay(OTHER_CUSTOMER, 100_000).txid, "does not pay"),
        (shop.chain.pay(CUSTOMER, 99_000).txid, "pays the address 99,000 sat"),
    ]:
        with pytest.raises(Refused, match=cause):
            desk.record(refund, txid)
    tx = shop.chain.pay(CUSTOMER, 100_000)
    for typed in (f" https://explorer.example/tx/{tx.txid.upper()} ", tx.txid):
        desk.record(refund, typed)
    assert desk.steps(refund) == ["requested", "approved", "sent"]


def test_it_can_be_recorded_after_it_was_mined(shop, desk, invoice, refund):
    tx = shop.chain.pay(CUSTOMER, 100_000)
    shop.mine(30)
    desk.record(refund, tx.txid)
    shop.poll()
    assert (desk.status(refund), shop.status(invoice)) == ("confirmed", "refunded")


def test_one_output_pays_one_refund(shop, desk, invoice):
    refunds = [desk.refund(invoice, 10_000) for _ in range(3)]
    tx = shop.send(shop.chain.spend([shop.chain.coin()], [(CUSTOMER, 10_000)] * 2))
    for refund in refunds[:2]:
        desk.record(refund, tx.txid)
    with pytest.raises(Refused, match="another refund"):
        desk.record(refunds[2], tx.txid)
    shop.bump(tx)
    shop.mine(2)
    assert [desk.status(refund) for refund in refunds] == ["confirmed", "confirmed", "approved"]
    assert shop.totals(invoice)["refunded"] == 20_000


def test_a_fee_bump_is_followed_and_so_is_the_original_if_it_wins(shop, desk, refund):
    original = desk.send(refund)
    assert paid_by(refund) == outpoint_of(original)
    bump = shop.bump(original)
    assert paid_by(refund) == outpoint_of(bump)
    shop.mine_only(original)
    shop.mine()
    assert (desk.status(refund), paid_by(refund)) == ("confirmed", outpoint_of(original))


def test_a_bump_that_was_only_ever_seen_in_a_block_is_the_same_refund(shop, desk, refund):
    bump = shop.chain.bump(desk.send(refund))
    shop.mine(2)
    assert (desk.status(refund), paid_by(refund)) == ("confirmed", outpoint_of(bump))


def test_a_refund_rebuilt_on_a_bumped_parent_is_the_same_refund(shop, desk, refund):
    parent = shop.chain.pay(FORGE_SCRIPT, 500_000)
    desk.record(refund, shop.chain.pay(CUSTOMER, 100_000, [parent.coin(0)]).txid)
    child = shop.chain.pay(CUSTOMER, 100_000, [shop.chain.bump(parent).coin(0)])
    shop.mine(2)
    assert (desk.status(refund), paid_by(refund)) == ("confirmed", outpoint_of(child))


def test_a_bump_that_takes_its_fee_from_the_customer_opens_a_case(shop, desk, invoice, refund):
    shop.bump(desk.send(refund), [(CUSTOMER, 99_000)])
    shop.mine(2)
    assert (desk.status(refund), shop.cases(invoice)) == ("confirmed", ["data_conflict"])
    assert "99,000 sat has been mined" in str(desk.case(invoice, "data_conflict").why)


def test_an_evicted_refund_stays_reserved_and_can_still_be_mined(shop, desk, invoice, refund):
    tx = desk.send(refund)
    shop.evict()
    shop.mine(3)
    assert (desk.status(refund), refundable(invoice)) == ("sent", 0)
    with pytest.raises(Refused, match="“Sent” by now"):
        desk.reject(refund)
    shop.mine_only(tx)
    shop.mine()
    assert shop.totals(invoice)["refunded"] == 100_000


def test_it_can_be_sent_again_only_once_a_rival_has_confirmed(shop, desk, invoice, refund):
    shop.cancel(desk.send(refund))
    shop.mine()
    assert desk.status(refund) == "sent"
    shop.mine()
    assert (desk.status(refund), paid_by(refund)) == ("approved", None)
    desk.send(refund)
    shop.mine(2)
    assert (desk.status(refund), shop.cases(invoice)) == ("confirmed", [])


def test_a_reorg_unconfirms_it_only_if_the_new_branch_lacks_it(shop, desk, invoice, refund):
    tx = desk.send(refund)
    shop.mine(2)
    shop.reorg(2, [tx])
    assert desk.steps(refund) == ["requested", "approved", "sent", "confirmed"]
    shop.reorg(3)
    assert (desk.status(refund), refundable(invoice)) == ("sent", 0)
    assert shop.why(invoice).startswith("100,000 sat is under a refund")
    shop.mine(2)
    assert desk.statement(invoice)[1:] == [
        ("refund", -100_000),
        ("refund_reversal", 100_000),
        ("refund", -100_000),
    ]
    assert shop.told(invoice)[2:] == ["invoice.paid", "invoice.refunded"]


def test_a_reorg_that_buries_a_rival_frees_a_confirmed_refund(shop, desk, invoice, refund):
    tx = desk.send(refund)
    shop.mine(2)
    shop.reorg(2, [shop.chain.spend(tx.inputs, [])])
    assert desk.steps(refund)[-3:] == ["confirmed", "sent", "approved"]
    assert desk.statement(invoice)[1:] == [("refund", -100_000), ("refund_reversal", 100_000)]
    desk.send(refund)
    shop.mine(2)
    assert (desk.status(refund), shop.cases(invoice)) == ("confirmed", [])


def test_a_rejected_refund_that_a_reorg_brings_back_opens_a_case(shop, desk, invoice, refund):
    tx = desk.send(refund)
    shop.cancel(tx)
    shop.mine(2)
    desk.reject(refund)
    shop.reorg(2, [tx])
    assert shop.cases(invoice) == ["data_conflict"]
    with pytest.raises(Refused, match="data conflict"):
        desk.refund(invoice, 100_000)
