"""Who acts next on an invoice, and what to tell the customer. It makes no query."""

from enum import Enum
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext, gettext_noop

from console.story import replies
from console.story.story import Story
from ledger.reasons import CONFIRMING, REVERSED_DROPPED, REVERSED_REPLACED, REVERSED_UNCONFIRMED
from ledger.terms import DUST_SATS
from payments import money
from payments.models import CaseKind, DeliveryState, RefundStatus, Status
from payments.reasons import HELD

CUSTOMER = gettext_noop("The customer")
NETWORK = gettext_noop("The Bitcoin network")
PROVIDER = gettext_noop("The payment provider")
OPERATOR = gettext_noop("An operator")
ADMINISTRATOR = gettext_noop("An administrator")
SHOP = gettext_noop("The shop")
NOBODY = gettext_noop("Nobody")


class Step(Enum):
    PAY = CUSTOMER, gettext_noop("They have %(due)s to pay.")
    TRY_AGAIN = CUSTOMER, gettext_noop("They can try again, or pay in another way.")
    START_AGAIN = CUSTOMER, gettext_noop("They need a new invoice if they still want the order.")
    CONFIRM = NETWORK, gettext_noop("Wait. A confirmation comes every ten minutes on average.")
    CONFIRM_REFUND = NETWORK, gettext_noop("The refund was sent, and awaits confirmations.")
    REPORT = PROVIDER, gettext_noop("Wait for it to report how the payment ended.")
    APPROVE = OPERATOR, gettext_noop("A correction or a refund awaits approval.")
    SEND_REFUND = OPERATOR, gettext_noop("The refund is approved, and has to be sent.")
    DECIDE = OPERATOR, gettext_noop("There is an open case to decide.")
    WAIVE = OPERATOR, gettext_noop("What is left is too small to send, and can be waived.")
    RECONFIRM = NETWORK, gettext_noop("Hold the order until the payment is confirmed again.")
    CHECK_MOVE = OPERATOR, gettext_noop("Its payment was moved. Check before asking for more.")
    REVIEW = OPERATOR, gettext_noop("Ask one to look at this before the order goes out.")
    CATCH_UP = ADMINISTRATOR, gettext_noop("We are behind the node, so a payment may not show.")
    REACH_SHOP = ADMINISTRATOR, gettext_noop("The latest event has not reached the shop.")
    DELIVER = SHOP, gettext_noop("It can deliver the order.")
    REST = NOBODY, gettext_noop("There is nothing left to do.")


class Advice(NamedTuple):
    who: str
    step: str
    reply: str


def advise(story: Story) -> Advice:
    values = _values(story)
    who, step = _next_step(story).value
    reply = " ".join(gettext(part) % values for part in (_main_reply(story), *_additions(story)))
    return Advice(gettext(who), gettext(step) % values, reply)


def _next_step(story: Story) -> Step:
    refunds = {refund.status for refund in story.open_refunds}
    if story.proposals or RefundStatus.REQUESTED in refunds:
        return Step.APPROVE
    if refunds:
        return Step.SEND_REFUND if RefundStatus.APPROVED in refunds else Step.CONFIRM_REFUND
    reconfirming = story.invoice.reason == REVERSED_UNCONFIRMED.code
    if any(case.kind != CaseKind.REVERSED or not reconfirming for case in story.cases):
        return Step.DECIDE
    if _is_behind(story):
        return Step.CATCH_UP
    return Step.RECONFIRM if reconfirming else _step_for_status(story)


def _step_for_status(story: Story) -> Step:
    delivery = story.last_delivery
    failing = delivery and delivery.failures and delivery.state != DeliveryState.DELIVERED
    match story.invoice.status:
        case Status.PAID:
            return Step.REACH_SHOP if failing else Step.DELIVER
        case Status.REVERSED:
            return Step.REVIEW
        case Status.PROCESSING:
            return Step.CONFIRM if story.bitcoin else Step.REPORT
        case status if story.order_paid_by or status in (Status.CANCELED, Status.REFUNDED):
            return Step.REST
        case _ if story.bitcoin and story.bitcoin.outputs.any_moved_away:
            return Step.CHECK_MOVE
        case Status.FAILED:
            return Step.TRY_AGAIN
        case Status.EXPIRED:
            return Step.START_AGAIN
    if story.remainder_is_dust:
        return Step.WAIVE
    return Step.PAY if story.invoice.due else Step.REPORT


def _main_reply(story: Story) -> str:
    invoice, bitcoin = story.invoice, story.bitcoin
    kinds = {case.kind for case in story.cases}
    match invoice.status:
        case _ if CaseKind.DISPUTE in kinds:
            return replies.DISPUTED
        case _ if invoice.reason == HELD.code:
            return replies.UNDER_REVIEW
        case Status.PAID:
            return replies.PAID_TWICE if CaseKind.ORDER_PAID_TWICE in kinds else replies.PAID
        case Status.REFUNDED if kinds & {CaseKind.LATE, CaseKind.UNDERPAID}:
            return replies.UNDER_REVIEW
        case Status.REFUNDED:
            return replies.REFUNDED
        case Status.REVERSED if not bitcoin:
            return replies.REVERSED
        case Status.REVERSED:
            return _reversal(story)
        case _ if kinds & {CaseKind.MANUAL, CaseKind.DATA_CONFLICT}:
            return replies.UNDER_REVIEW
        case Status.PROCESSING if not bitcoin:
            return replies.WITH_PROVIDER
        case Status.PROCESSING if invoice.reason != CONFIRMING.code:
            return replies.UNDER_REVIEW
        case Status.PROCESSING:
            return replies.STUCK if CaseKind.STUCK in kinds else replies.CONFIRMING
    return _unpaid(story)


def _reversal(story: Story) -> str:
    if story.invoice.reason == REVERSED_UNCONFIRMED.code:
        return replies.CONFIRMING_AGAIN
    gone = story.invoice.reason in (REVERSED_REPLACED.code, REVERSED_DROPPED.code)
    return replies.UNDONE if gone else replies.REVIEWING


def _unpaid(story: Story) -> str:
    invoice, outputs = story.invoice, story.bitcoin.outputs if story.bitcoin else None
    is_open, arrived = invoice.status == Status.PENDING, invoice.confirmed + invoice.unconfirmed
    if invoice.status == Status.CANCELED:
        return replies.CANCELED_WITH_MONEY if arrived else replies.CANCELED
    if arrived and story.latest_refund:
        return replies.NOT_COMPLETED
    if outputs and outputs.late_sats > DUST_SATS:
        return replies.LATE
    if arrived and (not is_open or story.remainder_is_dust or story.order_paid_by):
        return replies.SHORT if invoice.due else replies.UNDER_REVIEW
    if story.order_paid_by:
        return replies.PAID_BY_ANOTHER
    if invoice.status == Status.FAILED:
        return replies.DECLINED
    if outputs is None:
        return replies.NO_WORD if is_open else replies.EXPIRED
    if _is_behind(story):
        return replies.BEHIND
    if outputs.any_moved_away:
        return replies.ELSEWHERE
    if arrived:
        return replies.PARTLY_PAID
    if outputs.any_gone:
        return replies.WITHDRAWN if is_open else replies.EXPIRED_WITHDRAWN
    return replies.AWAITED if is_open else replies.EXPIRED


def _additions(story: Story) -> list[str]:
    if refund := story.latest_refund:
        sent = refund.status in (RefundStatus.SENT, RefundStatus.CONFIRMED)
        return [replies.REFUND_SENT if sent else replies.REFUND_COMING]
    if story.invoice.status == Status.PAID and story.invoice.surplus > DUST_SATS and story.bitcoin:
        return [replies.SURPLUS]
    return []


def _is_behind(story: Story) -> bool:
    """A payment, or its confirmation, could be waiting in what we have not read."""
    stale = story.bitcoin is not None and story.bitcoin.health.stale
    return stale and story.invoice.status not in (Status.PAID, Status.CANCELED, Status.REFUNDED)


def _values(story: Story) -> dict[str, object]:
    invoice = story.invoice
    amounts = {
        "due": invoice.due or 0,
        "arrived": invoice.confirmed + invoice.unconfirmed,
        "surplus": invoice.surplus,
    }
    values: dict[str, object] = {}
    if refund := story.latest_refund:
        amounts["refund"] = refund.amount
        values["destination"] = refund.destination
        values["txid"] = (refund.outpoint or "").partition(":")[0]
    if story.bitcoin:
        outputs = story.bitcoin.outputs
        values |= outputs.meter._asdict()
        values["address"] = story.bitcoin.address.address
        values["deadline"] = f"{timezone.localtime(outputs.deadline):%Y-%m-%d %H:%M %Z}"
        values["due_btc"] = money.major(amounts["due"], "BTC")
    currency = invoice.currency or ""
    return values | {name: money.shown(amount, currency) for name, amount in amounts.items()}
