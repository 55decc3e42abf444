"""A provider's report + operators' decisions -> a verdict."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

import payments.reasons
from payments.decisions import Decisions, decisions_for
from payments.models import CaseKind, Invoice, ProviderEvent, Rail, Status
from payments.models.invoice import WAS_PAID
from payments.providers import btcpay, reasons, stripe
from payments.providers.provider import Provider, Report
from payments.reasons import Reason
from payments.rules import Account, Funds
from payments.verdicts import Totals, Verdict

PROVIDERS: Mapping[str, Provider] = {Rail.STRIPE: stripe, Rail.BTCPAY: btcpay}


def verdicts_for(invoices: Sequence[Invoice]) -> list[Verdict]:
    """For saved invoices of providers, in three queries."""
    ids = [invoice.id for invoice in invoices]
    events, decisions = events_for(ids), decisions_for(ids)
    return [judge(invoice, events[invoice.id], decisions[invoice.id]) for invoice in invoices]


def events_for(invoice_ids: Collection[str]) -> Mapping[str | None, list[ProviderEvent]]:
    """Each invoice's events, in the order in which they arrived."""
    events = defaultdict(list)
    for event in ProviderEvent.objects.filter(invoice_id__any=invoice_ids).order_by("id"):
        events[event.invoice_id].append(event)
    return events


def report_of(invoice: Invoice, events: Iterable[ProviderEvent]) -> Report:
    counted = [event for event in events if "ignored" not in event.facts]
    return PROVIDERS[invoice.rail].fold(invoice, counted)


def judge(invoice: Invoice, events: Iterable[ProviderEvent], decisions: Decisions) -> Verdict:
    """Pure. Time alone never changes it: a provider's invoice expires when the provider says so."""
    report = report_of(invoice, events)
    account = _account(invoice, report, decisions)
    totals = Totals(report.confirmed, report.unconfirmed, None, 0, 0, report.refunded)
    if account:
        totals = account.totals()
    status, reason = _standing(invoice, report, account, decisions)

    cases = dict(report.cases)
    if totals.due == 0:
        cases.pop(CaseKind.UNDERPAID, None)
    if status == Status.PAID:
        cases.pop(CaseKind.DATA_CONFLICT, None)  # A waiver has made up the difference.
        if totals.due and CaseKind.UNDERPAID not in cases:  # Marked as settled at the provider.
            totals = totals._replace(due=0)
    if status == Status.REVERSED:
        cases[CaseKind.REVERSED] = reason
    has_money = report.status == Status.PAID or report.confirmed > report.refunded
    if status == Status.CANCELED and has_money:
        cases[CaseKind.LATE] = reason = reasons.AFTER_CANCEL()
    if decisions.under_review:
        cases[CaseKind.MANUAL] = payments.reasons.UNDER_REVIEW()
    return Verdict(status, reason, totals, cases, review_at=None)


def _account(invoice: Invoice, report: Report, decisions: Decisions) -> Account | None:
    if invoice.amount is None:
        return None
    live = report.confirmed + report.unconfirmed
    funds = Funds(report.confirmed, live, counted_confirmed=report.confirmed, counted_live=live)
    refunds = replace(decisions, promised=report.refunded, refunded=report.refunded)
    if invoice.status != Status.REVERSED:  # A provider does not say what a refund came out of.
        refunds.conceded = report.refunded
    return Account(invoice.amount, 0, funds, refunds)


def _standing(
    invoice: Invoice, report: Report, account: Account | None, decisions: Decisions
) -> tuple[Status, Reason]:
    if decisions.canceled_at and not invoice.was_paid:
        return Status.CANCELED, reasons.CANCELED()
    if report.status in WAS_PAID:
        return report.status, report.reason
    if account and decisions.granted:
        status = account.status(invoice.status, if_short=report.status)
        if status == Status.PAID:
            return status, reasons.WAIVED(
                confirmed_money=f"{report.confirmed} {invoice.currency}",
                waived_money=f"{account.totals().waived} {invoice.currency}",
            )
        if status == Status.REFUNDED:
            refunded_money = f"{report.refunded} {invoice.currency}"
            return status, reasons.STRIPE_REFUNDED(refunded_money=refunded_money)
    if invoice.was_paid:
        return Status.REVERSED, reasons.NO_LONGER_COVERED()
    return report.status, report.reason
