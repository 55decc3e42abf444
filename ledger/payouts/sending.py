"""Records that a refund was sent, once the node has shown that it was."""

import re
from datetime import timedelta

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from ledger import holding, reasons, restores
from ledger.models import Block, Checkpoint, Payout
from ledger.node import lookup
from ledger.node.follower import doubting_answers
from ledger.node.gate import examine
from ledger.node.holds import Hold
from ledger.node.raw import Transaction
from ledger.node.rpc import Rpc
from ledger.operators.operations import exclusively
from ledger.payouts.destinations import script_for
from ledger.payouts.watch import outputs_to
from ledger.record import save_inputs
from payments import money, proposals, refunds
from payments.models import Refund, RefundStatus
from payments.refusals import Refused
from payments.settle import lock

SEND = "payments.send_refund"
SENT_BEFORE_REQUEST = timedelta(days=1)  # How early its transaction may have been mined.
ENTERED_AFTER_RESTORE = timedelta(days=14)
MOST_BLOCKS = 2_016  # That are searched for it.


def record_sent(operator: User, refund_id: int, typed: str, rpc: Rpc) -> None:
    """`typed` holds the txid. The node must show that it pays the refund's address and amount."""
    proposals.require(operator, SEND)
    txids = set(
        re.findall(r"(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])", "".join(typed.lower().split()))
    )
    if len(txids) != 1:
        raise Refused(_("That is not a txid. Paste the 64 characters that your wallet shows."))
    refund, start, txid = Refund.objects.get(pk=refund_id), Checkpoint.objects.get(), txids.pop()
    family, read_to_height = _find(rpc, refund, txid, start)
    with exclusively():
        if not Block.objects.filter(height=start.height, hash=start.hash).exists():
            raise Refused(_("The chain changed just now. Send the form again."))
        lock([refund.invoice_id])
        refund = Refund.objects.get(pk=refund_id)
        if refund.payouts.filter(outpoint__startswith=txid).exists():
            return
        refunds.require_status(refund, RefundStatus.APPROVED)
        outpoint = _output_that_pays(refund, family[0], start.network)
        refund.payouts.create(
            outpoint=outpoint, amount_sats=refund.amount, read_to_height=read_to_height
        )
        save_inputs([family])
        reason = reasons.PAYOUT_SENT(txid=txid)
        refunds.advance(refund, RefundStatus.SENT, reason, operator=operator, outpoint=outpoint)


def _find(rpc: Rpc, refund: Refund, txid: str, start: Checkpoint) -> tuple[list[Transaction], int]:
    """The transaction with its ancestors, and a block up to which the chain does not have it."""
    recent = Block.objects.filter(height__gt=start.height - MOST_BLOCKS).order_by("height")
    # A refund that a backup lacked is entered again, long after it was sent.
    forgotten_at = restores.forgotten_since(refund.created_at - ENTERED_AFTER_RESTORE)
    asked_at = min(refund.created_at, forgotten_at or refund.created_at)
    since = recent.filter(mined_at__gte=asked_at - SENT_BEFORE_REQUEST).first() or start
    try:
        with doubting_answers():
            node = examine(rpc, start.network)
            family, height = lookup.find(rpc, txid, since.height)
    except Hold as hold:
        raise Refused(str(holding.explain(hold))) from None
    if not family:
        raise Refused(
            _(
                "The node has no such transaction in its mempool, or in its blocks from "
                "%(height)s on. Check the txid, and that your wallet has broadcast it."
            )
            % {"height": since.height}
        )
    return family, min(start.height, node.tip.height if height is None else height - 1)


def _output_that_pays(refund: Refund, sent: Transaction, network: str) -> str:
    script = script_for(refund.destination, network)
    paid = outputs_to(script, sent)
    if not paid:
        raise Refused(_("That transaction does not pay the refund's address. Check the txid."))
    if refund.amount not in paid.values():
        raise Refused(
            _("That transaction pays the address %(paid)s, and the refund is for %(amount)s.")
            % {
                "paid": money.shown(sum(paid.values()), "BTC"),
                "amount": money.shown(refund.amount, "BTC"),
            }
        )
    taken = Payout.objects.in_bulk(paid)
    for outpoint, sats in paid.items():
        if sats == refund.amount and outpoint not in taken:
            return outpoint
    raise Refused(_("That payment is already on record for another refund. Check the txid."))
