"""One order can have several invoices. Says which of them paid it."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from django.db.models import Exists, OuterRef, Q, Subquery

from payments import cases, locks
from payments.models import CaseKind, Invoice, OutboxEvent, Status

PAID_EVENTS = ("invoice.paid", "invoice.restored")


class PaidOrders:
    """For each order of some invoices, its paid invoices in the order in which they were paid.

    Anyone can put a real order's id on a provider's invoice, so only registered ones pay an order.
    """

    def __init__(self, invoices: Sequence[Invoice]) -> None:
        self._paid: defaultdict[str, dict[str, None]] = defaultdict(dict)
        order_ids = {invoice.order_id for invoice in invoices if invoice.order_id}
        if not order_ids:
            return
        paid = Invoice.objects.filter(order_id__any=order_ids, status=Status.PAID, registered=True)
        rows = list(paid.values_list("order_id", "id"))
        if len(dict(rows)) < len(rows):
            # By when the shop was told: a provider's invoice can be paid before it is registered.
            told = OutboxEvent.objects.filter(invoice=OuterRef("id"), type__in=PAID_EVENTS)
            in_turn = paid.order_by(Subquery(told.order_by("-sequence").values("id")[:1]))
            rows = list(in_turn.values_list("order_id", "id"))
        for order_id, invoice_id in rows:
            self._paid[order_id][invoice_id] = None

    def note(self, invoice: Invoice, status: Status) -> None:
        """Take in a status that is not saved yet."""
        if not invoice.order_id:
            return
        if status == Status.PAID and invoice.registered:
            self._paid[invoice.order_id].setdefault(invoice.id)
        else:
            self._paid[invoice.order_id].pop(invoice.id, None)

    def paid_by_another(self, invoice: Invoice) -> str | None:
        return next((id for id in self._paid.get(invoice.order_id, ()) if id != invoice.id), None)

    def paid_before(self, invoice: Invoice) -> str | None:
        """The invoice that paid the order first, if this one has paid it again."""
        paid = self._paid.get(invoice.order_id, {})
        return first if invoice.id in paid and (first := next(iter(paid))) != invoice.id else None


def lock_orders(order_ids: Collection[str]) -> None:
    """Or a card and a Bitcoin payment of one order could commit, each unaware of the other."""
    locks.take(locks.ORDERS, order_ids)


def close_paid_twice(order_ids: Collection[str]) -> None:
    """Close the cases of those orders that are left with one paid invoice."""
    another = Invoice.objects.filter(
        order_id=OuterRef("invoice__order_id"), status=Status.PAID, registered=True
    ).exclude(id=OuterRef("invoice_id"))
    cases.end(Q(~Exists(another), kind=CaseKind.ORDER_PAID_TWICE, invoice__order_id__in=order_ids))
