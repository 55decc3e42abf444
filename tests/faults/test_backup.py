"""`backup` and `restore`, and all that an old backup does not know."""

import getpass
import stat
import tempfile
from datetime import timedelta
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import IntegrityError, ProgrammingError, connection
from django.db.models import F
from django.urls import reverse
from prometheus_client import generate_latest

from console.database.cluster import TEMPORARY_FOLDER, Cluster
from console.management.commands.restore import guard_in_place
from console.monitoring.doctor import examine_installation
from console.monitoring.metrics import Metrics
from ledger import restores
from ledger.models import Address, Block, Checkpoint, Output, Restore, Series
from ledger.regtest.chain import descriptor
from payments.models import Case, Invoice, Refund, Transition
from payments.refusals import Refused
from tests.desk import CUSTOMER, Desk
from tests.faults.servers import PASSWORD, looking_at, urls_of

RIGHTS = """
    SELECT relname, has_table_privilege(oid, 'INSERT'), has_table_privilege(oid, 'UPDATE'),
           ARRAY(SELECT tgname::text FROM pg_trigger
                 WHERE tgrelid = pg_class.oid AND NOT tgisinternal ORDER BY 1)
    FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p')
    UNION ALL
    SELECT proname, has_function_privilege('public', oid, 'EXECUTE'), prosecdef, proconfig
    FROM pg_proc WHERE pronamespace = 'public'::regnamespace
"""


def succeed(result):
    assert result.returncode == 0, result.stderr
    return result.stdout


def rights():
    with connection.cursor() as cursor:
        cursor.execute(RIGHTS)
        return {name: rest for name, *rest in cursor}


def test_a_buyer_who_pays_a_forgotten_invoice_never_pays_a_new_one(shop, command):
    known = shop.invoice()
    call_command("backup", command.cwd / "shop.backup")
    forgotten = shop.invoices(1_200)
    shop.pay(known)
    early = shop.pay(forgotten[-1])  # Beyond the look-ahead that the backup has.
    shop.mine(2)

    with tempfile.TemporaryDirectory(dir=TEMPORARY_FOLDER) as home, Cluster(Path(home)):
        env = {"SATDESK_HOME": home}
        succeed(command("restore", "shop.backup", "--skip-addresses", "1,500", env=env))
        with looking_at(env):
            with pytest.raises(Refused, match="has not caught up with the node"):
                shop.invoice()
            shop.restart_poller()
            shop.poll()
            new = shop.invoice()
            late = shop.pay(forgotten[0])
            shop.mine(2)
            assert new.address.index == 1_501
            assert (shop.status(known), shop.status(new)) == ("paid", "pending")
            assert shop.output(early).invoice_id is shop.output(late).invoice_id is None
            assert Case.objects.filter(kind="unassigned").count() == 2
            again = shop.invoice()
            Desk(shop).correct("assign", again, early)
            assert shop.status(again) == "paid"
            assert shop.faults() == []
    shop.restart_poller()
    shop.poll()


def test_ones_own_server_gets_back_every_row_guard_and_right(shop, command, new_server):
    shop.paid_invoice()
    before, rights_before, server = shop.everything(), rights(), new_server()
    said = succeed(command("backup", "shop.backup", env=urls_of(server.port)))
    assert stat.S_IMODE((command.cwd / "shop.backup").stat().st_mode) == 0o600
    server.ask("CREATE DATABASE restored OWNER satdesk_owner")
    env = urls_of(server.port, database="restored")
    said += succeed(command("restore", "shop.backup", "--skip-addresses", "0", env=env))
    assert PASSWORD not in said
    with looking_at(env):
        after = shop.everything()
        assert after["Invoice"][0].pop("event_count") > before["Invoice"][0].pop("event_count")
        assert (after, rights()) == (before, rights_before)
        assert Restore.objects.get().restored_by == getpass.getuser()
        with pytest.raises(ProgrammingError, match="permission denied"):
            Transition.objects.update(actor_name="nobody")


def refused(*arguments):
    with pytest.raises(Refused) as refusal:
        call_command(*arguments)
    return str(refusal.value)


def test_nothing_is_overwritten_and_a_bad_backup_leaves_nothing(shop, tmp_path, new_database):
    shop.paid_invoice()
    before, file = shop.everything(), tmp_path / "shop.backup"
    call_command("backup", file)
    whole, restore = file.read_bytes(), ("restore", file, "--skip-addresses", "10")
    assert "replaces nothing" in refused("backup", file)
    assert "No such file" in refused("backup", tmp_path / "nowhere" / file.name)
    assert "destroys nothing" in refused(*restore)
    assert (file.read_bytes(), shop.everything()) == (whole, before)

    with looking_at(new_database()):
        assert "no Satdesk tables" in refused("backup", tmp_path / "empty.backup")
        assert "Give --skip-addresses" in refused("restore", file)
        for damaged, cause in [
            (b"hello", "not a backup"),
            (whole[:-9_000], "Nothing was restored"),
        ]:
            file.write_bytes(damaged)
            assert cause in refused(*restore)
        assert connection.introspection.table_names() == []
    assert [path.name for path in tmp_path.iterdir() if path.is_file()] == [file.name]


def test_refunds_wait_until_an_operator_has_reconciled_them(shop, desk, staff):
    invoice, _ = shop.paid_invoice()
    sent, unsent = desk.refund(invoice, 10_000), desk.refund(invoice, 20_000)
    tx = shop.chain.pay(sent.destination, sent.amount)
    logged_in_before = staff.client("Auditor")
    guard_in_place(0)
    page, refund_page = reverse("admin:restores"), reverse("admin:refund", args=[unsent.pk])
    assert logged_in_before.get(page).status_code == 302
    operator = staff.client("Operator")
    with pytest.raises(Refused, match="must first reconcile"):
        desk.refund(invoice, 30_000)
    assert operator.get(reverse("admin:new_refund"), {"invoice": invoice.id}).url == page
    shown = operator.get(refund_page).text
    assert (page in shown, "bitcoin:" in shown) == (True, False)
    assert refund_page in operator.get(page).text
    assert page in operator.get(reverse("admin:index")).text
    assert any(page in finding.text for finding in examine_installation())
    assert b"satdesk_unreconciled_restores 1" in generate_latest(Metrics())
    desk.record(sent, tx.txid)

    form = {"restore": Restore.objects.get().pk, "reason": "One was sent.", "checked": "on"}
    assert staff.client("Support").post(page, form).status_code == 403
    for lacking in ("reason", "checked"):
        assert operator.post(page, form | {lacking: ""}).status_code == 200
    assert "bitcoin:" not in operator.get(refund_page).text
    assert "One was sent." in operator.post(page, form, follow=True).text
    assert page not in operator.get(reverse("admin:index")).text
    assert "bitcoin:" in operator.get(refund_page).text
    desk.refund(invoice, 30_000)
    with pytest.raises(IntegrityError, match="never change"):
        Restore.objects.update(reconciled_by="somebody else")

    guard_in_place(0)
    staff.client("Operator").post(page, form)  # The old form does not speak for this restore.
    with pytest.raises(Refused, match="must first reconcile"):
        desk.refund(invoice, 1_000)


def test_a_refund_that_the_backup_lacks_can_be_recorded_days_later(shop, desk, staff):
    invoice, _ = shop.paid_invoice()
    tx = shop.chain.pay(CUSTOMER, 10_000)
    shop.mine(2)
    Block.objects.update(mined_at=F("mined_at") - timedelta(days=3))
    Checkpoint.objects.update(complete_at=F("complete_at") - timedelta(days=3))
    guard_in_place(0)
    shop.mine()
    restores.reconcile(staff.user("Operator"), Restore.objects.get().pk, "One was sent.")
    refund = desk.refund(invoice, 10_000)
    desk.record(refund, tx.txid)
    shop.poll()
    assert Refund.objects.get().status == "confirmed"


def test_an_events_number_is_above_any_that_the_shop_can_have_had(shop):
    invoice = shop.invoice()
    guard_in_place(0)
    shop.pay(invoice)
    created, processing = (event["sequence"] for event in shop.events(invoice))
    assert (created, processing > 1_000) == (1, True)


def test_a_hold_is_not_the_complete_poll_that_invoices_wait_for(shop):
    shop.invoice()
    call_command("restore", "--in-place", "--skip-addresses", "5")
    shop.node.restart("-blocksonly")
    assert shop.hold() == "blocks_only"
    with pytest.raises(Refused, match="has not caught up"):
        shop.invoice()
    shop.node.restart()
    shop.poll()
    assert [shop.invoice().address.index for _ in range(2)] == [6, 7]


def test_a_payment_beyond_the_skipped_addresses_skips_as_many_again(shop):
    shop.invoice()
    guard_in_place(10)
    shop.pay_address(shop.address(50), 5_000)
    assert shop.invoice().address.index == 61


def test_a_wallet_that_the_backup_lacks_is_skipped_in_and_a_later_one_is_not(shop, settings, staff):
    shop.invoice()
    guard_in_place(2_000)
    shop.poll()
    settings.BITCOIN_DESCRIPTOR = descriptor("since the backup")
    shop.restart_poller()
    shop.poll()
    assert shop.invoice().address.index == 2_000
    first_wallet = Address.objects.filter(series=Series.objects.earliest("id"))
    shop.pay_address(first_wallet.get(index=3_000).address, 5_000)
    assert (Output.objects.count(), Invoice.objects.count()) == (1, 2)
    restores.reconcile(staff.user("Operator"), Restore.objects.get().pk, "None was sent.")
    settings.BITCOIN_DESCRIPTOR = descriptor("since the restore")
    assert shop.invoice().address.index == 0
