"""Makes the outbox rows that tell the shop what happened."""

from collections.abc import Sequence

import orjson
from django.utils import timezone

from payments.batch import Row
from payments.documents import Document
from payments.ids import new_id
from payments.models import Invoice, OutboxEvent, Status
from payments.reasons import Reason


def told_paid(invoices: Sequence[Invoice]) -> set[str]:
    """The ids of those for which the shop has had `invoice.paid`."""
    ids = [invoice.id for invoice in invoices if invoice.was_paid]
    if not ids:  # Even a query that Django knows to be empty takes long to build.
        return set()
    events = OutboxEvent.objects.filter(invoice_id__any=ids, type="invoice.paid")
    return set(events.values_list("invoice_id", flat=True))


def status_event(invoice: Invoice, data: Document, *, told_paid: bool) -> Row:
    if invoice.status == Status.PENDING and not invoice.event_count:
        name = "created"
    elif invoice.status == Status.PAID and told_paid:
        name = "restored"  # The goods were released the first time.
    else:
        name = invoice.status
    return _event(f"invoice.{name}", invoice, {"data": data})


def case_event(
    kind: str, subject: str, reason: Reason, invoice: Invoice | None, data: Document | None
) -> Row:
    case = {"kind": kind, "subject": subject, "explanation": str(reason)}
    return _event("case.opened", invoice, {"case": case, "data": data})


def _event(event_type: str, invoice: Invoice | None, content: Document) -> Row:
    """Takes the invoice's next sequence number, which the caller saves with the invoice."""
    if invoice:
        invoice.event_count += 1
    envelope = {"type": event_type, "sequence": invoice.event_count if invoice else None}
    body = {"id": new_id("evt"), **envelope, "timestamp": timezone.now(), **content}
    return {
        **envelope,
        "invoice_id": invoice.id if invoice else None,
        "body": orjson.dumps(body).decode(),
    }
