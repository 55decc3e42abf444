"""`checkledger` finds damage that only someone who switched the guards off could do."""

import pytest
from django.core.management import call_command

from ledger import audit
from ledger.models import Checkpoint
from payments.refusals import Refused

AGREED = "The journals, the projections and the node agree.\n"


def test_an_empty_ledger_and_a_used_one_pass(shop, command):
    assert command("checkledger").stdout == AGREED
    shop.paid_invoice()
    shop.reorg(2)
    result = command("checkledger")
    assert (result.returncode, result.stdout, result.stderr) == (0, AGREED, "")


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("UPDATE invoices SET confirmed = 1", "confirmed is 1, but its money gives 100000"),
        ("UPDATE invoices SET status = 'reversed'", "its history ends as paid"),
        ("UPDATE payment_outputs SET amount_sats = 5", "amount_sats is 5, but its journal"),
        ("UPDATE payment_outputs SET invoice_id = NULL", "invoice_id is None"),
        ("UPDATE payment_outputs SET invoice_id = 'inv_0'", "invoice_id is inv_0"),
        ("DELETE FROM observation_events WHERE revision = 1", "observations are missing"),
        ("DELETE FROM payment_status_transitions WHERE revision = 2", "history is broken"),
        ("DELETE FROM payment_outputs", "its money gives 0"),
        ("UPDATE checkpoint SET height = 130", "above the checkpoint"),
    ],
)
def test_damage_is_named(unaudited_shop, sql, capsys, damage, fault):
    unaudited_shop.paid_invoice()
    sql.superuser.execute(f"SET session_replication_role = replica; {damage}")
    with pytest.raises(Refused, match="The check failed"):
        call_command("checkledger")
    assert fault in capsys.readouterr().out


def test_damage_is_found_at_both_ends_of_every_page(unaudited_shop, sql, monkeypatch):
    ids = sorted(invoice.id for invoice in unaudited_shop.invoices(7))
    monkeypatch.setattr(audit, "PAGE", 3)
    assert list(audit.projection_faults(Checkpoint.objects.get())) == []

    sql.superuser.execute("SET session_replication_role = replica; UPDATE invoices SET waived = 1")

    assert [fault.subject for fault in audit.projection_faults(Checkpoint.objects.get())] == ids


def test_a_block_that_the_node_has_left_fails_the_check_until_the_next_poll(shop, command):
    _, tx = shop.paid_invoice()
    shop.chain.reorg(2)
    before, result = shop.everything(), command("checkledger")
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert result.stdout.startswith(f"Block {shop.output(tx).block_hash} confirms outputs")
    assert shop.everything() == before
    shop.poll()


def test_a_node_that_cannot_be_asked_fails_the_check(unaudited_shop, command):
    unaudited_shop.paid_invoice()
    unaudited_shop.node.kill()
    result = command("checkledger")
    assert result.returncode == 1
    assert "does not answer" in result.stdout
