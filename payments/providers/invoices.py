"""Finds, creates and settles providers' invoices, for events and registrations alike."""

from collections.abc import Mapping
from typing import Any
from zlib import crc32

from django.db import connection

from payments import statement
from payments.decisions import Decisions
from payments.ids import new_id
from payments.models import Invoice, LineKind
from payments.providers.verdicts import judge
from payments.settle import settle
from payments.verdicts import Cause, Settlement, Totals, Verdict

LOCK_CLASS = int.from_bytes(b"prov")
LOCK = "SELECT * FROM invoices WHERE rail = %s AND provider_id = %s FOR NO KEY UPDATE"


def lock_or_draft(rail: str, provider_id: str) -> Invoice:
    """The payment's invoice, locked; or an unsaved one, which nobody else can create meanwhile."""
    with connection.cursor() as cursor:
        # There is no row to lock before the first event, and twenty may come at once.
        key = crc32(provider_id.encode()) >> 1
        cursor.execute("SELECT pg_advisory_xact_lock(%s, %s)", [LOCK_CLASS, key])
    for invoice in Invoice.objects.raw(LOCK, [rail, provider_id]):
        return invoice
    return Invoice(
        id=new_id("inv"),
        rail=rail,
        provider_id=provider_id,
        registered=False,
        tolerance=0,
    )


def learn(invoice: Invoice, terms: Mapping[str, Any]) -> dict[str, Any]:
    """Give the invoice those terms that it lacks, and return them. A term is never changed."""
    learned = {n: v for n, v in terms.items() if v is not None and getattr(invoice, n) is None}
    for name, value in learned.items():
        setattr(invoice, name, value)
    return learned


def create(invoice: Invoice, cause: Cause) -> None:
    """Every invoice's history begins with `pending`, whichever event came first."""
    settle([Settlement(invoice, judge(invoice, [], Decisions()), cause, {})])


def update(invoice: Invoice, verdict: Verdict, cause: Cause, learned: Mapping[str, Any]) -> None:
    """Settle the invoice, and enter in the statement whatever money that moves."""
    before, after = Totals.stored_in(invoice), verdict.totals
    settle([Settlement(invoice, verdict, cause, {}, learned)])
    received, returned = after.confirmed - before.confirmed, after.refunded - before.refunded
    movements = {
        LineKind.RECEIPT if received > 0 else LineKind.REVERSAL: received,
        LineKind.REFUND if returned > 0 else LineKind.REFUND_REVERSAL: -returned,
    }
    reference = cause.external_event_id or invoice.provider_id
    statement.enter(
        statement.Line(kind, invoice.id, invoice.currency or "", amount, reference)
        for kind, amount in movements.items()
    )
