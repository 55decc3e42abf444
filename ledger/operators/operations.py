"""What every operator's action is made of: the locks, the check for changes, and the rehearsal."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from hashlib import sha256
from typing import Any, NamedTuple
from uuid import uuid4

from django.contrib.postgres.functions import TransactionNow
from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from ledger.models import Checkpoint, Output
from ledger.snapshots import LIVE
from payments.cases import OpenCases
from payments.models import Actor, CauseKind, Correction, Invoice, OutboxEvent, Refund, RefundStatus
from payments.partitions import keep_partitions_ahead
from payments.proposals import P
from payments.refusals import Refused
from payments.verdicts import Cause, Totals

# The id of a row that will be rolled back. It sorts last, and leaves no gap in the numbering.
REHEARSED = 2**63 - 1

Figures = Mapping[str, Mapping[str, Any]]  # Each invoice's status, totals and cases, by its id.


class Changed(Refused):
    """What the operator looked at is no longer so."""


class Effect(NamedTuple):
    before: Figures
    after: Figures
    told: list[tuple[str, str | None]]  # Each event for the shop: its type, and its invoice's id.

    def amount_at_stake(self) -> int:
        """The amount of the dearest invoice whose status changes or, if unknown, its money."""
        changed = (
            new for id, new in self.after.items() if new["status"] != self.before[id]["status"]
        )
        amounts = (new["amount"] or new["confirmed"] + new["unconfirmed"] for new in changed)
        return max(amounts, default=0)


class Preview(NamedTuple):
    effect: Effect
    worth: int
    needs_approval: bool
    seen: str  # A glance at the invoices that it shows.


@contextmanager
def exclusively() -> Iterator[None]:
    """One transaction, in turn with the poller and with other operators."""
    keep_partitions_ahead()
    with transaction.atomic():
        # There is no checkpoint where only providers are used. An invoice's lock is then enough.
        Checkpoint.objects.select_for_update().first()
        yield


def stand_in_for(proposal: P) -> P:
    """An unsaved copy to rehearse with, which needs nobody's approval."""
    stand_in = copy(proposal)
    stand_in.pk, stand_in.request_key = REHEARSED, uuid4()
    stand_in.worth, stand_in.needs_approval = 0, False
    return stand_in


def rehearse(invoice_ids: Collection[str], operation: Callable[[], object]) -> Effect:
    """Really carry the operation out, see what it did, and roll it back."""
    before, last = figures(invoice_ids), OutboxEvent.objects.aggregate(id=Max("id", default=0))
    with transaction.atomic():
        operation()
        events = OutboxEvent.objects.filter(id__gt=last["id"], created_at=TransactionNow())
        told = list(events.order_by("id").values_list("type", "invoice_id"))
        effect = Effect(before, figures(invoice_ids), told)
        transaction.set_rollback(True)
    return effect


def figures(invoice_ids: Collection[str]) -> Figures:
    cases = OpenCases(invoice_ids)
    columns = ("order_id", "status", "currency", "amount", *Totals._fields)
    rows = Invoice.objects.filter(id__in=invoice_ids).order_by("id").values_list("id", *columns)
    return {
        id: dict(zip(columns, values, strict=True), cases=sorted(cases.kinds(id)))
        for id, *values in rows
    }


def by_operator(name: str, kind: CauseKind, row_id: int) -> Cause:
    return Cause(Actor.OPERATOR, name, kind, str(row_id), timezone.now())


def glance(*subjects: str | None) -> str:
    """Marks how some invoices and outputs stand now, for a form to carry."""
    return " ".join(f"{subject}={_digest(subject)}" for subject in subjects if subject)


def require_unchanged(seen: str) -> None:
    subjects = [mark.partition("=")[0] for mark in seen.split()]
    if glance(*subjects) != seen:
        raise Changed(
            _(
                "The invoice or its payment changed while this form was open, so nothing was "
                "done. Check how it stands now, and send the form again if it is still right."
            )
        )


def _digest(subject: str) -> str:
    """Leaves depth out: one more confirmation is no reason to think again."""
    is_outpoint = ":" in subject
    outputs = Output.objects.filter(**{"outpoint" if is_outpoint else "invoice": subject})
    refunds = Refund.objects.filter(invoice=subject).exclude(status=RefundStatus.REJECTED)
    facts = (
        outputs.filter(state__in=LIVE).values_list("outpoint", "invoice"),
        Invoice.objects.filter(id=subject).values_list("revision", "amount"),
        Correction.objects.about(subject).values_list("id", "approval"),
        refunds.values_list("id"),
    )
    return sha256(repr([list(rows.order_by("pk")) for rows in facts]).encode()).hexdigest()[:16]
