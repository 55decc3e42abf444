"""Moving, detaching and assigning outputs."""

import psycopg
import pytest

from ledger.models import Observation
from payments.models import Case
from payments.refusals import Refused
from tests.desk import outpoint_of


def pay_an_old_address(shop, **terms):
    old = shop.invoice(expires_in=60)
    shop.wait(minutes=5)
    shop.poll()
    return old, shop.invoice(**terms), shop.pay(old)


def test_a_moved_output_pays_the_new_invoice_and_stays_moved(shop, desk):
    old, new, tx = pay_an_old_address(shop)
    shop.mine(2)
    observations = list(Observation.objects.values())
    correction = desk.correct("move", new, tx)
    shop.mine()
    shop.rescan(0)
    assert (shop.status(new), shop.totals(new)) == ("paid", {"confirmed": 100_000})
    assert (shop.status(old), shop.totals(old), shop.cases(old)) == (
        "expired",
        {"due": 100_000},
        [],
    )
    assert list(Observation.objects.values()) == observations
    assert shop.output(tx).original_invoice_id == old.id
    cause = new.transitions.values_list("actor", "actor_name", "cause_id").get(to_status="paid")
    assert cause == ("operator", "first", str(correction.pk))
    assert (correction.permission, correction.source_id) == ("payments.move_correction", old.id)
    assert [correction.before[new.id]["status"], correction.after[new.id]["status"]] == [
        "pending",
        "paid",
    ]
    assert desk.statement(old) == [("receipt", 100_000), ("transfer", -100_000)]
    assert desk.statement(new) == [("transfer", 100_000)]


def test_moved_money_is_judged_by_the_targets_confirmation_rule(shop, desk):
    _, new, tx = pay_an_old_address(shop, confirmations=5)
    shop.mine(4)
    desk.correct("move", new, tx)
    assert shop.why(new) == "100,000 sat arrived on time and has 4 of 5 confirmations."
    shop.mine()
    assert shop.status(new) == "paid"


def test_a_fee_bump_follows_a_moved_output_and_an_undo_brings_both_back(shop, desk):
    old, new, tx = pay_an_old_address(shop)
    correction = desk.correct("move", new, tx)
    bump = shop.bump(tx)
    assert shop.statuses(new) == ["pending", "processing"]
    assert shop.totals(old) == {"due": 100_000}
    desk.undo(correction)
    assert {shop.output(each).invoice_id for each in (tx, bump)} == {old.id}
    assert (shop.status(new), shop.cases(old)) == ("pending", ["late"])


def test_a_moved_token_payment_bumped_to_the_full_sum_counts_only_for_the_token(shop, desk):
    old, new = shop.invoices(2)
    token = shop.pay(old, 1_000)
    desk.correct("move", new, token)
    bump = shop.bump(token, [(str(old.address), 100_000)])
    shop.mine(2)
    assert (shop.status(new), shop.cases(new)) == ("pending", ["late"])
    assert "99,000 sat has not been accepted" in shop.why(new)
    desk.correct("accept", tx=bump)
    assert (shop.status(new), shop.cases(new), shop.status(old)) == ("paid", [], "pending")


def test_an_earlier_version_that_wins_does_not_return_to_the_old_invoice(shop, desk):
    old, new = shop.invoices(2)
    original = shop.pay(old)
    desk.correct("move", new, shop.bump(original))
    shop.mine_only(original)
    shop.mine()
    assert shop.totals(old) == {"due": 100_000}
    assert (shop.totals(new), shop.cases(new)) == ({"confirmed": 100_000}, ["late"])


def test_moving_one_of_two_replacements_leaves_the_other_on_time(shop, desk):
    old, new = shop.invoice(expires_in=60), shop.invoice(expires_in=3600)
    original = shop.pay(old, 150_000)
    shop.wait(minutes=5)
    split = shop.bump(original, [(str(old.address), 50_000), (str(old.address), 100_000)])
    desk.correct("move", new, split)
    shop.mine(2)
    assert (shop.status(old), shop.totals(new)["confirmed"]) == ("paid", 50_000)


def test_detaching_reverses_and_assigning_pays_another(shop, desk):
    first, tx = shop.paid_invoice()
    desk.correct("detach", tx=tx)
    assert (shop.status(first), shop.cases(first)) == ("reversed", ["reversed"])
    assert "was detached" in str(desk.case(outpoint_of(tx), "unassigned").why)
    second = shop.invoice()
    desk.correct("assign", second, tx)
    assert shop.status(second) == "paid"
    assert not Case.objects.filter(kind="unassigned", closed_at=None)


def test_money_sent_to_an_address_that_was_never_issued_can_be_assigned(shop, desk):
    invoice = shop.invoice()
    tx = shop.send(shop.chain.spend([shop.chain.coin()], [(shop.address(7), 100_000)]))
    correction = desk.correct("assign", invoice, tx)
    shop.bump(tx)
    shop.mine(2)
    assert shop.status(invoice) == "paid"
    desk.undo(correction)
    assert shop.status(invoice) == "reversed"
    assert Case.objects.filter(kind="unassigned", closed_at=None).count() == 1


def test_moves_are_undone_last_first(shop, desk):
    first, tx = shop.paid_invoice()
    second, third = shop.invoices(2)
    there, further = desk.correct("move", second, tx), desk.correct("move", third, tx)
    with pytest.raises(Refused, match="moved again"):
        desk.undo(there)
    undoing = desk.undo(further)
    desk.undo(there)
    assert [shop.status(each) for each in (first, second, third)] == ["paid", *["reversed"] * 2]
    assert shop.told(first).count("invoice.paid") == 1
    for spent in (there, undoing):
        with pytest.raises(Refused, match="not in force"):
            desk.undo(spent)


def test_moves_that_make_no_sense_are_refused(shop, desk):
    invoice, other, canceled = shop.invoices(3)
    desk.correct("cancel", canceled)
    replaced = shop.pay(invoice)
    live = shop.bump(replaced)
    before = shop.everything()
    for kind, target, tx, cause in [
        ("move", invoice, live, "already belongs"),
        ("move", canceled, live, "is canceled"),
        ("move", other, replaced, "holds no money"),
        ("assign", other, live, "changed hands"),
    ]:
        with pytest.raises(Refused, match=cause):
            desk.correct(kind, target, tx)
    assert shop.everything() == before


def test_postgresql_refuses_a_move_without_a_correction(shop, sql):
    invoice, other = shop.invoices(2)
    shop.pay(invoice)
    for target in (other.id, None):
        with pytest.raises(psycopg.IntegrityError, match="only by a correction"):
            sql.owner.execute("UPDATE payment_outputs SET invoice_id = %s", [target])
