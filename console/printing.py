from collections.abc import Sequence

import orjson
from django.core.management.base import OutputWrapper

from ledger.documents import invoices_with_history

PAGE = 2_000


def print_invoices(invoice_ids: Sequence[str], out: OutputWrapper) -> None:
    """One line of JSON for each, in the order given."""
    for start in range(0, len(invoice_ids), PAGE):
        page = invoice_ids[start : start + PAGE]
        documents = invoices_with_history(page)
        out.write(b"\n".join(orjson.dumps(documents[each]) for each in page).decode())
