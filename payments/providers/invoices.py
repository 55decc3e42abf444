"""Finds, creates and settles providers' invoices, for events and registrations alike."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from payments import locks, statement
from payments.decisions import Decisions
from payments.ids import new_id
from payments.models import Invoice, LineKind
from payments.providers.verdicts import judge
from payments.settle import settle
from payments.verdicts import Cause, Settlement, Totals

LOCK = """
    SELECT * FROM invoices WHERE rail = %s AND provider_id = ANY(%s) ORDER BY id FOR NO KEY UPDATE
"""


def lock_or_draft(rail: str, provider_ids: Sequence[str]) -> list[Invoice]:
    """Each payment's invoice, locked; or an unsaved one, which nobody else can create meanwhile."""
    # There is no row to lock before the first event, and twenty may come at once.
    locks.take(locks.PAYMENTS, provider_ids)
    known = {each.provider_id: each for each in Invoice.objects.raw(LOCK, [rail, provider_ids])}
    return [
        known.get(provider_id)
        or Invoice(
            id=new_id("inv"), rail=rail, provider_id=provider_id, registered=False, tolerance=0
        )
        for provider_id in provider_ids
    ]


def learn(invoice: Invoice, terms: Mapping[str, Any]) -> dict[str, Any]:
    """Give the invoice those terms that it lacks, and return them. A term is never changed."""
    learned = {n: v for n, v in terms.items() if v is not None and getattr(invoice, n) is None}
    for name, value in learned.items():
        setattr(invoice, name, value)
    return learned


def creation(invoice: Invoice, cause: Cause) -> Settlement:
    """Every invoice's history begins with `pending`, whichever event came first."""
    return Settlement(invoice, judge(invoice, [], Decisions()), cause, {})


def update(settlements: Sequence[Settlement]) -> None:
    """Settle the invoices, and enter in the statement whatever money that moves."""
    before = [Totals.stored_in(settlement.invoice) for settlement in settlements]
    settle(settlements)
    statement.enter(chain.from_iterable(map(_movements, settlements, before)))


def _movements(settlement: Settlement, before: Totals) -> Iterator[statement.Line]:
    invoice, after = settlement.invoice, settlement.verdict.totals
    received, returned = after.confirmed - before.confirmed, after.refunded - before.refunded
    movements = {
        LineKind.RECEIPT if received > 0 else LineKind.REVERSAL: received,
        LineKind.REFUND if returned > 0 else LineKind.REFUND_REVERSAL: -returned,
    }
    reference = settlement.cause.external_event_id or invoice.provider_id
    for kind, amount in movements.items():
        yield statement.Line(kind, invoice.id, invoice.currency or "", amount, reference)
