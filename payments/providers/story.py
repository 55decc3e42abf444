"""Puts an invoice's events into words, with what each one did or why it did nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext

from payments.models import Invoice, ProviderEvent, Rail, Status, Transition
from payments.providers import stripe
from payments.providers.provider import Ignored, Report, seconds_of
from payments.providers.verdicts import PROVIDERS, events_for, report_of


class Told(NamedTuple):
    event: ProviderEvent
    sentence: str
    had_effect: bool
    note: str  # What it changed, or why it changed nothing.


def told(invoice: Invoice) -> list[Told]:
    """In the order of arrival and the reader's language. Two queries, or none for Bitcoin."""
    if invoice.rail not in PROVIDERS:
        return []
    events = events_for([invoice.id])[invoice.id]
    transitions = Transition.objects.filter(invoice=invoice).order_by("revision")
    caused = {transition.external_event_id: transition for transition in transitions}
    story, before = [], report_of(invoice, [])
    for count, event in enumerate(events, start=1):
        after = report_of(invoice, events[:count])
        effect = _effect(caused.get(event.external_event_id), before, after)
        note = effect or why_ignored(event) or _why_idle(event, events[: count - 1])
        story.append(Told(event, sentence_for(event), bool(effect), note))
        before = after
    return story


def sentence_for(event: ProviderEvent) -> str:
    values = {"provider": Rail(event.provider).label, "type": event.type}
    match event.facts.get("ignored"):
        case Ignored.UNKNOWN_TYPE:
            return gettext("%(provider)s sent an event of the type %(type)s.") % values
        case Ignored.UNREADABLE:
            return gettext("%(provider)s sent an event that cannot be read.") % values
    return str(PROVIDERS[event.provider].describe(event))


def why_ignored(event: ProviderEvent) -> str | None:
    match event.facts.get("ignored"):
        case Ignored.TEST_MODE:
            return gettext("No effect: it comes from Stripe's test mode.")
        case Ignored.UNKNOWN_TYPE:
            return gettext("No effect: Satdesk has no use for events of this type.")
        case Ignored.NO_PAYMENT:
            return gettext("No effect: it belongs to no payment intent.")
        case Ignored.UNREADABLE:
            problem = {"problem": event.facts["problem"]}
            return gettext("No effect: it opened a case instead (%(problem)s).") % problem
    return None


def _effect(transition: Transition | None, before: Report, after: Report) -> str | None:
    if transition and transition.from_status is None:
        return gettext("It created the invoice.")
    if transition:
        status = Status(transition.to_status).label
        return gettext("It changed the status to “%(status)s”.") % {"status": status}
    if after.cases.keys() != before.cases.keys():
        return gettext("It opened or closed a case.")
    if after.status != before.status:
        return gettext("It is on record, but an operator's decision or a case decides the status.")
    if after._replace(reason=before.reason, cases=before.cases) != before:
        return gettext("It changed the totals.")
    return gettext("It changed the explanation.") if after != before else None


def _why_idle(event: ProviderEvent, earlier: Sequence[ProviderEvent]) -> str:
    counted = [each for each in earlier if "ignored" not in each.facts]
    follows_payment = event.type in (stripe.CHARGE_REFUNDED, *stripe.REFUNDS, *stripe.DISPUTES)
    if follows_payment and all(each.type != stripe.SUCCEEDED for each in counted):
        return gettext("No effect on arrival: it had to wait for the payment that it concerns.")
    if any(seconds_of(each) > seconds_of(event) for each in counted):
        return gettext("No effect: a newer event had already arrived.")
    return gettext("No effect: the events before it already decide the status and the totals.")
