"""Invoices, transitions and events as JSON: the same for commands, the API and webhooks."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from django.utils import timezone, translation

from payments import reasons
from payments.clock import database_time
from payments.models import Invoice, Status, Transition
from payments.verdicts import Cause, Settlement

Document = dict[str, Any]


@contextmanager
def for_programs() -> Iterator[None]:
    """Word reasons in English and UTC, whatever the language of the person who caused them."""
    with translation.override(None), timezone.override(UTC):
        yield


def invoice_document(
    invoice: Invoice,
    rail_json: Mapping[str, Any],
    open_cases: Iterable[str],
    order_paid_by: str | None,
) -> Document:
    return {
        "id": invoice.id,
        "order_id": invoice.order_id,
        "rail": invoice.rail,
        "provider_id": invoice.provider_id,
        "registered": invoice.registered,
        "status": invoice.status,
        "currency": invoice.currency,
        "amount": invoice.amount,
        "tolerance": invoice.tolerance,
        "confirmed": invoice.confirmed,
        "unconfirmed": invoice.unconfirmed,
        "due": invoice.due,
        "surplus": invoice.surplus,
        "waived": invoice.waived,
        "refunded": invoice.refunded,
        "required_confirmations": invoice.required_confirmations,
        "created_at": _created_at(invoice),
        "expires_at": invoice.expires_at,
        "description": invoice.description,
        "metadata": invoice.metadata,
        "price": invoice.price,
        "price_currency": invoice.price_currency,
        "rate": invoice.rate,
        "explanation": _worded(invoice.reason, *invoice.reason_values.items()),
        "open_cases": sorted(open_cases),
        "order_paid_by": order_paid_by,
        "address": None,
        "outputs": [],
        **rail_json,
    }


def new_invoice_document(settlement: Settlement, order_paid_by: str | None) -> Document:
    """An invoice that has just been created, with its history, and without reading it back."""
    invoice = settlement.invoice
    document = invoice_document(invoice, settlement.rail_json, (), order_paid_by)
    document["transitions"] = [_creation(settlement.cause, invoice.created_at)]
    return document


@lru_cache(maxsize=1)  # A whole batch shares it.
def _creation(cause: Cause, created_at: datetime) -> Document:
    creation = Transition(
        to_status=Status.PENDING,
        actor=cause.actor,
        actor_name=cause.actor_name,
        created_at=created_at,
        occurred_at=cause.occurred_at,
        **reasons.CREATED().columns(),
    )
    return transition_document(creation)


def transition_document(transition: Transition) -> Document:
    return {
        "from_status": transition.from_status,
        "to_status": transition.to_status,
        "actor": transition.actor,
        "actor_name": transition.actor_name,
        "reason": str(transition.why),
        "reason_code": transition.reason,
        "external_event_id": transition.external_event_id,
        "created_at": transition.created_at,
        "occurred_at": transition.occurred_at,
    }


def _created_at(invoice: Invoice) -> datetime:
    """An invoice that is yet to be saved will get its transaction's time."""
    return invoice.created_at if isinstance(invoice.created_at, datetime) else database_time()


@lru_cache(maxsize=8_192)  # An invoice's event and its answer need the same sentence.
def _worded(code: str, *values: tuple[str, reasons.Value]) -> str:
    """Documents are made only `for_programs`, so language and zone are always the same."""
    return str(reasons.Reason(code, dict(values)))
