"""The deliveries table as a queue that several senders share. Its times are the database's."""

import random
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

import orjson
from django.contrib.postgres.functions import TransactionNow
from django.db import connection, transaction
from django.db.models import QuerySet

from payments.models import Delivery, DeliveryState
from payments.outbox.post import Outcome

FIRST_WAIT_SECONDS = 2
LONGEST_WAIT_SECONDS = 3_600
GIVE_UP_AFTER = timedelta(hours=72)
# For a sender that hangs with its connection open. One that dies loses its claims at once.
CLAIM_LASTS = timedelta(minutes=10)

# A queue's statistics are always stale, so an invoice's other deliveries are found by way of its
# events, on unique indexes. Given their state, the planner would rather read all that are waiting.

# Only an invoice's earliest waiting event can be claimed. A claimed one is still waiting, so it
# holds back the rest, whichever sender has it.
CLAIM = """
    UPDATE deliveries SET claimed_by = pg_backend_pid(), claimed_at = now()
    WHERE id = ANY(ARRAY(
        SELECT id FROM deliveries AS this
        WHERE endpoint_id = %(endpoint)s AND state = 'waiting' AND claimed_by IS NULL
          AND due_at <= coalesce(%(due_by)s, now())
          AND (SELECT true FROM outbox_events AS earlier
               WHERE earlier.invoice_id = this.invoice_id AND earlier.id < this.event_id
                 AND (SELECT state FROM deliveries
                      WHERE event_id = earlier.id AND endpoint_id = this.endpoint_id) = 'waiting'
               ORDER BY sequence LIMIT 1) IS NULL
        ORDER BY due_at LIMIT %(most)s FOR NO KEY UPDATE SKIP LOCKED))
    RETURNING id, failures, (SELECT body FROM outbox_events WHERE id = event_id)
"""

# An invoice's later events wait as long as its earliest, so that claims need not step over them.
RECORD = """
    WITH outcomes AS (
        SELECT *, pg_backend_pid() AS sender FROM json_to_recordset(%(outcomes)s) AS (
            id bigint, succeeded boolean, reason text, reason_values jsonb, milliseconds integer,
            wait float)
    ), attempts AS (
        INSERT INTO delivery_attempts (delivery_id, succeeded, reason, reason_values, milliseconds)
        SELECT id, succeeded, reason, reason_values, milliseconds FROM outcomes
    ), recorded AS (
        UPDATE deliveries AS this SET
            state = CASE WHEN succeeded THEN 'delivered'
                         WHEN state = 'waiting' AND queued_at + %(patience)s <= now() THEN 'dead'
                         ELSE state END,
            finished_at = CASE WHEN succeeded OR queued_at + %(patience)s <= now() THEN now()
                               ELSE finished_at END,
            failures = failures + (NOT succeeded)::integer,
            due_at = now() + make_interval(secs => wait),
            claimed_by = NULL, claimed_at = NULL
        FROM outcomes
        WHERE this.id = outcomes.id AND claimed_by = sender
        RETURNING endpoint_id, invoice_id, event_id,
                  CASE WHEN state = 'waiting' THEN due_at END AS due_at
    )
    UPDATE deliveries SET due_at = coalesce(recorded.due_at, queued_at)
    FROM recorded,
        LATERAL (SELECT id FROM outbox_events
                 WHERE invoice_id = recorded.invoice_id ORDER BY sequence OFFSET 0) AS event,
        LATERAL (SELECT id, state, claimed_by FROM deliveries
                 WHERE event_id = event.id AND endpoint_id = recorded.endpoint_id OFFSET 0) AS later
    WHERE event.id > recorded.event_id AND later.state = 'waiting' AND later.claimed_by IS NULL
      AND deliveries.id = later.id AND deliveries.due_at <> coalesce(recorded.due_at, queued_at)
"""

RELEASE = """
    UPDATE deliveries SET claimed_by = NULL, claimed_at = NULL
    WHERE id = ANY(ARRAY(
        SELECT id FROM deliveries
        WHERE claimed_by IS NOT NULL
          AND (claimed_at < now() - make_interval(secs => %s)
               OR claimed_by NOT IN (SELECT pid FROM pg_stat_activity))
        FOR NO KEY UPDATE SKIP LOCKED))
"""


class Claim(NamedTuple):
    id: int
    failures: int
    body: str


@transaction.atomic(savepoint=False)
def claim(endpoint_id: int, most: int, due_by: datetime | None) -> list[Claim]:
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL enable_sort = off")  # Sorting would read the whole backlog.
        cursor.execute(CLAIM, {"endpoint": endpoint_id, "most": most, "due_by": due_by})
        return list(map(Claim._make, cursor.fetchall()))


def record(attempts: Sequence[tuple[Claim, Outcome]]) -> None:
    """Journal the attempts, and finish each delivery or set the time of its next attempt."""
    if not attempts:
        return
    outcomes = [
        {
            "id": claimed.id,
            "succeeded": outcome.succeeded,
            "milliseconds": outcome.milliseconds,
            "wait": 0 if outcome.succeeded else wait_after(claimed.failures + 1),
            **outcome.reason.columns(),
        }
        for claimed, outcome in attempts
    ]
    values: dict[str, Any] = {
        "outcomes": orjson.dumps(outcomes).decode(),
        "patience": GIVE_UP_AFTER,
    }
    with connection.cursor() as cursor:
        cursor.execute(RECORD, values)


def wait_after(failures: int) -> float:
    """Seconds. They vary a little, so that a shop that comes back is not met by all at once."""
    longest: int = min(FIRST_WAIT_SECONDS * 2 ** (failures - 1), LONGEST_WAIT_SECONDS)
    return longest * random.uniform(0.8, 1)


@transaction.atomic
def release_abandoned() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL enable_seqscan = off")  # Without statistics, all seem claimed.
        cursor.execute(RELEASE, [CLAIM_LASTS.total_seconds()])


def cancel_waiting(endpoint_ids: Collection[int]) -> None:
    """For disabled endpoints. A delivery that a sender has claimed is left to that sender."""
    waiting = Delivery.objects.filter(state=DeliveryState.WAITING, claimed_by=None)
    waiting.filter(endpoint_id__in=endpoint_ids).update(
        state=DeliveryState.CANCELED, finished_at=TransactionNow()
    )


@transaction.atomic
def redeliver(deliveries: QuerySet[Delivery]) -> int:
    """Send them now, with the same ids and a fresh 72 hours. Returns how many were queued."""
    now = TransactionNow()
    count = deliveries.filter(claimed_by=None, endpoint__disabled_at=None).update(
        state=DeliveryState.WAITING, queued_at=now, due_at=now, failures=0, finished_at=None
    )
    with connection.cursor() as cursor:
        cursor.execute("NOTIFY outbox")
    return count
