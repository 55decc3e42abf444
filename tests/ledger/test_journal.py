"""The journal gets a row when, and only when, an output changes."""

from ledger.models import Observation, Output, SavedInputs


def test_one_output_at_three_depths_is_counted_once(shop):
    invoice = shop.invoice(30_000)
    tx = shop.pay(invoice)
    assert shop.why(invoice) == "30,000 sat arrived on time and has 0 of 2 confirmations."
    shop.mine()
    assert shop.why(invoice) == "30,000 sat arrived on time and has 1 of 2 confirmations."
    shop.mine()
    assert shop.journal(tx) == [("mempool", 0), ("confirmed", 1), ("confirmed", 2)]
    assert Output.objects.count() == 1
    assert shop.totals(invoice) == {"confirmed": 30_000}
    assert shop.statuses(invoice) == ["pending", "processing", "paid"]
    assert shop.told(invoice) == ["invoice.created", "invoice.processing", "invoice.paid"]


def test_polling_again_restarting_and_rescanning_add_no_row(shop):
    shop.paid_invoice()
    shop.pay(shop.invoice())
    before = shop.everything()
    shop.poll()
    shop.restart_poller()
    shop.poll()
    shop.rescan(0)
    assert shop.everything() == before


def test_blocks_past_the_required_depth_write_nothing_but_still_show(shop):
    invoice, tx = shop.paid_invoice()
    updated_at = shop.output(tx).updated_at
    shop.mine(5)
    assert shop.journal(tx) == [("mempool", 0), ("confirmed", 2)]
    assert shop.output(tx).updated_at == updated_at
    assert shop.show(invoice)["outputs"][0]["confirmations"] == 7


def test_dropping_and_returning_under_one_tip_is_journalled_in_full(shop):
    invoice = shop.invoice()
    tx = shop.pay(invoice)
    for _ in range(2):
        shop.evict()
        shop.send(tx)
    assert [state for state, _ in shop.journal(tx)] == ["mempool", "dropped"] * 2 + ["mempool"]
    assert set(Observation.objects.values_list("source_tip", flat=True)) == {shop.chain.tip}
    assert shop.statuses(invoice) == ["pending", "processing"] * 3


def test_chain_a_then_b_then_a_again_is_journalled_in_full(shop):
    invoice = shop.invoice(confirmations=1)
    tx = shop.pay(invoice)
    fork = shop.chain.tip
    block_a = shop.mine_only(tx)
    block_b = shop.chain.mine_only(parent=fork)
    for block in (block_b, block_a):
        shop.chain.rpc.call("preciousblock", block)
        shop.poll()
    observations = shop.show(invoice)["outputs"][0]["observations"]
    assert [(row["state"], row["block_hash"], row["source_tip"]) for row in observations] == [
        ("mempool", None, fork),
        ("confirmed", block_a, block_a),
        ("mempool", None, block_b),
        ("confirmed", block_a, block_a),
    ]
    assert shop.told(invoice)[2:] == [
        "invoice.paid",
        "invoice.reversed",
        "case.opened",
        "invoice.restored",
    ]


def test_inputs_are_saved_for_a_payment_first_met_in_a_block(shop):
    invoice = shop.invoice()
    coin = shop.chain.coin()
    tx = shop.chain.spend([coin], [(str(invoice.address), 100_000)])
    shop.mine_only(tx)
    assert SavedInputs.objects.get(txid=tx.txid).outpoints == [f"{coin.txid}:{coin.vout}"]


def test_a_transition_points_at_the_observation_that_caused_it(shop):
    invoice, _ = shop.paid_invoice()
    causes = invoice.transitions.order_by("revision").values_list("cause_id", flat=True)
    keys = Observation.objects.order_by("revision").values_list("event_key", flat=True)
    assert list(causes) == [None, *keys]


def test_a_changed_amount_opens_a_case_and_keeps_the_invoice_from_becoming_paid(
    unaudited_shop, sql
):
    shop = unaudited_shop
    invoice, other = shop.invoices(2)
    tx = shop.pay(invoice)
    sql.superuser.execute("SET session_replication_role = replica")
    sql.superuser.execute("UPDATE payment_outputs SET amount_sats = 100001")
    shop.pay(other)
    shop.mine()
    shop.mine()
    assert shop.output(tx).amount_sats == 100_001
    assert (shop.status(invoice), shop.cases(invoice)) == ("processing", ["data_conflict"])
    assert shop.told(invoice).count("case.opened") == 1
    assert shop.status(other) == "paid"
