import io
import sys
from collections.abc import Iterator
from functools import partial
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from console.printing import print_invoices
from console.typed import whole_number
from ledger.invoices import create_invoices
from ledger.requests import InvoiceRequest
from payments.models import Actor
from payments.refusals import Refused

MOST_LINES = 1_000_000
MOST_LINE_CHARACTERS = 65_536

NUMBERS = ("amount", "expires_in", "confirmations", "tolerance")


class Command(BaseCommand):
    help = "Creates a Bitcoin invoice, and prints it as one line of JSON."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--amount", metavar="SATS", help="The price, in satoshis.")
        parser.add_argument("--order-id", metavar="ID", help="The shop's name for the order.")
        parser.add_argument("--expires-in", metavar="SECONDS", help="Default: 900.")
        parser.add_argument("--confirmations", metavar="N", help="Default: 2, or 6 from 0.1 BTC.")
        parser.add_argument("--tolerance", metavar="SATS", help="How much too little is enough.")
        parser.add_argument(
            "--batch",
            action="store_true",
            help='Read one object a line, such as {"amount": 30000}, and create all or none.',
        )

    def handle(self, *args: Any, batch: bool, **options: Any) -> None:
        typed: dict[str, object] = {
            name: whole_number(f"--{name.replace('_', '-')}", options[name]) for name in NUMBERS
        }
        typed["order_id"] = options["order_id"]
        fields = {name: value for name, value in typed.items() if value is not None}
        if batch and fields:
            raise Refused("--batch takes its terms from each line. Leave out the other options.")
        requests = list(read_batch()) if batch else [InvoiceRequest.read(fields)]
        ids = create_invoices(requests, actor=Actor.SYSTEM, actor_name="createinvoice")
        print_invoices(ids, self.stdout)


def read_batch() -> Iterator[InvoiceRequest]:
    text = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig")
    lines = iter(partial(text.readline, MOST_LINE_CHARACTERS + 1), "")
    try:
        for number, line in enumerate(lines, 1):
            if number > MOST_LINES:
                raise Refused(f"A batch has at most {MOST_LINES:,} lines. Split it.")
            if len(line) > MOST_LINE_CHARACTERS:
                raise Refused(
                    f"It is over {MOST_LINE_CHARACTERS:,} characters. Give each invoice a line."
                )
            if line.strip():
                yield InvoiceRequest.read(line.strip())
    except Refused as refusal:
        raise Refused(f"Line {number}: {refusal} No invoice was created.") from None
    except UnicodeDecodeError:
        raise Refused("The batch is not UTF-8. Save it as UTF-8. No invoice was created.") from None
