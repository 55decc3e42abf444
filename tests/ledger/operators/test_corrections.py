"""Corrections to an invoice's terms, and what holds for every correction."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import Group
from django.core.exceptions import PermissionDenied
from django.utils import timezone

from ledger.operators import corrections
from ledger.operators.operations import Changed, glance
from payments.models import Correction
from payments.refusals import Refused


def pay_late(shop, sats=100_000):
    invoice = shop.invoice()
    shop.wait(minutes=20)
    shop.poll()
    tx = shop.pay(invoice, sats)
    shop.mine(2)
    return invoice, tx


def test_accepting_a_late_payment_pays_and_undoing_that_reverses(shop, desk):
    invoice, tx = pay_late(shop)
    correction = desk.correct("accept", tx=tx)
    assert (shop.status(invoice), shop.cases(invoice)) == ("paid", [])
    with pytest.raises(Refused, match="already counts"):
        desk.correct("accept", tx=tx)
    desk.undo(correction)
    assert shop.statuses(invoice) == ["pending", "expired", "paid", "reversed"]


def test_a_waiver_shows_as_waived_and_a_double_spend_still_reverses(shop, desk):
    invoice = shop.invoice()
    tx = shop.pay(invoice, 98_000)
    shop.mine(2)
    with pytest.raises(Refused, match="Only 2,000 sat is missing"):
        desk.correct("waive", invoice, amount=2_001)
    desk.correct("waive", invoice, amount=2_000)
    shop.mine()
    assert shop.status(invoice) == "paid"
    assert shop.totals(invoice) == {"confirmed": 98_000, "waived": 2_000}
    shop.reorg(3, [shop.chain.spend(tx.coins, [])])
    assert shop.status(invoice) == "reversed"


def test_the_whole_amount_can_be_waived_and_none_of_it_is_received(shop, desk):
    invoice = shop.invoice()
    desk.correct("waive", invoice, amount=100_000)
    assert (shop.status(invoice), shop.totals(invoice)) == ("paid", {"waived": 100_000})
    assert desk.statement(invoice) == []


def test_an_extended_invoice_is_pending_until_its_new_deadline(shop, desk):
    invoice, _ = pay_late(shop, 60_000)
    with pytest.raises(Refused, match="not after the present deadline"):
        desk.correct("extend", invoice, deadline=invoice.expires_at)
    deadline = timezone.now() + timedelta(hours=1)
    assert desk.correct("extend", invoice, deadline=deadline).worth == 100_000
    assert (shop.status(invoice), shop.cases(invoice)) == ("pending", [])
    assert shop.show(invoice)["expires_at"] == deadline
    assert shop.events(invoice)[-1]["data"]["expires_at"] == deadline.isoformat()
    shop.wait(hours=2)
    shop.poll()
    assert (shop.status(invoice), shop.cases(invoice)) == ("expired", ["underpaid"])


def test_previews_leave_no_gap_in_the_numbers_of_corrections(shop, desk):
    first, second = (desk.correct("cancel", invoice) for invoice in shop.invoices(2))
    assert second.pk == first.pk + 1


def test_a_canceled_invoice_stays_so_until_that_is_undone(shop, desk):
    invoice = shop.invoice()
    correction = desk.correct("cancel", invoice)
    shop.wait(seconds=5)
    shop.pay(invoice)
    shop.mine(2)
    assert (shop.status(invoice), shop.cases(invoice)) == ("canceled", ["late"])
    desk.undo(correction)
    assert (shop.status(invoice), shop.cases(invoice)) == ("paid", [])
    with pytest.raises(Refused, match="Only one that lacks its money"):
        desk.correct("cancel", invoice)


def test_a_payment_that_crossed_with_the_cancellation_opens_a_case(shop, desk):
    invoice = shop.invoice()
    shop.chain.pay(str(invoice.address), 100_000)
    for _ in range(2):
        corrections.cancel_for_shop(invoice.id, key_name="till", reason="The basket changed.")
    shop.poll()
    assert (shop.status(invoice), shop.cases(invoice)) == ("canceled", ["late"])
    assert Correction.objects.get().author_name == "till"


def test_a_review_keeps_a_reversed_invoice_from_being_restored(shop, desk):
    invoice, _ = shop.paid_invoice()
    review = desk.correct("review", invoice)
    assert shop.status(invoice) == "paid"
    shop.reorg(2)
    shop.mine(2)
    assert (shop.status(invoice), shop.cases(invoice), shop.faults()) == (
        "reversed",
        ["manual"],
        [],
    )
    desk.undo(review)
    assert shop.told(invoice)[-1] == "invoice.restored"


def test_a_review_keeps_an_invoice_from_becoming_paid_until_it_is_released(shop, desk):
    invoice = shop.invoice()
    review = desk.correct("review", invoice)
    shop.pay(invoice)
    shop.mine(2)
    assert (shop.status(invoice), shop.cases(invoice)) == ("processing", ["manual"])
    with pytest.raises(Refused, match="Release it"):
        desk.close(invoice, "manual")
    desk.undo(review)
    assert (shop.status(invoice), shop.cases(invoice)) == ("paid", [])


def test_a_preview_says_what_will_happen_and_leaves_nothing(shop, desk):
    old, tx = shop.paid_invoice()
    new = shop.invoice()
    before = shop.everything()
    effect = corrections.preview(desk.first, desk.draft("move", new, tx)).effect
    assert shop.everything() == before
    assert not Correction.objects.exists()
    assert sorted(effect.told) == sorted(
        [("invoice.reversed", old.id), ("case.opened", old.id), ("invoice.paid", new.id)]
    )
    assert desk.correct("move", new, tx).after == effect.after


def test_a_form_sent_twice_applies_once_and_is_refused_with_other_values(shop, desk):
    invoice = shop.invoice()
    seen, key = glance(invoice.id), desk.draft("waive").request_key
    for _ in range(2):
        draft = desk.draft("waive", invoice, amount=1_000, request_key=key)
        corrections.propose(desk.first, draft, seen=seen)
    with pytest.raises(Refused, match="already sent"):
        desk.correct("waive", invoice, amount=2_000, request_key=key)
    assert shop.totals(invoice)["waived"] == 1_000


def test_a_new_payment_outdates_a_form_and_a_new_confirmation_does_not(shop, desk):
    invoice = shop.invoice()
    seen = glance(invoice.id)
    shop.pay(invoice, 50_000)
    with pytest.raises(Changed):
        corrections.propose(desk.first, desk.draft("waive", invoice, amount=1_000), seen=seen)
    seen = glance(invoice.id)
    shop.mine(2)
    corrections.propose(desk.first, desk.draft("waive", invoice, amount=1_000), seen=seen)
    assert shop.totals(invoice)["waived"] == 1_000


def test_each_kind_needs_its_own_permission_and_a_reason(shop, desk):
    invoice = shop.invoice()
    for reason in ("", " \n", "x" * 2_001, "a\0", "\udcff"):
        with pytest.raises(Refused, match="reason is needed"):
            desk.correct("cancel", invoice, reason=reason)
    desk.first = desk.operator("third")
    rights = Group.objects.get(name="Operator").permissions.exclude(codename="cancel_correction")
    desk.first.groups.clear()
    desk.first.user_permissions.set(rights)
    with pytest.raises(PermissionDenied):
        desk.correct("cancel", invoice)
    assert desk.correct("review", invoice).permission == "payments.review_correction"
