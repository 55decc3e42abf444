"""Follows sent refunds through fee bumps and reorgs, in the blocks that the poller has read."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

from ledger import checkpoints, reasons
from ledger.known import claims_of
from ledger.models import Block, Checkpoint, Payout
from ledger.node import mempool
from ledger.node.follower import RUN_BLOCKS, doubting_answers
from ledger.node.raw import Scripts, pack_outpoint, scan_block
from ledger.node.readings import Header, Moved
from ledger.node.rpc import Rpc
from ledger.payouts.destinations import script_for
from ledger.payouts.watch import Watch, conflict, judge
from ledger.record import save_inputs
from ledger.verdicts import POLLER, resettle
from payments import refunds
from payments.models import Actor, CaseKind, CauseKind, Refund, RefundStatus
from payments.settle import lock_with_orders
from payments.verdicts import Cause

FOUND = ["block_height", "rival", "rival_height", "read_to_height", "judged"]


def undo_payouts_above(fork_height: int) -> None:
    """Part of a reorg's transaction. Refunds keep their status until the new branch is read."""
    read_too_far = Payout.objects.filter(read_to_height__gt=fork_height)
    read_too_far.filter(block_height__gt=fork_height).update(block_height=None)
    read_too_far.filter(rival_height__gt=fork_height).update(rival=None, rival_height=None)
    read_too_far.update(read_to_height=fork_height, followed=True, judged=False)


def follow_payouts(rpc: Rpc) -> bool:
    """Read one run of blocks, and the mempool, for the refunds in flight. Says if more waits."""
    in_flight = Payout.objects.filter(followed=True).order_by("created_at", "outpoint")
    if not (stored := list(in_flight.values())):
        return False
    start, payouts = Checkpoint.objects.get(), [Payout(**row) for row in stored]
    unread = Block.objects.filter(
        height__gt=min(payout.read_to_height for payout in payouts), height__lte=start.height
    )
    blocks = [block.header for block in unread.order_by("height")[:RUN_BLOCKS]]
    watch = _read(rpc, payouts, blocks, start.network)
    height = blocks[-1].height if blocks else start.height
    if blocks or watch.families or not all(payout.judged for payout in payouts):
        with transaction.atomic():
            checkpoint = checkpoints.lock_containing(blocks, start)
            if list(in_flight.values()) != stored:
                raise Moved  # Another poller, or an operator, got there first.
            _save(watch, height, judging=height == checkpoint.height)
    return height < start.height


@doubting_answers()
def _read(rpc: Rpc, payouts: Sequence[Payout], blocks: Sequence[Header], network: str) -> Watch:
    sent = Refund.objects.filter(id__in={payout.refund_id for payout in payouts})
    scripts = {refund.pk: script_for(refund.destination, network) for refund in sent}
    claims = claims_of({payout.txid for payout in payouts})
    watch, coins = Watch(payouts, scripts, claims), set(map(pack_outpoint, claims))
    for block in blocks:
        for mined in scan_block(rpc.raw_block(block.hash), Scripts(scripts.values()), coins):
            watch.see([mined], block.height)
    for txid in sorted(watch.strangers(mempool.spenders(rpc, list(claims)))):
        if family := mempool.unconfirmed_family(rpc, txid):
            watch.see(family, None)
    return watch


def _save(watch: Watch, height: int, *, judging: bool) -> None:
    payouts = list(watch.payouts.values())
    for payout in payouts:
        payout.read_to_height, payout.judged = max(payout.read_to_height, height), judging
    Payout.objects.bulk_create(
        payouts, update_conflicts=True, unique_fields=["outpoint"], update_fields=FOUND
    )
    save_inputs(watch.families)
    if judging:
        sent = Refund.objects.filter(id__in={payout.refund_id for payout in payouts})
        lock_with_orders(list(sent.values_list("invoice", flat=True)))
        for refund in sent.order_by("id"):
            _judge(refund, height)


def _judge(refund: Refund, tip_height: int) -> None:
    payouts = list(refund.payouts.order_by("created_at", "outpoint"))
    step, fault = judge(refund, payouts, tip_height), conflict(refund, payouts)
    if step.status != RefundStatus.SENT:
        refund.payouts.update(followed=False)
    advancing = refund.status != RefundStatus.REJECTED and step[:2] != (
        refund.status,
        refund.outpoint,
    )
    if (refund.status, step.status) == (RefundStatus.CONFIRMED, RefundStatus.APPROVED):
        # One reorg has both undone its block and buried a rival.
        undone = reasons.PAYOUT_UNDONE(txid=str(refund.outpoint).partition(":")[0])
        refunds.advance(refund, RefundStatus.SENT, undone, outpoint=refund.outpoint)
    if advancing:
        refunds.advance(refund, step.status, step.reason, outpoint=step.outpoint)
    if advancing or fault:
        cause = Cause(Actor.SYSTEM, POLLER, CauseKind.REFUND, str(refund.pk), timezone.now())
        conflicts = {refund.invoice_id: {CaseKind.DATA_CONFLICT: fault}} if fault else {}
        resettle([refund.invoice_id], cause, conflicts)
