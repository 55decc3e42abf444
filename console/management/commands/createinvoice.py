import io
import sys
from collections.abc import Iterator
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import Any

import orjson
from django.core.management.base import BaseCommand, CommandParser
from django.db import transaction

from console.typed import whole_number
from ledger import creation
from ledger.invoices import Asker
from ledger.requests import AnyRequest, InvoiceRequest, read_request
from payments.models import Actor
from payments.refusals import Refused

MOST_LINES = 1_000_000
MOST_LINE_CHARACTERS = 65_536

NUMBERS = ("amount", "expires_in", "confirmations", "tolerance")
TEXTS = ("order_id", "description", "price", "price_currency", "rate")


class Command(BaseCommand):
    help = "Creates a Bitcoin invoice, and prints it as one line of JSON."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--amount", metavar="SATS", help="The price, in satoshis.")
        parser.add_argument("--price", metavar="DECIMAL", help="In place of --amount.")
        parser.add_argument("--price-currency", metavar="CODE", help="The price's currency.")
        parser.add_argument("--rate", metavar="DECIMAL", help="The price of 1 BTC in it.")
        parser.add_argument("--description", metavar="TEXT", help="What the invoice is for.")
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
        fields = read_options(options)
        if batch and fields:
            raise Refused("--batch takes its terms from each line. Leave out the other options.")
        requests = read_batch() if batch else [InvoiceRequest.read(fields)]
        asker = Asker(Actor.SYSTEM, "createinvoice")
        asks = [creation.Ask(request, asker) for request in requests]
        creation.prepare(asks)
        # Nothing is printed before the commit, and a large batch would not fit in memory.
        with SpooledTemporaryFile(2**20) as lines:
            with transaction.atomic():
                for created in creation.write(asks):
                    if isinstance(created, Refused):
                        raise Refused(f"{created} No invoice was created.")
                    lines.write(orjson.dumps(created.document, option=orjson.OPT_APPEND_NEWLINE))
            lines.seek(0)
            while page := lines.readlines(2**20):
                self.stdout.write(b"".join(page).decode())


def read_options(options: dict[str, Any]) -> dict[str, object]:
    typed: dict[str, object] = {name: options[name] for name in TEXTS}
    for name in NUMBERS:
        typed[name] = whole_number(f"--{name.replace('_', '-')}", options[name])
    return {name: value for name, value in typed.items() if value is not None}


def read_batch() -> Iterator[AnyRequest]:
    # Bytes that are not UTF-8 are carried along, to be refused with their line's number.
    text = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="surrogateescape")
    lines = iter(partial(text.readline, MOST_LINE_CHARACTERS + 1), "")
    for number, line in enumerate(lines, 1):
        try:
            if number > MOST_LINES:
                raise Refused(f"A batch has at most {MOST_LINES:,} lines. Split it.")
            if len(line) > MOST_LINE_CHARACTERS:
                raise Refused(
                    f"It is over {MOST_LINE_CHARACTERS:,} characters. Give each invoice a line."
                )
            if body := line.strip():
                yield read_request(body.encode(errors="surrogateescape"))
        except Refused as refusal:
            raise Refused(f"Line {number}: {refusal} No invoice was created.") from None
