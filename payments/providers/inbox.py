"""Keeps each authentic event once, and settles its invoice in the same transaction."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from enum import StrEnum
from hashlib import sha256
from typing import Any, NamedTuple

import orjson
from django.db import connection, transaction
from pydantic import ValidationError

from payments.cases import settle_unassigned
from payments.decisions import Decisions, decisions_for
from payments.models import Actor, CaseKind, CauseKind, Invoice, ProviderEvent, Rail, Status
from payments.partitions import keep_partitions_ahead
from payments.providers import invoices, reasons
from payments.providers.provider import Heading, Ignored, Reading
from payments.providers.verdicts import PROVIDERS, events_for, judge
from payments.settle import settle
from payments.verdicts import Cause, Settlement

# It also says what else there is to read. Most events then need no query for their verdict.
KEEP = """
    INSERT INTO provider_events AS new
        (provider, external_event_id, type, invoice_id, facts, occurred_at)
    SELECT provider, external_event_id, type, invoice_id, facts, occurred_at
    FROM json_populate_recordset(NULL::provider_events, %s) ON CONFLICT DO NOTHING
    RETURNING invoice_id,
              EXISTS (SELECT FROM provider_events WHERE invoice_id = new.invoice_id),
              EXISTS (SELECT FROM corrections WHERE invoice_id = new.invoice_id)
"""
KEPT = ("provider", "external_event_id", "type", "invoice_id", "facts", "occurred_at")


class Outcome(StrEnum):
    SETTLED = "settled"
    REPEAT = "repeat"
    IGNORED = "ignored"
    UNREADABLE = "unreadable"
    NOT_AN_EVENT = "not_an_event"


class _Past(NamedTuple):
    has_events: bool
    has_corrections: bool


class _Arrival(NamedTuple):
    provider_id: str
    event: ProviderEvent
    terms: Mapping[str, Any]


def receive(rail: Rail, body: bytes) -> Outcome:
    """Take a body whose signature has been checked."""
    return receive_each(rail, [body])[0]


def receive_each(rail: Rail, bodies: Sequence[bytes]) -> list[Outcome]:
    """Different payments' events share a transaction. Those of one payment take turns."""
    outcomes: dict[int, Outcome] = {}
    turns: defaultdict[int, dict[int, _Arrival]] = defaultdict(dict)
    earlier: Counter[str] = Counter()
    for place, body in enumerate(bodies):
        arrival = _read(rail, body)
        if isinstance(arrival, Outcome):
            outcomes[place] = arrival
        else:
            turns[earlier[arrival.provider_id]][place] = arrival
            earlier[arrival.provider_id] += 1
    for turn in turns.values():
        keep_partitions_ahead()
        outcomes |= zip(turn, _take(rail, list(turn.values())), strict=True)
    return [outcomes[place] for place in range(len(bodies))]


def _read(rail: Rail, body: bytes) -> _Arrival | Outcome:
    """One that can settle nothing is kept here and now."""
    provider = PROVIDERS[rail]
    try:
        document = orjson.loads(body)
        heading = provider.heading(document)
    except (orjson.JSONDecodeError, ValidationError) as error:
        _keep_unreadable(rail, Heading(f"sha256:{sha256(body).hexdigest()}", ""), error)
        return Outcome.NOT_AN_EVENT
    try:
        reading = provider.read(heading, document)
    except ValidationError as error:
        _keep_unreadable(rail, heading, error)
        return Outcome.UNREADABLE
    event = _event(rail, heading, reading)
    if "ignored" in reading.facts or heading.provider_id is None:
        return _keep_ignored(event, heading.provider_id)
    return _Arrival(heading.provider_id, event, reading.terms)


def _event(rail: Rail, heading: Heading, reading: Reading) -> ProviderEvent:
    seconds = heading.seconds
    return ProviderEvent(
        provider=rail,
        external_event_id=heading.id,
        type=heading.type,
        facts=reading.facts,
        occurred_at=None if seconds is None else datetime.fromtimestamp(seconds, UTC),
    )


def _keep(*events: ProviderEvent) -> dict[str | None, _Past]:
    """By invoice, without the repeats. An invoice need not exist until the transaction commits."""
    rows = [{name: getattr(event, name) for name in KEPT} for event in events]
    with connection.cursor() as cursor:
        cursor.execute(KEEP, [orjson.dumps(rows).decode()])
        return {invoice_id: _Past(*past) for invoice_id, *past in cursor.fetchall()}


@transaction.atomic
def _take(rail: Rail, arrivals: Sequence[_Arrival]) -> list[Outcome]:
    """Each is of another payment."""
    locked = invoices.lock_or_draft(rail, [arrival.provider_id for arrival in arrivals])
    for invoice, arrival in zip(locked, arrivals, strict=True):
        arrival.event.invoice = invoice
    pasts = _keep(*(arrival.event for arrival in arrivals))
    if pasts:
        _settle([arrival for arrival in arrivals if arrival.event.invoice_id in pasts], pasts)
    return [Outcome.SETTLED if invoice.id in pasts else Outcome.REPEAT for invoice in locked]


def _settle(arrivals: Sequence[_Arrival], pasts: Mapping[Any, _Past]) -> None:
    told_of = [invoice_id for invoice_id, past in pasts.items() if past.has_events]
    corrected = [invoice_id for invoice_id, past in pasts.items() if past.has_corrections]
    events = events_for(told_of) if told_of else {}
    decisions = decisions_for(corrected) if corrected else defaultdict(Decisions)
    creations, updates = [], []
    for _, event, terms in arrivals:
        invoice, cause = event.invoice, _cause(event)
        assert invoice
        learned = invoices.learn(invoice, terms)
        verdict = judge(invoice, events.get(invoice.id, [event]), decisions[invoice.id])
        if invoice._state.adding:
            # An event's id goes on one transition only: the last that it causes.
            moves_on = verdict.status != Status.PENDING
            first_cause = cause._replace(external_event_id=None) if moves_on else cause
            creations.append(invoices.creation(invoice, first_cause))
            learned = {}
        updates.append(Settlement(invoice, verdict, cause, {}, learned))
    if creations:
        settle(creations)
    invoices.update(updates)


def _cause(event: ProviderEvent) -> Cause:
    assert event.occurred_at, "An event that was read has its time."
    event_id, kind = event.external_event_id, CauseKind.PROVIDER_EVENT
    return Cause(Actor.PROVIDER, event.provider, kind, event_id, event.occurred_at, event_id)


def _keep_ignored(event: ProviderEvent, provider_id: str | None) -> Outcome:
    """It creates no invoice, but shows on one that exists: staff will ask why that is unpaid."""
    if provider_id:
        event.invoice = Invoice.objects.filter(rail=event.provider, provider_id=provider_id).first()
    return Outcome.IGNORED if _keep(event) else Outcome.REPEAT


@transaction.atomic
def _keep_unreadable(rail: Rail, heading: Heading, error: ValueError) -> None:
    """Keep what went wrong and not the body, which may hold secrets and personal data."""
    problem = "not JSON in UTF-8, or nested too deeply"
    if isinstance(error, ValidationError):
        fault = error.errors()[0]
        problem = f"{'.'.join(map(str, fault['loc'])) or 'body'}: {fault['msg']}"
    facts = {"ignored": Ignored.UNREADABLE, "problem": problem}
    if _keep_ignored(_event(rail, heading, Reading(facts)), heading.provider_id) != Outcome.REPEAT:
        reason = reasons.UNREADABLE(provider=str(rail.label), event=heading.id, problem=problem)
        settle_unassigned({f"{rail}:{heading.id}": {CaseKind.DATA_CONFLICT: reason}})
