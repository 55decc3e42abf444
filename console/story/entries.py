"""Puts each kind of recorded row into words, for a timeline."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from console.models import Note
from console.templatetags.shown import amount, invoice_link, moment, output_link, short, tone
from ledger.models import BlindSpell, Observation, Placement, Rebuild, Source, State
from ledger.reasons import DEPTH_CHANGED
from payments import money
from payments.corrections import describe
from payments.models import (
    Actor,
    Approval,
    Attempt,
    Case,
    CaseAction,
    CaseActionKind,
    Correction,
    OutboxEvent,
    Rail,
    RefundStatus,
    RefundStep,
    StatementLine,
    Transition,
)
from payments.providers.story import Told
from payments.reasons import Reason


class Entry(NamedTuple):
    title: str
    actor: str
    why: Reason | str = ""
    typed: str = ""  # What a person wrote.
    tone: str = "idle"
    page: tuple[str, int] | None = None  # The name of the row's own page, and its key there.
    details: Sequence[tuple[str, object]] = ()
    transition: Transition | None = None
    minor: bool = False  # Bookkeeping, which is set smaller.


def transition(row: Transition) -> Entry:
    details: list[tuple[str, object]] = []
    if abs(row.occurred_at - row.created_at).total_seconds() >= 60:
        details.append((_("Happened"), moment(row.occurred_at)))
    if row.external_event_id:
        details.append((_("Event"), row.external_event_id))
    if tip := getattr(row, "source_tip", None):
        details.append((_("Source tip"), short(tip)))
    actor = row.actor_name
    if row.actor == Actor.PROVIDER:
        actor = str(Rail(actor).label)
    elif row.actor == Actor.SYSTEM and row.from_status:
        actor = _("System")
    return Entry("", actor, row.why, tone=tone(row.to_status), details=details, transition=row)


def observation(row: Observation) -> Entry:
    titles = {
        State.MEMPOOL: _("%(amount)s is waiting for a block"),
        State.CONFIRMED: _("%(amount)s is in a block"),
        State.REPLACED: _("%(amount)s was replaced"),
        State.DROPPED: _("%(amount)s was dropped"),
    }
    details: list[tuple[str, object]] = [(_("Output"), output_link(row.output_id))]
    if row.revision == 1:
        details.append((_("First seen"), moment(row.first_seen_at)))
    if row.block_time and row.reason != DEPTH_CHANGED.code:
        details.append((_("Block time"), moment(row.block_time)))
    details.append((_("Source tip"), short(row.source_tip)))
    undone = "orphaned" in row.reason_values
    title = (
        _("A reorg undid the block that held %(amount)s") if undone else titles[State(row.state)]
    )
    from_node = row.source in (Source.POLL, Source.REORG)
    return Entry(
        title % {"amount": money.shown(row.amount_sats, "BTC")},
        _("Bitcoin node") if from_node else row.get_source_display(),
        row.why,
        tone="warn" if undone else tone(row.state),
        details=details,
    )


def provider_event(told: Told) -> Entry:
    row = told.event
    details: list[tuple[str, object]] = [(_("Event"), row.external_event_id), (_("Type"), row.type)]
    if row.occurred_at:
        details.append((_("Happened"), moment(row.occurred_at)))
    tone = "busy" if told.had_effect else "idle"
    return Entry(told.sentence, row.get_provider_display(), told.note, tone=tone, details=details)


def blind_spell(row: BlindSpell) -> Entry:
    why = _("A payment sent in this time could be seen only afterwards.")
    details = [
        (pgettext("time", "From"), moment(row.started_at)),
        (_("Until"), moment(row.ended_at)),
    ]
    return Entry(_("We were not watching the node"), _("System"), why, tone="warn", details=details)


def deadline(_checkpoint: object) -> Entry:
    return Entry(_("The deadline"), _("System"), _("Money first seen after this is late."))


def correction(row: Correction) -> Entry:
    title = _("Correction proposed") if row.needs_approval else _("Correction made")
    page = ("admin:correction", row.pk)
    return Entry(title, row.author_name, describe(row), row.reason, "warn", page)


def approval(row: Approval) -> Entry:
    title = _("Correction approved") if row.approved else _("Correction rejected")
    page = ("admin:correction", row.correction_id)
    details = [(_("Author"), row.correction.author_name)]
    why = describe(row.correction)
    return Entry(title, row.approver_name, why, row.reason, "warn", page, details)


def placement(row: Placement) -> Entry:
    details = [
        (_("Output"), output_link(row.output_id)),
        (_("From"), invoice_link(row.from_invoice_id) if row.from_invoice_id else _("no invoice")),
        (_("To"), invoice_link(row.to_invoice_id) if row.to_invoice_id else _("no invoice")),
    ]
    return Entry(_("Output moved"), row.correction.author_name, tone="warn", details=details)


def refund_step(row: RefundStep) -> Entry:
    refund = row.refund
    titles = {
        RefundStatus.REQUESTED: _("Refund of %(amount)s requested"),
        RefundStatus.APPROVED: _("Refund of %(amount)s approved"),
        RefundStatus.SENT: _("Refund of %(amount)s sent"),
        RefundStatus.CONFIRMED: _("Refund of %(amount)s confirmed"),
        RefundStatus.REJECTED: _("Refund of %(amount)s rejected"),
    }
    details = [(_("Destination"), short(refund.destination))]
    if row.outpoint:
        details.append((_("Output"), short(row.outpoint)))
    return Entry(
        titles[RefundStatus(row.to_status)] % {"amount": money.shown(refund.amount, "BTC")},
        row.actor_name if row.operator_id else _("System"),
        row.why,
        tone=tone(row.to_status),
        page=("admin:refund", refund.pk),
        details=details,
    )


def case_opened(row: Case) -> Entry:
    title = _("Case opened: %(kind)s") % {"kind": row.get_kind_display()}
    return Entry(title, _("System"), row.why, tone="warn", page=("admin:case", row.pk))


def case_closed(row: Case) -> Entry:
    title = _("Case closed: %(kind)s") % {"kind": row.get_kind_display()}
    return Entry(title, _("System"), _("Its cause is gone."), page=("admin:case", row.pk))


def case_action(row: CaseAction) -> Entry:
    titles = {
        CaseActionKind.TAKE: _("Case taken: %(kind)s"),
        CaseActionKind.RESOLVE: _("Case resolved: %(kind)s"),
        CaseActionKind.DISMISS: _("Case dismissed: %(kind)s"),
    }
    title = titles[CaseActionKind(row.kind)] % {"kind": row.case.get_kind_display()}
    return Entry(title, row.author_name, typed=row.reason, page=("admin:case", row.case_id))


def rebuild(row: Rebuild) -> Entry:
    return Entry(_("The ledger was rebuilt"), row.author_name, typed=row.reason, tone="warn")


def statement_line(row: StatementLine) -> Entry:
    details = [(row.get_kind_display(), amount(row.amount, row.currency))]
    return Entry(_("Entered in the statement"), _("System"), details=details, minor=True)


def event(row: OutboxEvent) -> Entry:
    return Entry(_("Queued for the shop: %(type)s") % {"type": row.type}, _("System"), minor=True)


def attempt(row: Attempt) -> Entry:
    title = _("The shop was told: %(type)s") if row.succeeded else _("Could not deliver: %(type)s")
    return Entry(
        title % {"type": row.delivery.event.type},
        _("System"),
        "" if row.succeeded else row.why,
        tone="good" if row.succeeded else "bad",
        details=[(_("To"), row.delivery.endpoint)],
        minor=row.succeeded,
    )


def note(row: Note) -> Entry:
    return Entry(_("Note"), row.author_name, typed=row.text, tone="busy")
