"""Which rows belong in an invoice's or an output's timeline. Causes come before their effects."""

from collections.abc import Iterator

from django.db import models
from django.db.models import Exists, F, OuterRef, Q, Subquery, Value, When

from console.models import Note
from console.story import entries
from console.story.outputs import outpoints_of
from console.story.story import Story, while_payable
from console.story.timeline import Strand, Topic
from ledger.models import BlindSpell, Checkpoint, Observation, Output, Placement, Rebuild, Source
from payments.models import (
    Approval,
    Attempt,
    Case,
    CaseAction,
    CaseActionKind,
    CauseKind,
    Correction,
    Delivery,
    DeliveryState,
    Invoice,
    OutboxEvent,
    ProviderEvent,
    RefundStep,
    StatementLine,
    Transition,
)
from payments.providers.story import told

ITS_OBSERVATION = Observation.objects.filter(event_key=OuterRef("cause_id"))
SOURCE_TIP = models.Case(
    When(cause_kind=CauseKind.POLL, then="cause_id"),
    When(cause_kind=CauseKind.OBSERVATION, then=Subquery(ITS_OBSERVATION.values("source_tip"))),
)
DELIVERED = Exists(Delivery.objects.filter(event=OuterRef("pk"), state=DeliveryState.DELIVERED))
CLOSING = CaseAction.objects.filter(case=OuterRef("pk")).exclude(kind=CaseActionKind.TAKE)


def of_invoice(story: Story, *, with_notes: bool) -> list[Strand]:
    invoice = story.invoice
    own = Q(invoice=invoice)
    transitions = Transition.objects.annotate(source_tip=SOURCE_TIP)
    attempts = Attempt.objects.select_related("delivery__event", "delivery__endpoint")
    strands = [
        *_corrections(own | Q(source=invoice)),
        *(_chain_facts(story) if story.bitcoin else _provider_events(invoice)),
        Strand(Topic.MONEY, StatementLine.objects.all(), own, entries.statement_line),
        Strand(Topic.STATUS, transitions, own, entries.transition),
        *_cases(own),
        Strand(Topic.SHOP, OutboxEvent.objects.defer("body"), own & ~Q(DELIVERED), entries.event),
        Strand(
            Topic.SHOP,
            attempts.defer("delivery__event__body"),
            Q(delivery__event__invoice=invoice),
            entries.attempt,
        ),
    ]
    if with_notes:
        strands.append(Strand(Topic.STAFF, Note.objects.all(), own, entries.note))
    return strands


def of_output(output: Output) -> list[Strand]:
    placed = Placement.objects.filter(output=output).values_list("correction")
    named = Correction.objects.filter(outpoint=output.outpoint).values_list("id")
    return [
        *_corrections(Q(id__in=named.union(placed))),
        _rebuilds(output.outpoint, Q(output=output)),
        *_output_facts(placements=Q(output=output), observations=Q(output=output)),
        *_cases(Q(subject=output.outpoint)),
    ]


def _corrections(where: Q) -> Iterator[Strand]:
    corrections = Correction.objects.select_related("invoice")
    yield Strand(Topic.STAFF, corrections, where, entries.correction)
    # One that needed nobody's approval has a row too, which would only repeat it.
    decided = Q(correction__in=Correction.objects.filter(where), approver__isnull=False)
    approvals = Approval.objects.select_related("correction__invoice")
    yield Strand(Topic.STAFF, approvals, decided, entries.approval)


def _cases(where: Q) -> Iterator[Strand]:
    cases, actions = Case.objects.all(), CaseAction.objects.select_related("case")
    yield Strand(Topic.STAFF, cases, where, entries.case_opened, F("opened_at"))
    yield Strand(Topic.STAFF, actions, Q(case__in=cases.filter(where)), entries.case_action)
    by_itself = where & Q(~Exists(CLOSING), closed_at__isnull=False)
    yield Strand(Topic.STAFF, cases, by_itself, entries.case_closed, F("closed_at"))


def _output_facts(*, placements: Q, observations: Q) -> Iterator[Strand]:
    moves = Placement.objects.select_related("correction")
    yield Strand(Topic.STAFF, moves, placements, entries.placement)
    journal = Observation.objects.all()
    yield Strand(Topic.MONEY, journal, observations, entries.observation, F("observed_at"))


def _rebuilds(subject: str, observations: Q) -> Strand:
    # A rebuild shares its transaction, and so its time, with the observations that it wrote.
    written = Observation.objects.filter(observations, source=Source.REBUILD)
    where = Q(differences__icontains=subject) | Q(created_at__in=written.values("observed_at"))
    return Strand(Topic.STAFF, Rebuild.objects.defer("differences"), where, entries.rebuild)


def _chain_facts(story: Story) -> Iterator[Strand]:
    invoice = story.invoice
    assert story.bitcoin
    observations = Q(output__in=outpoints_of(invoice))
    yield _rebuilds(invoice.id, observations)
    blind = while_payable(invoice, story.bitcoin.outputs.deadline)
    yield Strand(Topic.MONEY, BlindSpell.objects.all(), blind, entries.blind_spell, F("started_at"))
    if deadline := story.missed_deadline:
        passed = Q(complete_at__gt=deadline)
        yield Strand(
            Topic.STATUS, Checkpoint.objects.all(), passed, entries.deadline, Value(deadline)
        )
    moved = Q(from_invoice=invoice) | Q(to_invoice=invoice)
    yield from _output_facts(placements=moved, observations=observations)
    steps = RefundStep.objects.select_related("refund")
    yield Strand(Topic.MONEY, steps, Q(refund__invoice=invoice), entries.refund_step)


def _provider_events(invoice: Invoice) -> Iterator[Strand]:
    accounts = {each.event.pk: each for each in told(invoice)}
    yield Strand(
        Topic.MONEY,
        ProviderEvent.objects.only("id"),
        Q(invoice=invoice),
        lambda event: entries.provider_event(accounts[event.pk]),
    )
