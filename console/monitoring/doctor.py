"""Examines an installation without changing it, and says how to mend what it finds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from django import db
from django.conf import settings
from django.contrib.auth.models import Group, User
from django.core.checks.security.base import check_secret_key
from django.db.migrations.executor import MigrationExecutor
from django.urls import reverse

from console.access.roles import OPERATOR, ROLES
from console.checks import check_roles_differ
from console.database.failures import explain
from console.monitoring import catalog
from console.monitoring.wallet import first_addresses
from console.workers import takes_bitcoin
from ledger import config, holding, restores
from ledger.health import Health
from ledger.models import Checkpoint, Series
from ledger.node.follower import doubting_answers
from ledger.node.gate import NodeState, examine
from ledger.node.holds import Hold
from payments.models import Endpoint
from payments.proposals import thresholds
from payments.refusals import Refused

FEWEST_MONTHS = 3
MIGRATE = "Run `satdesk migrate`."


class Grade(StrEnum):
    OK = "ok"
    WARN = "warn"
    FAIL = "FAIL"


Findings = Iterator[tuple[Grade, str]]


class Finding(NamedTuple):
    topic: str
    grade: Grade
    text: str


def examine_installation() -> Iterator[Finding]:
    yield from _findings("settings", _settings)
    database = list(_findings("database", _database))
    yield from database
    has_database = database[0].grade == Grade.OK
    if has_database:
        yield from _findings("roles", _roles)
        yield from _findings("partitions", _partitions)
        yield from _findings("staff", _staff)
        yield from _findings("events", _events)
        yield from _findings("restores", _restores)
    if takes_bitcoin():
        bitcoin = _Bitcoin(has_database)
        yield from _findings("node", bitcoin.node)
        yield from _findings("chain", bitcoin.chain)
        yield from _findings("descriptor", bitcoin.descriptor)


def _findings(topic: str, check: Callable[[], Findings]) -> Iterator[Finding]:
    """A refusal fails its own topic, and the others are still examined."""
    try:
        for grade, text in check():
            yield Finding(topic, grade, text)
    except Hold as hold:
        yield Finding(topic, Grade.FAIL, str(holding.explain(hold)))
    except Refused as refusal:
        yield Finding(topic, Grade.FAIL, str(refusal))
    except db.Error as error:
        yield Finding(topic, Grade.FAIL, explain(error) or str(error))


def _settings() -> Findings:
    if settings.SATDESK_URL:
        yield Grade.OK, f"Cookies are for HTTPS only, at {settings.SATDESK_URL}."
    else:
        yield Grade.WARN, "Plain HTTP is for this machine only. Behind HTTPS, set SATDESK_URL."
    if settings.STRIPE_TEST_MODE:
        yield Grade.WARN, "Stripe's test payments count as money. Unset STRIPE_TEST_MODE."
    if check_secret_key(app_configs=None):
        yield Grade.FAIL, "SECRET_KEY is weak. Unset it, or give it 50 random characters."
    thresholds()  # Refuses a malformed APPROVAL_THRESHOLDS.


def _database() -> Findings:
    executor = MigrationExecutor(db.connection)
    if missing := executor.migration_plan(executor.loader.graph.leaf_nodes()):
        yield Grade.FAIL, f"Migrations not yet applied: {len(missing)}. {MIGRATE}"
        return
    yield Grade.OK, f"PostgreSQL {catalog.setting('server_version')} answers, and is migrated."
    for name in ("fsync", "synchronous_commit"):
        if catalog.setting(name) == "off":
            yield Grade.FAIL, f"{name} is off, so a crash can lose payments. Turn it on."


def _roles() -> Findings:
    faults = [f"{error.msg} {error.hint}" for error in check_roles_differ()]
    if not faults and catalog.acts_as_owner():
        faults.append(
            "The role in DATABASE_URL is a superuser or a member of the owner's role, so it can "
            "switch off the journals' guards. Take that away with ALTER ROLE or REVOKE."
        )
    if not faults and (journals := catalog.editable_journals()):
        faults.append(f"The application's role may edit {', '.join(journals)}. {MIGRATE}")
    faults += [
        f"A guard is off. As the owner, run: ALTER TABLE {table} ENABLE TRIGGER {trigger};"
        for table, trigger in catalog.disabled_triggers()
    ]
    yield from ((Grade.FAIL, fault) for fault in faults)
    if not faults:
        yield Grade.OK, "The application's role cannot edit history, and every guard is on."


def _partitions() -> Findings:
    months = catalog.months_partitioned()
    if months < FEWEST_MONTHS:
        yield Grade.FAIL, f"Months ready for transitions, from this one on: {months}. {MIGRATE}"
    else:
        yield Grade.OK, f"Transitions have partitions for {months} months."


def _staff() -> Findings:
    active = User.objects.filter(is_active=True, is_staff=True)
    operators = active.filter(groups__name=OPERATOR) | active.filter(is_superuser=True)
    if Group.objects.filter(name__in=ROLES).count() < len(ROLES):
        yield Grade.FAIL, f"A role's group is missing. {MIGRATE}"
    elif not active.exists():
        yield Grade.WARN, "Nobody can log in. Run `satdesk createsuperuser`."
    elif operators.distinct().count() < 2:
        yield Grade.WARN, "Large corrections and refunds need two operators. Add one under Users."
    else:
        yield Grade.OK, f"{active.count()} people can log in."


def _events() -> Findings:
    if endpoints := Endpoint.objects.filter(disabled_at=None).count():
        yield Grade.OK, f"Endpoints that are sent events: {endpoints}."
    else:
        yield Grade.WARN, "No shop is told of payments. Run `satdesk addwebhook URL`."


def _restores() -> Findings:
    if restores.unreconciled().exists():
        page = reverse("admin:restores")
        yield Grade.WARN, f"Refunds are stopped since a restore. Reconcile them at {page}"


@dataclass
class _Bitcoin:
    """The Bitcoin topics, each of which uses what the one before could find out."""

    has_database: bool
    state: NodeState | None = None

    @cached_property
    def checkpoint(self) -> Checkpoint | None:
        return Checkpoint.objects.first() if self.has_database else None

    def node(self) -> Findings:
        rpc = config.rpc()
        with doubting_answers():
            self.state = examine(rpc, self.checkpoint.network if self.checkpoint else None)
        yield Grade.OK, f"It is on {self.state.network}, at block {self.state.tip.height}."
        if self.state.doubt:
            raise self.state.doubt

    def chain(self) -> Findings:
        if not self.has_database:
            return
        health = Health.now()
        if health.hold:
            yield Grade.FAIL, f"The poller last held. {health.hold.why}"
        elif health.checkpoint is None or health.lag is None:
            yield Grade.WARN, "No poll has been completed yet. Start `satdesk serve`."
        elif self.state and self.state.lowest_height > health.checkpoint.height + 1:
            last = self.state.lowest_height - 1
            raise Hold("pruned", first=health.checkpoint.height + 1, last=last)
        elif health.stale:
            ago = f"{health.lag.total_seconds():,.0f} s ago"
            yield Grade.FAIL, f"The last complete poll was {ago}. Start `satdesk serve`."
        else:
            yield Grade.OK, f"The ledger has read up to block {health.checkpoint.height}."

    def descriptor(self) -> Findings:
        descriptor = config.descriptor()
        known = self.checkpoint or self.state
        if known is None:
            yield Grade.WARN, "It is well formed. To see its addresses, mend the node first."
            return
        yield Grade.OK, first_addresses(known.network)
        series = Series.objects.filter(fingerprint=descriptor.fingerprint)
        if self.has_database and (gap := max((each.gap_limit for each in series), default=0)):
            yield Grade.OK, f"To see every payment, the wallet needs a gap limit of at least {gap}."
