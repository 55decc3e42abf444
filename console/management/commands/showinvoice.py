from typing import Any

import orjson
from django.core.management.base import BaseCommand, CommandParser

from ledger.documents import invoices_with_history
from payments.models import Invoice
from payments.refusals import Refused

PAGE = 2_000


class Command(BaseCommand):
    help = "Prints each invoice, with its history, as one line of JSON."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("ids", nargs="+", metavar="ID")

    def handle(self, *args: Any, ids: list[str], **options: Any) -> None:
        ids = [typed.strip().lower() for typed in ids]
        possible = [invoice_id for invoice_id in ids if invoice_id.isascii()]
        found = set(Invoice.objects.filter(id__in=possible).values_list("id", flat=True))
        for invoice_id in ids:
            if invoice_id not in found:
                raise Refused(f"There is no invoice {invoice_id[:60]!r}. Check its id, inv_….")
        for start in range(0, len(ids), PAGE):
            page = ids[start : start + PAGE]
            documents = invoices_with_history(page)
            self.stdout.write(b"\n".join(orjson.dumps(documents[each]) for each in page).decode())
