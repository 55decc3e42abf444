"""Which rows belong in an invoice's or an output's timeline. Causes come before their effects."""

from collections.abc import Iterator

from django.db import models
from django.db.models import Exists, OuterRef, Q, Subquery, Value, When

from console.models import Note
from console.story import entries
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
TRANSITIONS = Transition.objects.annotate(source_tip=SOURCE_TIP)
UNDELIVERED = OutboxEvent.objects.filter(~DELIVERED).defer("body")
ATTEMPTS = Attempt.objects.select_related("delivery__event", "delivery__endpoint").defer(
    "delivery__event__body"
)
CLOSING = CaseAction.objects.filter(case=OuterRef("pk")).exclude(kind=CaseActionKind.TAKE)


def of_invoice(story: Story, *, with_notes: bool) -> Iterator[Strand]:
    invoice, traces = story.invoice, story.traces
    own = Q(invoice=invoice)
    if traces.corrections:
        yield from _corrections(own | Q(source=invoice))
    yield from _chain_facts(story) if story.bitcoin else _provider_events(invoice)
    yield Strand(Topic.MONEY, StatementLine.objects.all(), own, entries.statement_line)
    # The dates rule out most partitions, which take longer to plan for than to read.
    dated = Q(created_at__range=(invoice.created_at, invoice.transitioned_at))
    where = own if traces.stray_transitions else own & dated
    yield Strand(Topic.STATUS, TRANSITIONS, where, entries.transition)
    if traces.cases:
        yield from _cases(own)
    if traces.undelivered_events:
        yield Strand(Topic.SHOP, UNDELIVERED, own, entries.event)
    if story.last_delivery:
        yield Strand(Topic.SHOP, ATTEMPTS, Q(delivery__event__invoice=invoice), entries.attempt)
    if with_notes and traces.notes:
        yield Strand(Topic.STAFF, Note.objects.all(), own, entries.note)


def of_output(output: Output) -> list[Strand]:
    placed = Placement.objects.filter(output=output).values_list("correction")
    named = Correction.objects.filter(outpoint=output.outpoint).values_list("id")
    return [
        *_corrections(Q(id__in=named.union(placed))),
        _rebuilds(output.outpoint, Q(output=output)),
        _placements(Q(output=output)),
        _observations(Q(output=output)),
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
    yield Strand(Topic.STAFF, cases, where, entries.case_opened, "opened_at")
    yield Strand(Topic.STAFF, actions, Q(case__in=cases.filter(where)), entries.case_action)
    by_itself = where & Q(~Exists(CLOSING), closed_at__isnull=False)
    yield Strand(Topic.STAFF, cases, by_itself, entries.case_closed, "closed_at")


def _placements(where: Q) -> Strand:
    moves = Placement.objects.select_related("correction")
    return Strand(Topic.STAFF, moves, where, entries.placement)


def _observations(where: Q) -> Strand:
    return Strand(Topic.MONEY, Observation.objects.all(), where, entries.observation, "observed_at")


def _rebuilds(subject: str, observations: Q) -> Strand:
    # A rebuild shares its transaction, and so its time, with the observations that it wrote.
    written = Observation.objects.filter(observations, source=Source.REBUILD)
    where = Q(differences__icontains=subject) | Q(created_at__in=written.values("observed_at"))
    return Strand(Topic.STAFF, Rebuild.objects.defer("differences"), where, entries.rebuild)


def _chain_facts(story: Story) -> Iterator[Strand]:
    invoice, bitcoin, traces = story.invoice, story.bitcoin, story.traces
    assert bitcoin
    observations = Q(output__any=[output.outpoint for output in bitcoin.outputs.all])
    if traces.rebuilds:
        yield _rebuilds(invoice.id, observations)
    if bitcoin.blind_spells:
        blind = while_payable(invoice, bitcoin.outputs.deadline)
        yield Strand(
            Topic.MONEY, BlindSpell.objects.all(), blind, entries.blind_spell, "started_at"
        )
    if deadline := story.missed_deadline:
        mark = Checkpoint.objects.annotate(deadline=Value(deadline))
        yield Strand(Topic.STATUS, mark, Q(complete_at__gt=deadline), entries.deadline, "deadline")
    if traces.corrections:
        yield _placements(Q(from_invoice=invoice) | Q(to_invoice=invoice))
    yield _observations(observations)
    if traces.refunds:
        steps = RefundStep.objects.select_related("refund")
        yield Strand(Topic.MONEY, steps, Q(refund__invoice=invoice), entries.refund_step)


def _provider_events(invoice: Invoice) -> Iterator[Strand]:
    accounts = {each.event.pk: each for each in told(invoice)}
    yield Strand(
        Topic.MONEY,
        ProviderEvent.objects.only("created_at"),
        Q(invoice=invoice),
        lambda event: entries.provider_event(accounts[event.pk]),
    )
