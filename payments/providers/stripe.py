"""Stripe's snapshot events for payment intents, refunds and disputes."""

import hmac
import re
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal

from django.conf import settings
from pydantic import AliasPath, Field, StringConstraints

from payments.models import CaseKind, Invoice, ProviderEvent, Status
from payments.providers import reasons
from payments.providers.provider import (
    Amount,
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

TOLERANCE_SECONDS = 300

SUCCEEDED = "payment_intent.succeeded"
CHARGE_REFUNDED = "charge.refunded"
# The steps short of success. Of two in one second, the later in this table is the later step.
STEPS = {
    "payment_intent.created": (Status.PENDING, reasons.STRIPE_CREATED),
    "payment_intent.requires_action": (Status.PENDING, reasons.STRIPE_ACTION),
    "payment_intent.partially_funded": (Status.PENDING, reasons.STRIPE_PARTLY_FUNDED),
    "payment_intent.processing": (Status.PROCESSING, reasons.STRIPE_PROCESSING),
    "payment_intent.payment_failed": (Status.FAILED, reasons.STRIPE_FAILED),
    "payment_intent.amount_capturable_updated": (Status.PROCESSING, reasons.STRIPE_AUTHORIZED),
    "payment_intent.canceled": (Status.CANCELED, reasons.STRIPE_CANCELED),
}
REFUNDS = ("refund.created", "refund.updated", "refund.failed", "charge.refund.updated")
DISPUTES = tuple(
    f"charge.dispute.{change}"
    for change in ("created", "updated", "closed", "funds_withdrawn", "funds_reinstated")
)
REFUND_FAILED = ("failed", "canceled")
DISPUTE_APPEALED = ("appeal_needs_response", "appeal_under_review")
DISPUTE_ENDED = ("won", "warning_closed", "prevented")

Currency = Annotated[str, StringConstraints(pattern="^[A-Za-z]{3}$", to_upper=True)]


class Headed(Wire):
    id: Name
    type: Name
    created: AnySeconds = None
    subject: AnyName = Field(None, validation_alias=AliasPath("data", "object", "id"))
    intent: AnyName = Field(None, validation_alias=AliasPath("data", "object", "payment_intent"))


class Envelope(Wire):
    created: Seconds
    livemode: bool
    subject: dict[str, Any] = Field(validation_alias=AliasPath("data", "object"))


class PaymentError(Wire):
    code: AnyName = None
    decline_code: AnyName = None
    network_decline_code: AnyName = None
    advice_code: AnyName = None


class PaymentIntent(Wire):
    id: Name
    last_payment_error: PaymentError | None = None


class Success(Wire):
    id: Name
    amount_received: Amount = Field(gt=0)
    currency: Currency


class OfPayment(Wire):
    id: Name
    payment_intent: Name | None = None
    currency: Currency


class Charge(OfPayment):
    amount_refunded: Amount


class Refund(OfPayment):
    amount: Amount
    created: Seconds = 0
    status: Literal["pending", "requires_action", "succeeded", "failed", "canceled"] | None


class Dispute(OfPayment):
    amount: Amount
    reason: AnyName = None
    status: Name  # One that we do not know counts as open, so that a person looks at it.


SHAPES: dict[str, type[PaymentIntent | Success | OfPayment]] = {
    **dict.fromkeys(STEPS, PaymentIntent),
    SUCCEEDED: Success,
    CHARGE_REFUNDED: Charge,
    **dict.fromkeys(REFUNDS, Refund),
    **dict.fromkeys(DISPUTES, Dispute),
}


def signature(body: bytes, timestamp: int, secret: str) -> str:
    return hmac.digest(secret.encode(), b"%d.%b" % (timestamp, body), "sha256").hex()


def is_signed(body: bytes, headers: Mapping[str, str], secret: str) -> bool:
    """Any one signature may match: while a secret is being rotated, Stripe signs with both."""
    header = headers.get("Stripe-Signature", "")
    stamp = re.search(r"(?:^|,)t=([0-9]{1,12})(?:,|$)", header)
    if not stamp or int(stamp[1]) < time.time() - TOLERANCE_SECONDS:
        return False
    expected = signature(body, int(stamp[1]), secret)
    offered = re.findall(r"(?:^|,)v1=([0-9a-f]{64})(?=,|$)", header)
    return any(hmac.compare_digest(expected, each) for each in offered)


def heading(document: object) -> Heading:
    event = Headed.model_validate(document)
    payment = event.subject if event.type.startswith("payment_intent.") else event.intent
    return Heading(event.id, event.type, payment, event.created)


def read(heading: Heading, document: object) -> Reading:
    shape = SHAPES.get(heading.type)
    if shape is None:
        return Reading({"ignored": Ignored.UNKNOWN_TYPE})
    event = Envelope.model_validate(document)
    subject = shape.model_validate(event.subject)
    facts = subject.model_dump(exclude_none=True)
    if not event.livemode and not settings.STRIPE_TEST_MODE:
        facts["ignored"] = Ignored.TEST_MODE
    elif heading.provider_id is None:
        facts["ignored"] = Ignored.NO_PAYMENT
    terms: dict[str, Any] = {}
    if not isinstance(subject, OfPayment):
        terms["order_id"] = order_id_in(event.subject.get("metadata"))
    if isinstance(subject, Success):  # Until then, the amount can be changed at Stripe.
        terms |= {"amount": subject.amount_received, "currency": subject.currency}
    return Reading(facts, terms)


def fold(invoice: Invoice, events: Sequence[ProviderEvent]) -> Report:
    events = sorted(events, key=lambda event: (seconds_of(event), event.external_event_id))
    if success := next((event for event in events if event.type == SUCCEEDED), None):
        return _after_success(invoice, success, events)
    step = max((event for event in events if event.type in STEPS), key=_progress, default=None)
    if step is None:
        return Report(Status.PENDING, reasons.AWAITED())
    return Report(STEPS[step.type][0], describe(step))


def describe(event: ProviderEvent) -> Reason:
    facts = event.facts
    if event.type in STEPS:
        status, wording = STEPS[event.type]
        error = facts.get("last_payment_error", {}) if status == Status.FAILED else {}
        code = error.get("decline_code") or error.get("code")
        return reasons.STRIPE_DECLINED(code=code) if code else wording()
    if event.type == SUCCEEDED:
        return reasons.STRIPE_SUCCEEDED(amount_money=_money(event, "amount_received"))
    if event.type == CHARGE_REFUNDED:
        return reasons.STRIPE_REFUNDED(refunded_money=_money(event, "amount_refunded"))
    if event.type in REFUNDS:
        outcomes = dict.fromkeys(REFUND_FAILED, reasons.STRIPE_REFUND_FAILED)
        outcomes["succeeded"] = reasons.STRIPE_REFUND_SUCCEEDED
        wording = outcomes.get(_status(event), reasons.STRIPE_REFUND_PENDING)
    else:
        outcomes = dict.fromkeys(DISPUTE_ENDED, reasons.STRIPE_DISPUTE_ENDED)
        outcomes |= dict.fromkeys(DISPUTE_APPEALED, reasons.STRIPE_DISPUTE_APPEALED)
        outcomes["lost"] = reasons.STRIPE_DISPUTE_LOST
        wording = outcomes.get(_status(event), reasons.STRIPE_DISPUTE_OPEN)
    return wording(id=facts["id"], amount_money=_money(event, "amount"))


def _after_success(
    invoice: Invoice, success: ProviderEvent, events: Sequence[ProviderEvent]
) -> Report:
    received, currency = success.facts["amount_received"], success.facts["currency"]
    refunded = min(received, _refunded(events))
    disputes = _last_of_each((e for e in events if e.type in DISPUTES), _dispute_progress)
    lost = _lost(disputes, events)
    confirmed = max(0, received - sum(dispute.facts["amount"] for dispute in lost))
    contested = next(filter(_is_open, disputes), None)
    cases = {CaseKind.DISPUTE: describe(contested)} if contested else {}
    taken_money, refunded_money = f"{received} {currency}", f"{refunded} {currency}"

    if invoice.amount and (invoice.amount, invoice.currency) != (received, currency):
        asked_money = f"{invoice.amount} {invoice.currency}"
        status = Status.PENDING
        reason = reasons.CONTRADICTED(asked_money=asked_money, taken_money=taken_money)
        cases[CaseKind.DATA_CONFLICT] = reason
        if invoice.currency != currency:  # Totals are in the invoice's currency.
            confirmed = refunded = 0
    elif lost:
        status, reason = Status.REVERSED, describe(lost[0])
    elif refunded == received:
        status, reason = Status.REFUNDED, reasons.STRIPE_REFUNDED(refunded_money=refunded_money)
    elif refunded:
        values = {"amount_money": taken_money, "refunded_money": refunded_money}
        status, reason = Status.PAID, reasons.STRIPE_PARTLY_REFUNDED(**values)
    else:
        status, reason = Status.PAID, describe(success)
    return Report(status, reason, confirmed=confirmed, refunded=refunded, cases=cases)


def _refunded(events: Sequence[ProviderEvent]) -> int:
    """Refunds and their charge's running total tell of the same money, so they are never added."""
    refunds = _last_of_each((e for e in events if e.type in REFUNDS), _refund_progress)
    itemized: int = sum(r.facts["amount"] for r in refunds if _status(r) == "succeeded")
    totals = [
        (seconds_of(e), e.facts["amount_refunded"]) for e in events if e.type == CHARGE_REFUNDED
    ]
    as_of, total = max(totals, default=(0, 0))
    for refund in refunds:
        # The total took in the refunds that were under way, and those that have failed since.
        status = _status(refund)
        had_failed = status in REFUND_FAILED and seconds_of(refund) < as_of
        if status != "succeeded" and not had_failed and refund.facts["created"] <= as_of:
            total -= refund.facts["amount"]
    return max(itemized, int(total))


def _lost(
    disputes: Sequence[ProviderEvent], events: Sequence[ProviderEvent]
) -> list[ProviderEvent]:
    """A dispute that was lost stays so while it is under appeal."""
    once_lost = {event.facts["id"] for event in events if _status(event) == "lost"}
    return [
        dispute
        for dispute in disputes
        if dispute.facts["id"] in once_lost and _status(dispute) not in DISPUTE_ENDED
    ]


def _last_of_each(
    events: Iterable[ProviderEvent], progress: Callable[[ProviderEvent], tuple[int, ...]]
) -> list[ProviderEvent]:
    """The event that says where each refund or dispute stands."""
    return list({event.facts["id"]: event for event in sorted(events, key=progress)}.values())


def _progress(step: ProviderEvent) -> tuple[int, ...]:
    """Creation is first and cancellation is final, whatever their times."""
    rank = list(STEPS).index(step.type)
    return STEPS[step.type][0] == Status.CANCELED, rank > 0, seconds_of(step), rank


def _refund_progress(event: ProviderEvent) -> tuple[int, ...]:
    """Only failure is final: a refund that succeeded can still be sent back by the bank."""
    status = _status(event)
    return status in REFUND_FAILED, seconds_of(event), status == "succeeded"


def _dispute_progress(event: ProviderEvent) -> tuple[int, ...]:
    """An inquiry that was closed can be opened again, and a lost dispute can be won late."""
    status = _status(event)
    decided = status in ("lost", "won", *DISPUTE_APPEALED)
    return decided, seconds_of(event), not _is_open(event), status == "won"


def _is_open(dispute: ProviderEvent) -> bool:
    return _status(dispute) not in ("lost", *DISPUTE_ENDED)


def _status(event: ProviderEvent) -> str:
    return str(event.facts.get("status", "pending"))


def _money(event: ProviderEvent, field: str) -> str:
    return f"{event.facts[field]} {event.facts['currency']}"
