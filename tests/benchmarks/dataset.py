"""Fills an empty database with three years of a shop's history, by set-based SQL.

Each invoice follows one of the stories below, and `dataset.sql` writes its rows. The same seed
gives the same ids, amounts and stories, and times run up to now. The ledger's replay accepts the
result. No node has its blocks, and its addresses have the right shape but no valid checksum.
"""

from pathlib import Path
from typing import NamedTuple

import psycopg
from psycopg.types.json import Jsonb

from ledger.descriptor import Descriptor
from ledger.node.readings import Header
from ledger.observe import NORMALIZER_VERSION
from ledger.regtest.wallets import descriptor

STATEMENTS = Path(__file__).with_suffix(".sql")
BULKY = (
    "addresses",
    "deliveries",
    "delivery_attempts",
    "invoices",
    "observation_events",
    "outbox_events",
    "payment_inputs",
    "payment_outputs",
    "payment_status_transitions",
    "provider_events",
    "statement_lines",
)
UNBUILT = "SELECT indexrelid::regclass::text FROM pg_index WHERE NOT indisready"


class Change(NamedTuple):
    """A transition, some minutes after the invoice's creation."""

    minute: int
    status: str
    reason: str


class Sight(NamedTuple):
    """An observation. Version 1 of a payment is the fee bump, or the rival, of version 0."""

    minute: int
    state: str
    depth: int
    reason: str
    source: str = "poll"
    version: int = 0


class Story(NamedTuple):
    share: int  # Of every 1,000 invoices.
    changes: list[Change]
    sights: tuple[Sight, ...] = ()
    percent_sent: int = 100
    case: tuple[str | None, str | None] = (None, None)  # Its kind and reason.
    rail: str = "bitcoin"


def mined(minute, reason="seen", version=0):
    return (
        Sight(minute, "mempool", 0, reason, version=version),
        Sight(minute + 10, "confirmed", 1, "mined", version=version),
        Sight(minute + 20, "confirmed", 2, "depth_changed", version=version),
    )


CREATED = Change(0, "pending", "created")
SEEN = Change(2, "processing", "confirming")
PAID = [CREATED, SEEN, Change(22, "paid", "paid")]
UNPAID = [CREATED, Change(15, "expired", "expired_unpaid")]

STORIES = {
    "paid": Story(718, PAID, mined(2)),
    "bumped": Story(
        40,
        [CREATED, SEEN, Change(25, "paid", "paid")],
        (
            Sight(2, "mempool", 0, "seen"),
            Sight(5, "replaced", 0, "replaced"),
            *mined(5, "seen_as_replacement", version=1),
        ),
    ),
    "unpaid": Story(160, UNPAID),
    "overpaid": Story(
        8, [CREATED, SEEN, Change(22, "paid", "paid_over")], mined(2), 120, ("overpaid", "overpaid")
    ),
    "underpaid": Story(
        8,
        [CREATED, Change(15, "expired", "expired_short")],
        mined(2),
        60,
        ("underpaid", "underpaid"),
    ),
    "late": Story(4, UNPAID, mined(20), case=("late", "late")),
    "reversed": Story(
        2,
        [*PAID, Change(30, "reversed", "reversed_replaced")],
        (*mined(2), Sight(30, "replaced", 0, "orphaned_and_replaced", source="reorg")),
        case=("reversed", "reversed_replaced"),
    ),
    "card": Story(50, [CREATED, Change(1, "paid", "stripe_succeeded")], rail="stripe"),
    "btcpay": Story(10, [CREATED, Change(12, "paid", "btcpay_settled")], rail="btcpay"),
    # The newest few invoices, and only they, are still open.
    "pending": Story(0, [CREATED]),
    "processing": Story(0, [CREATED, SEEN], mined(2)[:1]),
}

# The values of each reason, as a pattern for SQL's format(). Its arguments are what was sent,
# its difference from the price, the deadline, the rival, the height and the orphaned block.
VALUES = {
    "awaited": '{"due_sats": %2$s}',
    "confirming": '{"counted_sats": %1$s, "depth": 0, "required": 2}',
    "paid": '{"confirmed_sats": %1$s}',
    "paid_over": '{"confirmed_sats": %1$s, "surplus_sats": %2$s}',
    "overpaid": '{"surplus_sats": %2$s}',
    "expired_short": '{"live_sats": %1$s, "due_sats": %2$s}',
    "underpaid": '{"live_sats": %1$s, "due_sats": %2$s}',
    "late": '{"late_sats": %1$s, "deadline_at": "%3$s"}',
    "reversed_replaced": '{"rival": "%4$s"}',
    "replaced": '{"rival": "%4$s"}',
    "orphaned_and_replaced": '{"rival": "%4$s", "orphaned": "%6$s"}',
    "stripe_succeeded": '{"amount_money": "%1$s USD"}',
    "mined": '{"height": %5$s, "depth": 1, "required": 2}',
    "depth_changed": '{"depth": 2, "required": 2}',
}
# An invoice's reason moves on without a transition in these stories.
LAST_REASONS = {"pending": "awaited", "late": "late"}


def fill(
    superuser: psycopg.Connection,
    count: int,
    *,
    seed: int = 0,
    crowd: int = 1,
    tip: Header | None = None,
) -> None:
    """The invoice in the middle is paid by `crowd` outputs.

    With a real node's `tip`, the history ends there, and a poller can go on from it.

    Needs a superuser, to switch off the triggers that let no row be dated in the past.
    """
    wallet = Descriptor.parse(descriptor(f"dataset {seed}"))
    plan = {
        "count": count,
        "seed": seed,
        "crowd": crowd,
        "tip_height": tip.height if tip else 1_000_000,
        "bulky": BULKY,
        "descriptor": wallet.text,
        "fingerprint": wallet.fingerprint,
        "normalizer_version": NORMALIZER_VERSION,
        "stories": list(_stories()),
        "changes": list(_changes()),
        "sights": list(_sights()),
    }
    with superuser.transaction():
        superuser.execute("CREATE TEMP TABLE plan ON COMMIT DROP AS SELECT %s AS it", [Jsonb(plan)])
        superuser.execute(STATEMENTS.read_text())
        if tip:
            superuser.execute("DELETE FROM blocks")
            superuser.execute(
                "UPDATE checkpoint SET hash = %s, chainwork = %s", [tip.hash, f"{tip.chainwork:x}"]
            )
        for (index,) in superuser.execute(UNBUILT).fetchall():
            superuser.execute(f"REINDEX INDEX {index}")
    superuser.execute("VACUUM ANALYZE")


def order_id(number: int) -> str:
    """That of the first invoice, the second, and so on."""
    return f"A-{1000 + number}"


def drop_past_months(superuser: psycopg.Connection) -> None:
    """Remove the partitions that `fill` made, for a database that is used again."""
    for (name,) in superuser.execute(
        "SELECT relname FROM pg_class WHERE obj_description(oid, 'pg_class') = 'dataset'"
    ).fetchall():
        superuser.execute(f"DROP TABLE {name}")


def _worded(reason):
    return {"reason": reason, "pattern": VALUES.get(reason, "{}")}


def _stories():
    start = 0
    for name, story in STORIES.items():
        last = story.changes[-1]
        kind, why = story.case
        yield {
            "story": name,
            "tickets": f"[{start},{start + story.share})",
            "rail": story.rail,
            "percent_sent": story.percent_sent if story.sights or last.status == "paid" else 0,
            "status": last.status,
            "previous_status": story.changes[-2].status if story.changes[1:] else None,
            "revision": len(story.changes),
            "minute": last.minute,
            **_worded(LAST_REASONS.get(name, last.reason)),
            "case_kind": kind,
            **{f"case_{key}": value for key, value in _worded(why).items()},
        }
        start += story.share


def _changes():
    for name, story in STORIES.items():
        before = None
        for revision, change in enumerate(story.changes, 1):
            causes = [row for row in _sights_of(name) if row["minute"] == change.minute]
            yield {
                "story": name,
                "revision": revision,
                "from_status": before,
                **change._asdict(),
                **_worded(change.reason),
                "cause_version": causes[-1]["version"] if causes else None,
                "cause_revision": causes[-1]["revision"] if causes else None,
            }
            before = change.status


def _sights():
    for name in STORIES:
        yield from _sights_of(name)


def _sights_of(name):
    for version in (0, 1):
        sights = [sight for sight in STORIES[name].sights if sight.version == version]
        for revision, sight in enumerate(sights, 1):
            yield {
                "story": name,
                "revision": revision,
                "latest": revision == len(sights),
                "seen_minute": sights[0].minute,
                **sight._asdict(),
                **_worded(sight.reason),
            }
