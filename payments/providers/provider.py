"""What each provider's module offers, and what it hands back."""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from enum import StrEnum
from typing import Annotated, Any, NamedTuple, Protocol

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, WrapValidator

from payments.cases import Causes
from payments.inputs import OrderId
from payments.models import Invoice, ProviderEvent, Status
from payments.reasons import Reason

MOST_AMOUNT = 21 * 10**14  # Every satoshi. Thousands of such amounts still fit in a bigint.

Name = Annotated[str, Field(pattern=r"^[!-~]{1,255}$")]  # An id, a type or a code.
Amount = Annotated[int, Field(ge=0, le=MOST_AMOUNT)]
Seconds = Annotated[int, Field(ge=0, le=int(datetime(9000, 1, 1, tzinfo=UTC).timestamp()))]


def _or_none(value: object, check: Callable[[object], object]) -> object:
    try:
        return check(value)
    except ValidationError:
        return None


# For what is good to know, and no reason to call an event unreadable.
AnyName = Annotated[Name | None, WrapValidator(_or_none)]
AnySeconds = Annotated[Seconds | None, WrapValidator(_or_none)]
_ANY_ORDER_ID: TypeAdapter[str | None] = TypeAdapter(Annotated[OrderId, WrapValidator(_or_none)])


class Wire(BaseModel):
    """A part of a webhook. What a subclass does not name is never read, and so never stored."""

    model_config = ConfigDict(strict=True, frozen=True)


class Ignored(StrEnum):
    """Why a stored event is left out of every verdict. It is kept in `facts["ignored"]`."""

    TEST_MODE = "test_mode"
    UNKNOWN_TYPE = "unknown_type"
    NO_PAYMENT = "no_payment"
    UNREADABLE = "unreadable"


class Heading(NamedTuple):
    """Enough to keep an event once and show it on its invoice, even if the rest is unreadable."""

    id: str
    type: str
    provider_id: str | None = None  # Of the payment.
    seconds: int | None = None  # When it happened, by the provider's clock.


class Reading(NamedTuple):
    facts: Mapping[str, Any]
    terms: Mapping[str, Any] = {}  # What it says of the invoice, by column.


class Report(NamedTuple):
    """Where a payment stands by the provider's word, before operators' decisions."""

    status: Status
    reason: Reason
    confirmed: int = 0
    unconfirmed: int = 0
    refunded: int = 0
    cases: Causes = {}


class Provider(Protocol):
    def is_signed(self, body: bytes, headers: Mapping[str, str], secret: str) -> bool: ...

    def heading(self, document: object) -> Heading:
        """Raises `ValidationError` for what is not an event at all."""

    def read(self, heading: Heading, document: object) -> Reading:
        """Raises `ValidationError` for an event of a known type and an unknown shape."""

    def fold(self, invoice: Invoice, events: Sequence[ProviderEvent]) -> Report:
        """Pure, and the same for any order of the events. None of them is ignored."""

    def describe(self, event: ProviderEvent) -> Reason: ...


def order_id_in(metadata: object) -> str | None:
    """Metadata is free-form, so an order id that we cannot use is no fault of the event."""
    fields = metadata if isinstance(metadata, dict) else {}
    found = fields.get("order_id") or fields.get("orderId")
    return _ANY_ORDER_ID.validate_python(str(found) if type(found) is int else found)


def seconds_of(event: ProviderEvent) -> int:
    assert event.occurred_at, "Only an ignored event lacks its time."
    return int(event.occurred_at.timestamp())
