"""One order can have several invoices. Says which of them paid it."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from django.contrib.postgres.functions import TransactionNow
from django.db.models import Exists, OuterRef

from payments.models import Case, CaseKind, Invoice, Status


class PaidOrders:
    """For each order of some invoices, its paid invoices in the order in which they were paid."""

    def __init__(self, invoices: Sequence[Invoice]) -> None:
        self._paid: defaultdict[str, dict[str, None]] = defaultdict(dict)
        order_ids = {invoice.order_id for invoice in invoices if invoice.order_id}
        paid = Invoice.objects.filter(order_id__in=order_ids, status=Status.PAID)
        for order_id, invoice_id in paid.order_by("transitioned_at", "id").values_list(
            "order_id", "id"
        ):
            self._paid[order_id][invoice_id] = None

    def note(self, invoice: Invoice, status: Status) -> None:
        """Take in a status that is not saved yet."""
        if not invoice.order_id:
            return
        if status == Status.PAID:
            self._paid[invoice.order_id].setdefault(invoice.id)
        else:
            self._paid[invoice.order_id].pop(invoice.id, None)

    def paid_by_another(self, invoice: Invoice) -> str | None:
        return next((id for id in self._paid.get(invoice.order_id, ()) if id != invoice.id), None)

    def paid_before(self, invoice: Invoice) -> str | None:
        """The invoice that paid the order first, if this one has paid it again."""
        paid = self._paid.get(invoice.order_id, {})
        return first if invoice.id in paid and (first := next(iter(paid))) != invoice.id else None


def close_paid_twice(order_ids: Collection[str]) -> None:
    """Close the cases of those orders that are left with one paid invoice."""
    another = Invoice.objects.filter(
        order_id=OuterRef("invoice__order_id"), status=Status.PAID
    ).exclude(id=OuterRef("invoice_id"))
    Case.objects.filter(
        ~Exists(another),
        kind=CaseKind.ORDER_PAID_TWICE,
        invoice__order_id__in=order_ids,
        closed_at=None,
    ).update(closed_at=TransactionNow())
