"""BTCPay Server's invoice events. They never carry the invoice's amount, only its payments."""

import hmac
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Literal

from pydantic import AliasChoices, Field

from payments.models import CaseKind, Invoice, ProviderEvent, Status
from payments.providers import reasons
from payments.providers.provider import (
    AnyName,
    AnySeconds,
    Heading,
    Ignored,
    Name,
    Reading,
    Report,
    Seconds,
    Wire,
    order_id_in,
    seconds_of,
)
from payments.reasons import Reason

SETTLED, INVALID = "InvoiceSettled", "InvoiceInvalid"
PAYMENT_SEEN, PAYMENT_SETTLED = "InvoiceReceivedPayment", "InvoicePaymentSettled"
# The steps short of settlement. Of two in one second, the later in this table is the later step.
STEPS = {
    "InvoiceProcessing": Status.PROCESSING,
    "InvoiceExpired": Status.EXPIRED,
    "InvoiceExpiredPaidPartial": Status.EXPIRED,
    "InvoicePaidAfterExpiration": Status.EXPIRED,
    INVALID: Status.FAILED,
}
WORDINGS = {
    "InvoiceCreated": reasons.BTCPAY_CREATED,
    "InvoiceProcessing": reasons.BTCPAY_PROCESSING,
    "InvoiceExpired": reasons.BTCPAY_EXPIRED,
    "InvoiceExpiredPaidPartial": reasons.BTCPAY_EXPIRED_SHORT,
    "InvoicePaidAfterExpiration": reasons.BTCPAY_LATE,
    "InvoiceRefund": reasons.BTCPAY_REFUND,
    SETTLED: reasons.BTCPAY_SETTLED,
    INVALID: reasons.BTCPAY_INVALID,
}


class Headed(Wire):
    delivery_id: Name = Field(alias="deliveryId")
    # A redelivery has a new `deliveryId`. Old versions misspell the id that stays.
    first_id: AnyName = Field(
        None, validation_alias=AliasChoices("originalDeliveryId", "orignalDeliveryId")
    )
    type: Name
    invoice_id: AnyName = Field(None, alias="invoiceId")
    timestamp: AnySeconds = None


class InvoiceEvent(Wire):
    invoice_id: Name = Field(alias="invoiceId", exclude=True)
    timestamp: Seconds = Field(exclude=True)
    metadata: object = Field(None, exclude=True)
    manually_marked: bool = Field(False, alias="manuallyMarked")
    over_paid: bool = Field(False, alias="overPaid")
    partially_paid: bool = Field(False, alias="partiallyPaid")
    pull_payment_id: Name | None = Field(None, alias="pullPaymentId")


class Payment(Wire):
    id: Name
    value: str = Field(pattern=r"^[0-9]{1,7}(\.[0-9]{1,20})?$")  # In whole coins.
    status: Literal["Processing", "Settled", "Invalid"]
    received: Seconds = Field(0, alias="receivedDate")


class PaymentEvent(InvoiceEvent):
    after_expiration: bool = Field(False, alias="afterExpiration")
    method: Name = Field(validation_alias=AliasChoices("paymentMethodId", "paymentMethod"))
    payment: Payment


SHAPES: dict[str, type[InvoiceEvent]] = {
    **dict.fromkeys(WORDINGS, InvoiceEvent),
    **dict.fromkeys((PAYMENT_SEEN, PAYMENT_SETTLED), PaymentEvent),
}


def signature(body: bytes, secret: str) -> str:
    return f"sha256={hmac.digest(secret.encode(), body, 'sha256').hex()}"


def is_signed(body: bytes, headers: Mapping[str, str], secret: str) -> bool:
    """There is no freshness window: an honest redelivery keeps its first timestamp."""
    offered = headers.get("BTCPay-Sig", "").lower()
    return hmac.compare_digest(signature(body, secret).encode(), offered.encode())


def heading(document: object) -> Heading:
    event = Headed.model_validate(document)
    event_id = event.first_id or event.delivery_id
    return Heading(event_id, event.type, event.invoice_id, event.timestamp)


def read(heading: Heading, document: object) -> Reading:
    shape = SHAPES.get(heading.type)
    if shape is None:
        return Reading({"ignored": Ignored.UNKNOWN_TYPE})
    event = shape.model_validate(document)
    terms = {"order_id": order_id_in(event.metadata), "currency": "BTC"}
    return Reading(event.model_dump(exclude_defaults=True), terms)


def fold(invoice: Invoice, events: Sequence[ProviderEvent]) -> Report:
    events = sorted(events, key=lambda event: (seconds_of(event), event.external_event_id))
    status, reason = _standing(events)
    confirmed, unconfirmed = _sats(events)
    cases = dict(_cases(status, events))
    if status == Status.PROCESSING and invoice.amount:
        unconfirmed = max(unconfirmed, invoice.amount - confirmed)
    if status == Status.PAID and any(e.type == SETTLED and not _marked(e) for e in events):
        if not confirmed:  # The events of its payments are behind, or are not subscribed to.
            confirmed, unconfirmed = max(unconfirmed, invoice.amount or 0), 0
        if invoice.amount and confirmed + unconfirmed < invoice.amount:
            cases[CaseKind.UNDERPAID] = reasons.BTCPAY_SETTLED_SHORT(
                confirmed_sats=confirmed, amount_sats=invoice.amount
            )
    return Report(status, reason, confirmed, unconfirmed, cases=cases)


def describe(event: ProviderEvent) -> Reason:
    if payment := event.facts.get("payment"):
        wording = (
            reasons.BTCPAY_PAYMENT_SETTLED if _confirms(event) else reasons.BTCPAY_PAYMENT_SEEN
        )
        return wording(value=payment["value"], method=event.facts["method"], id=payment["id"])
    if _marked(event) and event.type == SETTLED:
        return reasons.BTCPAY_MARKED_SETTLED()
    if _marked(event) and event.type == INVALID:
        return reasons.BTCPAY_MARKED_INVALID()
    if event.facts.get("partially_paid"):
        return reasons.BTCPAY_EXPIRED_SHORT()
    return WORDINGS[event.type]()


def _standing(events: Sequence[ProviderEvent]) -> tuple[Status, Reason]:
    """No status is final, as a person can mark an invoice settled or invalid again and again."""
    if settled := [event for event in events if event.type == SETTLED]:
        marks = [event for event in events if event.type == INVALID and _marked(event)]
        if not marks or seconds_of(marks[-1]) < seconds_of(settled[-1]):
            return Status.PAID, describe(settled[-1])
        tied = seconds_of(marks[-1]) == seconds_of(settled[-1])
        return Status.REVERSED, reasons.BTCPAY_TIED() if tied else describe(marks[-1])
    if steps := [event for event in events if event.type in STEPS]:
        last = max(steps, key=lambda step: (seconds_of(step), list(STEPS).index(step.type)))
        return STEPS[last.type], describe(last)
    paying = any("payment" in event.facts for event in events)
    return Status.PENDING, reasons.BTCPAY_PAYING() if paying else reasons.AWAITED()


def _sats(events: Sequence[ProviderEvent]) -> tuple[int, int]:
    """The confirmed and the unconfirmed bitcoin, on the chain and over Lightning.

    A fee bump is reported as one more payment, and nothing says that the first is gone. So of the
    unconfirmed payments only the newest counts, and only if no confirmed one came after it.
    """
    in_bitcoin = [e for e in events if e.facts.get("method", "").partition("-")[0] == "BTC"]
    by_id = {e.facts["payment"]["id"]: e for e in sorted(in_bitcoin, key=_confirms)}
    payments = [e for e in by_id.values() if e.facts["payment"]["status"] != "Invalid"]
    newest = max(
        payments,
        key=lambda e: (e.facts["payment"].get("received", seconds_of(e)), _confirms(e)),
        default=None,
    )
    confirmed = sum(_value(payment) for payment in payments if _confirms(payment))
    return confirmed, _value(newest) if newest and not _confirms(newest) else 0


def _cases(status: Status, events: Sequence[ProviderEvent]) -> Iterator[tuple[CaseKind, Reason]]:
    said = {event.type for event in events}.union(*(event.facts for event in events))
    if "over_paid" in said:
        yield CaseKind.OVERPAID, reasons.BTCPAY_OVERPAID()
    if status in (Status.PAID, Status.REVERSED):
        return
    if said & {"after_expiration", "InvoicePaidAfterExpiration"}:
        yield CaseKind.LATE, reasons.BTCPAY_LATE()
    if said & {"partially_paid", "InvoiceExpiredPaidPartial"}:
        yield CaseKind.UNDERPAID, reasons.BTCPAY_EXPIRED_SHORT()


def _marked(event: ProviderEvent) -> bool:
    return "manually_marked" in event.facts


def _confirms(event: ProviderEvent) -> bool:
    return event.type == PAYMENT_SETTLED or event.facts["payment"]["status"] == "Settled"


def _value(event: ProviderEvent) -> int:
    """In whole satoshis. Lightning's thousandths are dropped."""
    return int(Decimal(event.facts["payment"]["value"]).scaleb(8))
