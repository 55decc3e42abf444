"""What a rail concludes about an invoice, for `settle` to write."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from payments.models import Actor, CaseKind, CauseKind, Invoice, Status
from payments.reasons import Reason


class Totals(NamedTuple):
    confirmed: int
    unconfirmed: int
    due: int | None
    surplus: int
    waived: int
    refunded: int

    @classmethod
    def stored_in(cls, invoice: Invoice) -> "Totals":
        return cls._make(getattr(invoice, name) for name in cls._fields)


class Verdict(NamedTuple):
    status: Status
    reason: Reason
    totals: Totals
    cases: Mapping[CaseKind, Reason]  # Every case whose cause is there now.
    review_at: datetime | None  # When time alone may change the verdict.


class Cause(NamedTuple):
    """Who or what brought a verdict about."""

    actor: Actor
    actor_name: str
    kind: CauseKind
    id: str | None
    occurred_at: datetime  # By the source's clock.
    external_event_id: str | None = None


class Settlement(NamedTuple):
    invoice: Invoice  # Locked, or not saved yet.
    verdict: Verdict
    cause: Cause
    rail_json: Mapping[str, Any]  # The rail's part of the invoice's JSON.
    # Terms that a saved invoice lacked, by column. `registered: True` tells the shop its state.
    learned: Mapping[str, Any] = {}
