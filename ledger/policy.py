"""Invoice terms + outputs + corrections + time -> a verdict with its reason. Pure."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

import payments.reasons
from ledger import reasons
from ledger.lapses import forfeited
from ledger.lineage import Standing
from ledger.models import State
from ledger.snapshots import Snapshot
from ledger.terms import DUST_SATS
from payments.cases import Causes
from payments.decisions import Decisions
from payments.models import CaseKind, Invoice, Status
from payments.reasons import Reason
from payments.rules import Account, Funds
from payments.verdicts import Totals, Verdict

STUCK_AFTER = timedelta(days=1)


class _Facts(NamedTuple):
    account: Account
    totals: Totals
    status: Status
    deadline: datetime
    waiting: Sequence[Snapshot]  # Live and counting, and not confirmed yet.
    late: Sequence[Snapshot]  # Live, and first seen after the deadline.
    strayed: bool  # Something live that was sent to another address does not count in full.
    gone: Sequence[Snapshot]
    late_sats: int


def judge(
    invoice: Invoice, outputs: Sequence[Snapshot], decisions: Decisions, as_of: datetime | None
) -> Verdict:
    """`as_of` is the start of the last complete poll: all that was sent by then is in `outputs`."""
    facts = _weigh(invoice, outputs, decisions, as_of)
    cases = dict(_cases(facts))
    alarms = [facts.deadline] if facts.status == Status.PENDING else []
    for output in outputs:
        if output.state == State.MEMPOOL and _matters(output, facts):
            if as_of and output.first_seen_at + STUCK_AFTER < as_of:
                cases[CaseKind.STUCK] = reasons.STUCK(
                    txid=output.txid, seen_at=output.first_seen_at
                )
            else:
                alarms.append(output.first_seen_at + STUCK_AFTER)
    return Verdict(facts.status, _explain(facts), facts.totals, cases, min(alarms, default=None))


def judge_unassigned(output: Snapshot) -> Causes:
    if output.live and not output.invoice_id and output.amount_sats > DUST_SATS:
        wording = reasons.DETACHED if output.original_invoice_id else reasons.UNASSIGNED
        return {CaseKind.UNASSIGNED: wording(amount_sats=output.amount_sats)}
    return {}


def deadline_of(invoice: Invoice, decisions: Decisions) -> datetime:
    deadline = decisions.deadline or invoice.expires_at
    assert deadline, "A Bitcoin invoice has a deadline."
    return min(deadline, decisions.canceled_at or deadline)


def standing_of(invoice: Invoice, outputs: Sequence[Snapshot], decisions: Decisions) -> Standing:
    deadline = deadline_of(invoice, decisions)

    def counts(output: Snapshot) -> bool:
        # What was sent to another address counts only as far as an operator has put it here.
        on_time = output.original_invoice_id == invoice.id and output.first_seen_at <= deadline
        return on_time or output.outpoint in decisions.accepted

    return Standing(outputs, counts)


def account_of(invoice: Invoice, outputs: Sequence[Snapshot], decisions: Decisions) -> Account:
    return _weigh(invoice, outputs, decisions, as_of=None).account


def uncounted(
    invoice: Invoice, outputs: Sequence[Snapshot], decisions: Decisions
) -> dict[str, Snapshot]:
    """The live outputs that would count for more if an operator accepted them, by outpoint."""
    standing, live = standing_of(invoice, outputs, decisions), [o for o in outputs if o.live]
    forfeit = forfeited(invoice, outputs, decisions, deadline_of(invoice, decisions))
    short = forfeit | standing.short(live)
    return {output.outpoint: output for output in live if output.outpoint in short}


def _weigh(
    invoice: Invoice, outputs: Sequence[Snapshot], decisions: Decisions, as_of: datetime | None
) -> _Facts:
    assert invoice.amount, "A Bitcoin invoice has an amount."
    deadline = deadline_of(invoice, decisions)
    standing = standing_of(invoice, outputs, decisions)
    live = [output for output in outputs if output.live]
    forfeit = forfeited(invoice, outputs, decisions, deadline)
    counting = [o for o in live if standing.counts_for(o) and o.outpoint not in forfeit]
    funds = Funds(
        confirmed=sum(output.amount_sats for output in live if output.mature),
        live=sum(output.amount_sats for output in live),
        counted_confirmed=standing.counted(output for output in counting if output.mature),
        counted_live=standing.counted(counting),
    )
    account = Account(invoice.amount, invoice.tolerance, funds, decisions)
    if_short = Status.EXPIRED if as_of and deadline < as_of else Status.PENDING
    return _Facts(
        account=account,
        totals=account.totals(),
        status=account.status(invoice.status, if_short=if_short),
        deadline=deadline,
        waiting=[output for output in counting if not output.mature],
        late=[output for output in live if output.first_seen_at > deadline],
        strayed=any(
            output.original_invoice_id != invoice.id and standing.short([output]) for output in live
        ),
        gone=[output for output in outputs if not output.live],
        late_sats=funds.live - funds.counted_live,
    )


def _explain(facts: _Facts) -> Reason:
    funds, due_sats = facts.account.funds, facts.totals.due or 0
    decisions = facts.account.decisions
    match facts.status:
        case Status.PENDING | Status.EXPIRED if facts.late_sats > DUST_SATS or _completes(facts):
            return _lateness(facts)
        case Status.PENDING | Status.EXPIRED if promised_sats := decisions.promised:
            return reasons.REFUND_OUTWEIGHS(promised_sats=promised_sats)
        case Status.PENDING if funds.live:
            return reasons.PARTLY_PAID(live_sats=funds.live, due_sats=due_sats)
        case Status.PENDING:
            return (reasons.WITHDRAWN if facts.gone else reasons.AWAITED)(due_sats=due_sats)
        case Status.EXPIRED if funds.live:
            return reasons.EXPIRED_SHORT(live_sats=funds.live, due_sats=due_sats)
        case Status.EXPIRED:
            return reasons.EXPIRED_WITHDRAWN() if facts.gone else reasons.EXPIRED_UNPAID()
        case Status.PROCESSING:
            return _confirming(facts)
        case Status.PAID:
            return _payment(facts)
        case Status.CANCELED:
            return reasons.CANCELED()
        case Status.REFUNDED if (promised_sats := decisions.promised) > decisions.refunded:
            return reasons.REFUND_OUTWEIGHS(promised_sats=promised_sats)
        case Status.REFUNDED if _holds_late_money(facts):
            return _lateness(facts)
        case Status.REFUNDED:
            return reasons.REFUNDED(refunded_sats=facts.totals.refunded)
    return _reversal(facts)


def _confirming(facts: _Facts) -> Reason:
    counted_sats = facts.account.funds.counted_live
    if not facts.waiting:
        return reasons.REFUND_OUTWEIGHS(promised_sats=facts.account.decisions.promised)
    slowest = max(facts.waiting, key=lambda o: o.required_confirmations - o.confirmations)
    return reasons.CONFIRMING(
        counted_sats=counted_sats,
        depth=slowest.confirmations,
        required=slowest.required_confirmations,
    )


def _payment(facts: _Facts) -> Reason:
    totals, short_sats = facts.totals, facts.account.amount - facts.account.funds.live
    if totals.waived:
        return reasons.PAID_WAIVED(confirmed_sats=totals.confirmed, waived_sats=totals.waived)
    if short_sats > 0:
        return reasons.PAID_NEARLY(confirmed_sats=totals.confirmed, short_sats=short_sats)
    if totals.surplus:
        return reasons.PAID_OVER(confirmed_sats=totals.confirmed, surplus_sats=totals.surplus)
    return reasons.PAID(confirmed_sats=totals.confirmed)


def _reversal(facts: _Facts) -> Reason:
    account = facts.account
    if account.funds.counted_confirmed >= account.needed:
        return reasons.REFUND_OUTWEIGHS(promised_sats=account.decisions.promised)
    if account.funds.counted_live >= account.needed:
        return reasons.REVERSED_UNCONFIRMED()
    last = max(facts.gone, key=lambda output: output.live_since, default=None)
    if last and last.replaced_by:
        return reasons.REVERSED_REPLACED(rival=last.replaced_by)
    return reasons.REVERSED_DROPPED() if last else reasons.REVERSED_CORRECTED()


def _lateness(facts: _Facts) -> Reason:
    values: dict[str, int | datetime] = {
        "late_sats": facts.late_sats,
        "deadline_at": facts.deadline,
    }
    if facts.strayed:
        return reasons.OUTGREW_ITS_MOVE(late_sats=facts.late_sats)
    for output in facts.late:
        if output.blind_from and output.blind_until and output.blind_from < facts.deadline:
            return reasons.LATE_UNPROVEN(
                from_at=output.blind_from, until_at=output.blind_until, **values
            )
    return (reasons.LATE if facts.late else reasons.RETURNED_LATE)(**values)


def _completes(facts: _Facts) -> bool:
    """The invoice lacks nothing but the money that came late."""
    return facts.account.funds.counted_live < facts.account.needed <= facts.account.kept


def _holds_late_money(facts: _Facts) -> bool:
    """A refund of the price returned money that counted, and so none of this."""
    decisions = facts.account.decisions
    return facts.late_sats - min(decisions.refunded, decisions.beside_the_price) > DUST_SATS


def _matters(output: Snapshot, facts: _Facts) -> bool:
    return output.amount_sats > DUST_SATS or facts.status == Status.PROCESSING


def _cases(facts: _Facts) -> Iterator[tuple[CaseKind, Reason]]:
    account, totals = facts.account, facts.totals
    closed = facts.status in (Status.EXPIRED, Status.CANCELED, Status.REFUNDED)
    short = account.kept < account.needed
    counted_sats = account.funds.counted_live - account.decisions.conceded
    if closed and short and min(counted_sats, account.kept) > DUST_SATS:
        due_sats = account.amount - totals.waived - account.kept
        yield CaseKind.UNDERPAID, reasons.UNDERPAID(live_sats=account.kept, due_sats=due_sats)
    if totals.surplus > DUST_SATS:
        yield CaseKind.OVERPAID, reasons.OVERPAID(surplus_sats=totals.surplus)
    if _holds_late_money(facts) or _completes(facts):
        yield CaseKind.LATE, _lateness(facts)
    elif facts.status == Status.CANCELED and not short and account.kept > DUST_SATS:
        yield CaseKind.LATE, reasons.PAID_AS_CANCELED(live_sats=account.funds.live)
    if facts.status == Status.REVERSED:
        yield CaseKind.REVERSED, _reversal(facts)
    if account.decisions.under_review:
        yield CaseKind.MANUAL, payments.reasons.UNDER_REVIEW()
