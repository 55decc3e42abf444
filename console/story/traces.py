"""Which of the rarer things have happened to an invoice. Its page asks only about those."""

from typing import NamedTuple

from django.db import connection

from payments.models import Invoice

# Each may be true for nothing, at the price of a query. None may be false when there is a row.
ASK = """
    SELECT EXISTS (SELECT FROM corrections WHERE %(id)s IN (invoice_id, source_id))
            OR EXISTS (SELECT FROM placements WHERE %(id)s IN (from_invoice_id, to_invoice_id)),
        EXISTS (SELECT FROM refunds WHERE invoice_id = %(id)s),
        EXISTS (SELECT FROM cases WHERE invoice_id = %(id)s),
        EXISTS (SELECT FROM notes WHERE invoice_id = %(id)s),
        EXISTS (SELECT FROM invoices WHERE order_id = %(order_id)s AND id <> %(id)s),
        EXISTS (SELECT FROM rebuilds),
        EXISTS (SELECT FROM outbox_events AS event WHERE invoice_id = %(id)s AND NOT EXISTS (
            SELECT FROM deliveries WHERE event_id = event.id AND state = 'delivered')),
        (SELECT count(*) <> %(revision)s FROM payment_status_transitions
         WHERE payment_id = %(id)s AND created_at BETWEEN %(created_at)s AND %(transitioned_at)s)
"""
GIVEN = ("id", "order_id", "revision", "created_at", "transitioned_at")


class Traces(NamedTuple):
    corrections: bool
    refunds: bool
    cases: bool
    notes: bool
    siblings: bool
    rebuilds: bool
    undelivered_events: bool
    # One is dated before the first or after the last: it waited for a lock, or the clock was set.
    stray_transitions: bool

    @classmethod
    def of(cls, invoice: Invoice) -> "Traces":
        with connection.cursor() as cursor:
            cursor.execute(ASK, {name: getattr(invoice, name) for name in GIVEN})
            return cls(*cursor.fetchone())
