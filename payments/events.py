"""Makes the outbox rows that tell the shop what happened."""

import orjson
from django.utils import timezone

from payments.batch import Row
from payments.documents import Document
from payments.ids import new_id
from payments.models import Invoice, Status
from payments.models.invoice import WAS_PAID
from payments.reasons import Reason


def status_event(invoice: Invoice, previous: Status | None, data: Document) -> Row:
    if previous is None:
        name = "created"
    elif invoice.status == Status.PAID and previous in WAS_PAID:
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
