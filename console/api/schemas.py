"""The API's answers, for the OpenAPI document. `payments.documents` writes them."""

from datetime import datetime
from typing import Any

from ninja import Field, Schema

from ledger.models import State
from payments.models import Actor, CaseKind, Rail, Status


class Problem(Schema):
    detail: str = Field(description="One line: the cause, then the remedy.")


class Observation(Schema):
    state: State
    confirmations: int
    block_hash: str | None
    source_tip: str
    reason: str
    reason_code: str
    normalizer_version: int
    observed_at: datetime


class Output(Schema):
    txid: str
    vout: int
    amount: int
    state: State
    confirmations: int
    block_hash: str | None
    replaced_by: str | None = Field(description="The txid of the rival that replaced it.")
    first_seen_at: datetime
    observations: list[Observation]


class Transition(Schema):
    from_status: Status | None
    to_status: Status
    actor: Actor
    actor_name: str
    reason: str
    reason_code: str
    external_event_id: str | None
    created_at: datetime = Field(description="By the database's clock.")
    occurred_at: datetime = Field(description="By the source's clock.")


class Invoice(Schema):
    """Amounts are in the currency's minor unit, which for BTC is the satoshi."""

    id: str
    order_id: str | None
    rail: Rail
    provider_id: str | None
    registered: bool = Field(description="If false, it may be a stranger's. Release nothing.")
    status: Status
    currency: str | None
    amount: int | None = Field(description="Null while a provider has not said.")
    tolerance: int
    confirmed: int
    unconfirmed: int
    due: int | None
    surplus: int
    waived: int
    refunded: int
    required_confirmations: int | None
    created_at: datetime
    expires_at: datetime | None
    description: str | None
    metadata: dict[str, Any] | None
    price: str | None
    price_currency: str | None
    rate: str | None
    explanation: str
    open_cases: list[CaseKind]
    order_paid_by: str | None = Field(description="Another invoice that has paid this order.")
    address: str | None
    outputs: list[Output]
    transitions: list[Transition]


class Page(Schema):
    items: list[Invoice]
    next: str | None = Field(description="The `cursor` of the next page, if there is one.")


class History(Schema):
    transitions: list[Transition]
    outputs: list[Output]
    events: list[dict[str, Any]] = Field(description="Each event, as webhooks carry it.")
