import shutil
from pathlib import Path

import pytest

from ledger.models import Observation, Rebuild
from ledger.operators import rebuild
from tests import conftest


def test_a_sound_ledger_with_corrections_and_refunds_is_left_as_it_is(shop, desk, command):
    old, tx = shop.paid_invoice()
    new = shop.invoice(confirmations=1)
    desk.correct("move", new, tx)
    desk.refunded(new, 10_000)
    before = shop.everything()
    assert command("rebuildledger").stderr == "A rebuild would change nothing.\n"
    assert "go together" in command("rebuildledger", "--apply").stderr
    assert rebuild.rebuild("root", "To be sure.") == []
    assert shop.everything() == before
    assert shop.status(old) == "reversed"


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE payment_outputs SET state = 'dropped', block_hash = NULL, block_height = NULL",
        "UPDATE payment_outputs SET invoice_id = NULL, required_confirmations = 9, revision = 7",
        "UPDATE invoices SET confirmed = 1, due = 5",
        "UPDATE invoices SET status = 'expired', previous_status = 'pending', revision = 9",
    ],
)
def test_damaged_columns_are_mended_and_no_history_is_touched(shop, sql, damage):
    shop.paid_invoice()
    before = shop.everything()
    sql.superuser.execute(f"SET session_replication_role = replica; {damage}")
    damaged = shop.everything()
    assert shop.faults()
    differences = rebuild.differences()
    assert shop.everything() == damaged
    assert rebuild.rebuild("root", "A bad restore.") == differences != []
    after = shop.everything()
    for rows in (before, after):
        rows["Output"][0].pop("updated_at")
    assert after == before
    assert Rebuild.objects.values_list("author_name", "reason", "differences").get() == (
        "root",
        "A bad restore.",
        differences,
    )


def test_lines_entered_from_a_damaged_projection_are_balanced(shop, desk, sql):
    invoice = shop.invoice(confirmations=0)
    shop.pay(invoice)
    sql.owner.execute("UPDATE payment_outputs SET state = 'dropped'")
    shop.poll()
    rebuild.rebuild("root", "A stray UPDATE.")
    assert [amount for _, amount in desk.statement(invoice)] == [100_000, 100_000, -100_000]


def test_a_new_rule_takes_effect_only_by_a_rebuild(unaudited_shop, command, tmp_path, monkeypatch):
    shop = unaudited_shop
    invoice = shop.invoice(confirmations=1)
    shop.pay(invoice)
    shop.mine()
    old_rows = list(Observation.objects.order_by("id").values())
    monkeypatch.setattr(conftest, "MANAGE_PY", next_release(tmp_path / "next"))

    refused = command("pollnode", "--once")
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert "built by normalizer 1, and this is normalizer 2" in refused.stderr
    assert "status changes from paid to reversed" in command("rebuildledger").stdout
    assert shop.status(invoice) == "paid"

    assert command("rebuildledger", "--apply", "--reason", "Three at least.").returncode == 0
    *kept, added = Observation.objects.order_by("id").values()
    assert kept == old_rows
    assert (added["source"], added["normalizer_version"]) == ("rebuild", 2)
    assert Rebuild.objects.values_list("old_version", "new_version").get() == (1, 2)
    shop.chain.mine(2)
    assert command("pollnode", "--once").returncode == command("checkledger").returncode == 0
    assert shop.statuses(invoice) == ["pending", "processing", "paid", "reversed", "paid"]


def next_release(folder):
    """A copy of the source in which every output needs at least three confirmations."""
    checkout = Path(conftest.MANAGE_PY).parent
    for package in ("console", "ledger", "payments"):
        shutil.copytree(checkout / package, folder / package)
    rules = folder / "ledger" / "observe.py"
    source = rules.read_text().replace("NORMALIZER_VERSION = 1", "NORMALIZER_VERSION = 2")
    rules.write_text(
        source.replace("if coinbase else required", "if coinbase else max(required, 3)")
    )
    return shutil.copy(checkout / "manage.py", folder)
