"""`createinvoice` and `showinvoice` as a shop's script runs them."""

import io
from datetime import datetime, timedelta

import orjson
import pytest
from django.core.management import call_command

from payments.models import Invoice
from payments.refusals import Refused
from tests.console.processes import refusal

GOOD = b'{"amount": 1000}\n'


def printed(result):
    assert result.returncode == 0, result.stderr
    return [orjson.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture
def batch(monkeypatch):
    """Runs in this process, which saves a second for each of many refusals."""

    def run(data, *arguments):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        call_command("createinvoice", "--batch", *arguments)

    return run


def test_an_invoice_is_printed_in_utf8_whatever_the_locale(shop, command):
    arguments = ("createinvoice", "--amount", "1000", "--order-id", "Заказ 7")
    [created] = printed(command(*arguments, env={"PYTHONIOENCODING": "ascii"}))
    assert created["order_id"] == "Заказ 7"


def test_an_invoice_is_created_paid_and_shown_with_its_history(shop, command):
    [created] = printed(command("createinvoice", "--amount", "30,000", "--order-id", " Заказ 7 "))
    expected = {"amount": 30_000, "order_id": "Заказ 7", "status": "pending", "due": 30_000}
    assert created.items() >= {**expected, "address": shop.address(0)}.items()
    created_at = datetime.fromisoformat(created["transitions"][0]["occurred_at"])
    assert datetime.fromisoformat(created["expires_at"]) - created_at == timedelta(minutes=15)

    tx, other = shop.pay_address(created["address"], 30_000), shop.invoice()
    shop.mine()
    first, shown = printed(command("showinvoice", other.id, f" {created['id'].upper()}\r"))
    assert first["id"] == other.id
    assert shown["explanation"] == "30,000 sat arrived on time and has 1 of 2 confirmations."
    [output] = shown["outputs"]
    assert (output["txid"], output["confirmations"]) == (tx.txid, 1)
    assert [each["state"] for each in output["observations"]] == ["mempool", "confirmed"]
    assert [each["to_status"] for each in shown["transitions"]] == ["pending", "processing"]


def test_every_term_can_be_set(shop, command):
    terms = "--amount 546 --expires-in 1 --confirmations 0 --tolerance 545"
    [created] = printed(command("createinvoice", *terms.split()))
    invoice = Invoice.objects.get(id=created["id"])
    assert (invoice.amount, invoice.required_confirmations, invoice.tolerance) == (546, 0, 545)
    assert invoice.expires_at - invoice.status_since == timedelta(seconds=1)


@pytest.mark.parametrize("typed", ["inv_none", "", "inv_\udcff", "счёт"])
def test_an_unknown_id_is_refused(db, typed):
    with pytest.raises(Refused, match="There is no invoice"):
        call_command("showinvoice", typed)


def test_one_unknown_id_shows_no_invoice(shop, command):
    assert "'inv_none'" in refusal(command("showinvoice", shop.invoice().id, "inv_none"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "amount is missing"),
        ("--amount 545", "at least 546"),
        ("--amount 2100000000000001", "at most 2,100,000,000,000,000"),
        ("--amount 0.001", "whole number"),
        ("--amount 30.000", "whole number"),
        ("--amount 1e5", "whole number"),
        ("--amount -5", "whole number"),
        ("--amount 1000 --tolerance 1000", "less than the amount"),
        ("--amount 1000 --expires-in 0", "at least 1"),
        ("--amount 1000 --confirmations 1001", "at most 1,000"),
        (f"--amount 1000 --order-id {'x' * 201}", "at most 200"),
        ("--amount 1000 --order-id caf\udce9", "order_id"),
        ("--amount 1000 --batch", "Leave out the other options"),
    ],
    ids=lambda text: ascii(text[-24:]),
)
def test_bad_terms_are_refused(db, arguments, cause):
    with pytest.raises(Refused, match=cause):
        call_command("createinvoice", *arguments.split())
    assert not Invoice.objects.exists()


@pytest.mark.parametrize("typed", ["30000", " 30 000 ", "30\u202f000", "30_000", "+30,000"])
def test_an_amount_is_read_as_people_type_it(shop, typed):
    call_command("createinvoice", "--amount", typed)
    assert Invoice.objects.get().amount == 30_000


def test_a_batch_saved_on_windows_is_created_in_order(shop, command):
    lines = '\ufeff{"amount": 1000}\r\n\r\n {"amount": 2000, "order_id": "Б"} \r\n{"amount": 3000}'
    created = printed(command("createinvoice", "--batch", input=lines))
    assert [(each["amount"], each["order_id"], each["address"]) for each in created] == [
        (1_000, None, shop.address(0)),
        (2_000, "Б", shop.address(1)),
        (3_000, None, shop.address(2)),
    ]


def test_an_empty_batch_prints_nothing(shop, batch, capsys):
    batch(b"\n")
    assert (capsys.readouterr().out, Invoice.objects.count()) == ("", 0)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"amount": 545}', "Line 2: amount must be at least 546"),
        (b'{"amount": 1000.0}', "Line 2: amount must be a whole number"),
        (b'{"amount": true}', "Line 2: amount must be a whole number"),
        (b'{"amout": 1000}', "Line 2: 'amout' is not a field"),
        (b'{"amount": 1000, "order_id": "a\\u0000"}', "Line 2: order_id"),
        (b'{"amount": 1000', "Line 2: .* Write a JSON object"),
        (b"[1000]", "Line 2: .* Write a JSON object"),
        (b" " * 70_000, "Line 2: It is over 65,536 characters"),
        (b'{"amount": 1000, "order_id": "caf\xe9"}', "not UTF-8"),
    ],
    ids=lambda text: ascii(text[-24:]),
)
def test_one_bad_line_refuses_the_whole_batch(db, batch, line, cause):
    with pytest.raises(Refused, match=f"{cause}.* No invoice was created"):
        batch(GOOD + line + b"\n" + GOOD)
    assert not Invoice.objects.exists()


def test_a_batch_has_a_limit(db, batch, monkeypatch):
    monkeypatch.setattr("console.management.commands.createinvoice.MOST_LINES", 3)
    with pytest.raises(Refused, match="at most 3 lines"):
        batch(GOOD * 4)


def test_a_batch_that_fails_in_its_second_slice_creates_nothing(shop, batch, sql, monkeypatch):
    monkeypatch.setattr("ledger.invoices.SLICE", 2)
    shop.poll()
    before = shop.everything()
    sql.owner.execute("ALTER TABLE invoices ADD CONSTRAINT unlucky CHECK (amount <> 1313)")
    try:
        with pytest.raises(Exception, match="unlucky"):
            batch(GOOD * 2 + b'{"amount": 1313}')
    finally:
        sql.owner.execute("ALTER TABLE invoices DROP CONSTRAINT unlucky")
    assert shop.everything() == before


def test_first_invoices_made_at_once_get_an_address_each(shop, command):
    processes = [command.start("createinvoice", "--amount", 1_000) for _ in range(3)]
    addresses = {orjson.loads(process.communicate()[0])["address"] for process in processes}
    assert addresses == {shop.address(index) for index in range(3)}
