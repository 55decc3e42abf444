"""Keeps each authentic event once, and settles its invoice in the same transaction."""

from datetime import UTC, datetime
from enum import StrEnum
from hashlib import sha256

import orjson
from django.db import connection, transaction
from pydantic import ValidationError

from payments.cases import settle_unassigned
from payments.decisions import Decisions
from payments.models import Actor, CaseKind, CauseKind, Invoice, ProviderEvent, Rail, Status
from payments.partitions import keep_partitions_ahead
from payments.providers import invoices, reasons
from payments.providers.provider import Heading, Ignored, Reading
from payments.providers.verdicts import PROVIDERS, judge, verdicts_for
from payments.verdicts import Cause

KEEP = """
    INSERT INTO provider_events (provider, external_event_id, type, invoice_id, facts, occurred_at)
    VALUES (%s, %s, %s, %s, %s, %s) ON CONFLICT DO NOTHING
"""


class Outcome(StrEnum):
    SETTLED = "settled"
    REPEAT = "repeat"
    IGNORED = "ignored"
    UNREADABLE = "unreadable"
    NOT_AN_EVENT = "not_an_event"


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
        if not _keep(event):
            return Outcome.REPEAT
        _settle(invoice, event, reading)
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


def _keep(event: ProviderEvent) -> bool:
    """Say whether it is new. Its invoice need not exist until the transaction commits."""
    facts = orjson.dumps(event.facts).decode()
    row = [event.provider, event.external_event_id, event.type, event.invoice_id]
    with connection.cursor() as cursor:
        cursor.execute(KEEP, [*row, facts, event.occurred_at])
        return bool(cursor.rowcount)


def _settle(invoice: Invoice, event: ProviderEvent, reading: Reading) -> None:
    assert event.occurred_at, "An event that was read has its time."
    event_id, kind = event.external_event_id, CauseKind.PROVIDER_EVENT
    cause = Cause(Actor.PROVIDER, invoice.rail, kind, event_id, event.occurred_at, event_id)
    learned = invoices.learn(invoice, reading.terms)
    if not invoice._state.adding:
        invoices.update(invoice, verdicts_for([invoice])[0], cause, learned)
        return
    verdict = judge(invoice, [event], Decisions())
    # An event's id goes on one transition only: the last that it causes.
    moves_on = verdict.status != Status.PENDING
    invoices.create(invoice, cause._replace(external_event_id=None) if moves_on else cause)
    invoices.update(invoice, verdict, cause, learned={})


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
