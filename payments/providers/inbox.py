"""Keeps each authentic event once, and settles its invoice in the same transaction."""

from datetime import UTC, datetime
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple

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
from payments.verdicts import Cause

# It also says what else there is to read. Most events then need no query for their verdict.
KEEP = """
    INSERT INTO provider_events AS new
        (provider, external_event_id, type, invoice_id, facts, occurred_at)
    VALUES (%s, %s, %s, %s, %s, %s) ON CONFLICT DO NOTHING
    RETURNING EXISTS (SELECT FROM provider_events WHERE invoice_id = new.invoice_id),
              EXISTS (SELECT FROM corrections WHERE invoice_id = new.invoice_id)
"""


class Outcome(StrEnum):
    SETTLED = "settled"
    REPEAT = "repeat"
    IGNORED = "ignored"
    UNREADABLE = "unreadable"
    NOT_AN_EVENT = "not_an_event"


class _Past(NamedTuple):
    has_events: bool
    has_corrections: bool


def receive(rail: Rail, body: bytes) -> Outcome:
    """Take a body whose signature has been checked."""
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
    keep_partitions_ahead()
    with transaction.atomic():
        event.invoice = invoice = invoices.lock_or_draft(rail, heading.provider_id)
        if (past := _keep(event)) is None:
            return Outcome.REPEAT
        _settle(invoice, event, reading, past)
    return Outcome.SETTLED


def _event(rail: Rail, heading: Heading, reading: Reading) -> ProviderEvent:
    seconds = heading.seconds
    return ProviderEvent(
        provider=rail,
        external_event_id=heading.id,
        type=heading.type,
        facts=reading.facts,
        occurred_at=None if seconds is None else datetime.fromtimestamp(seconds, UTC),
    )


def _keep(event: ProviderEvent) -> _Past | None:
    """None for a repeat. The event's invoice need not exist until the transaction commits."""
    facts = orjson.dumps(event.facts).decode()
    row = [event.provider, event.external_event_id, event.type, event.invoice_id]
    with connection.cursor() as cursor:
        cursor.execute(KEEP, [*row, facts, event.occurred_at])
        return _Past(*cursor.fetchone()) if cursor.rowcount else None


def _settle(invoice: Invoice, event: ProviderEvent, reading: Reading, past: _Past) -> None:
    assert event.occurred_at, "An event that was read has its time."
    event_id, kind = event.external_event_id, CauseKind.PROVIDER_EVENT
    cause = Cause(Actor.PROVIDER, invoice.rail, kind, event_id, event.occurred_at, event_id)
    learned = invoices.learn(invoice, reading.terms)
    events = events_for([invoice.id])[invoice.id] if past.has_events else [event]
    decisions = decisions_for([invoice.id])[invoice.id] if past.has_corrections else Decisions()
    verdict = judge(invoice, events, decisions)
    if invoice._state.adding:
        # An event's id goes on one transition only: the last that it causes.
        moves_on = verdict.status != Status.PENDING
        invoices.create(invoice, cause._replace(external_event_id=None) if moves_on else cause)
        learned = {}
    invoices.update(invoice, verdict, cause, learned)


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
