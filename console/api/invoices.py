"""The API's operations."""

import logging
import re
from typing import Annotated

import orjson
from django.http import HttpRequest, HttpResponse
from ninja import Header, Query, Router
from ninja.errors import HttpError

from console.api import listing, schemas
from console.api.wire import answer, key_name, problem, takes
from console.bodies import read_body
from console.together import Together
from ledger import creation
from ledger.documents import invoices_with_history
from ledger.invoices import Asker
from ledger.operators import corrections
from ledger.requests import InvoiceRequest, Registration, read_request
from payments.documents import Document, for_programs
from payments.inputs import MOST_BODY_BYTES, Description, Input, parse
from payments.models import Actor, OutboxEvent
from payments.reading import one_moment
from payments.refusals import Refused

logger = logging.getLogger(__name__)
router = Router(tags=["invoices"])

_create_together = Together(creation.create_each)

IdempotencyKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        max_length=255,
        pattern="^[ -~]*$",
        description="Send the same one when you retry, and no second invoice is made.",
    ),
]


class Cancellation(Input):
    reason: Description = None


def _or_problem(*statuses: int) -> dict[int, type[schemas.Problem]]:
    return dict.fromkeys((401, *statuses, 503), schemas.Problem)


@router.post(
    "/invoices",
    operation_id="create_invoice",
    response={201: schemas.Invoice, 200: schemas.Invoice, **_or_problem(400, 403, 409, 413, 422)},
    openapi_extra=takes(
        InvoiceRequest, Registration, example={"amount": 30000, "order_id": "A-1042"}
    ),
)
@for_programs()
def create_invoice(request: HttpRequest, key: IdempotencyKey = None) -> HttpResponse:
    """Creates a Bitcoin invoice, or registers a provider's. A repeat gets 200."""
    key = (key or "").strip()
    ask = creation.Ask(
        read_request(read_body(request, MOST_BODY_BYTES)),
        Asker(Actor.SYSTEM, key_name(request)),
        f"api:{key}" if key else None,
    )
    if isinstance(ask.request, Registration):
        (created,) = creation.create_each([ask])
    else:
        try:
            created = _create_together(ask)
        except Refused as refusal:  # The request was sound, so the fault is in our own setup.
            logger.warning("Cannot create invoices. %s", refusal)
            return problem(503, refusal)
    if isinstance(created, Refused):
        return problem(409 if isinstance(created, creation.CONFLICTS) else 422, created)
    location = f"{request.path}/{created.document['id']}"
    return answer(created.document, 201 if created.is_new else 200, Location=location)


@router.get(
    "/invoices", operation_id="list_invoices", response={200: schemas.Page, **_or_problem(422)}
)
def list_invoices(request: HttpRequest, filters: Query[listing.Filters]) -> HttpResponse:
    """Oldest first. A provider's invoice that is not registered is found only by `provider_id`."""
    # A misspelt filter must not answer with another order's invoices.
    for name in request.GET.keys() - listing.Filters.model_fields.keys():
        raise Refused(
            f"{name[:40]!r} is not a filter. Use {', '.join(listing.Filters.model_fields)}."
        )
    return answer(listing.page(filters))


@router.get(
    "/invoices/{id}",
    operation_id="read_invoice",
    response={200: schemas.Invoice, **_or_problem(404)},
)
def read_invoice(request: HttpRequest, id: str) -> HttpResponse:
    return answer(_invoice(id))


@router.get(
    "/invoices/{id}/history",
    operation_id="read_history",
    response={200: schemas.History, **_or_problem(404)},
)
def read_history(request: HttpRequest, id: str) -> HttpResponse:
    """What happened to the invoice and its outputs, and the events that told of it."""
    with one_moment():
        invoice = _invoice(id)
        events = OutboxEvent.objects.filter(invoice_id=invoice["id"]).order_by("sequence")
        bodies = [orjson.Fragment(body) for body in events.values_list("body", flat=True)]
    return answer(
        {"transitions": invoice["transitions"], "outputs": invoice["outputs"], "events": bodies}
    )


@router.post(
    "/invoices/{id}/cancel",
    operation_id="cancel_invoice",
    response={200: schemas.Invoice, **_or_problem(400, 403, 404, 409, 413, 422)},
    openapi_extra=takes(Cancellation, example={"reason": "Out of stock."}, required=False),
)
@for_programs()
def cancel_invoice(request: HttpRequest, id: str) -> HttpResponse:
    """Withdraws an invoice before enough has arrived. Asking twice is harmless."""
    reason = Cancellation.read(parse(read_body(request, MOST_BODY_BYTES).strip() or b"{}")).reason
    invoice_id = _invoice(id)["id"]
    try:
        corrections.cancel_for_shop(
            invoice_id, key_name=key_name(request), reason=reason or "The shop canceled it."
        )
    except Refused as refusal:
        return problem(409, refusal)
    return answer(_invoice(invoice_id))


def _invoice(typed: str) -> Document:
    invoice_id = typed.strip().lower()
    if re.fullmatch(r"\w+", invoice_id, re.ASCII):
        for document in invoices_with_history([invoice_id]).values():
            return document
    raise HttpError(404, "There is no such invoice. Check its id, inv_….")
