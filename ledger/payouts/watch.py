"""What the node's transactions mean for a refund that was sent. Pure."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ledger import reasons
from ledger.models import Payout
from ledger.node.raw import Transaction
from ledger.node.readings import Claim
from ledger.terms import default_confirmations
from payments.models import Refund, RefundStatus
from payments.reasons import Reason


class Step(NamedTuple):
    status: RefundStatus
    outpoint: str | None
    reason: Reason


def outputs_to(script: bytes, transaction: Transaction) -> dict[str, int]:
    """The amounts that it pays to a script, by outpoint."""
    outputs = enumerate(transaction.outputs)
    return {f"{transaction.txid}:{n}": sats for n, (sats, to) in outputs if sats and to == script}


class Watch:
    """Notes on the payouts, unsaved, where each was mined and what displaced or replaced it."""

    def __init__(
        self,
        payouts: Sequence[Payout],
        scripts: Mapping[int, bytes],  # Each refund's, by its id.
        claims: Mapping[str, Sequence[Claim]],
    ) -> None:
        self.payouts = {payout.outpoint: payout for payout in payouts}
        self.families: list[Sequence[Transaction]] = []  # Of the replacements that were met.
        self._scripts = scripts
        self._claims = claims

    def strangers(self, spenders: Mapping[str, str]) -> set[str]:
        """Those that spend a payout's coin, and are neither a payout nor an ancestor of one."""
        known = {claim.spender for claims in self._claims.values() for claim in claims}
        return set(spenders.values()) - known

    def see(self, family: Sequence[Transaction], height: int | None) -> None:
        """Take in a mined transaction, or one of the mempool with its ancestors."""
        seen = family[0]
        parents = {coin.partition(":")[0] for coin in seen.inputs}
        claims = (claim for coin in seen.inputs for claim in self._claims.get(coin, ()))
        displaced = {claim.txid for claim in claims if claim.spender != seen.txid}
        for payout in list(self.payouts.values()):
            if payout.txid == seen.txid:
                payout.block_height = height
            elif payout.txid in displaced or payout.rival in parents:
                if height is not None and payout.rival is None:
                    payout.rival, payout.rival_height = seen.txid, height
                self._adopt(payout, family, height)

    def _adopt(self, replaced: Payout, family: Sequence[Transaction], height: int | None) -> None:
        """A rival that pays the customer anything is the same refund, and must never free it."""
        paid = outputs_to(self._scripts[replaced.refund_id], family[0])
        free = [outpoint for outpoint in paid if outpoint not in self.payouts]
        known = (
            each.txid for each in self.payouts.values() if each.refund_id == replaced.refund_id
        )
        if free and family[0].txid not in known:
            outpoint = min(free, key=lambda each: abs(paid[each] - replaced.amount_sats))
            self.payouts[outpoint] = Payout(
                outpoint=outpoint,
                refund_id=replaced.refund_id,
                amount_sats=paid[outpoint],
                block_height=height,
                read_to_height=replaced.read_to_height,
            )
            self.families.append(family)


def judge(refund: Refund, payouts: Sequence[Payout], tip_height: int) -> Step:
    """Where the refund stands, given all of its payouts, oldest first."""
    deep_from = tip_height - default_confirmations(refund.amount) + 1
    mined = [(each.block_height, each) for each in payouts if each.block_height is not None]
    if mined:
        height, payout = min(mined, key=lambda pair: pair[0])
        if height <= deep_from:
            reason = reasons.PAYOUT_CONFIRMED(txid=payout.txid, height=height)
            return Step(RefundStatus.CONFIRMED, payout.outpoint, reason)
    elif alive := [p for p in payouts if p.rival_height is None or p.rival_height > deep_from]:
        payout = alive[-1]
    else:
        reason = reasons.PAYOUT_DISPLACED(rival=str(payouts[-1].rival))
        return Step(RefundStatus.APPROVED, None, reason)
    wording = (
        reasons.PAYOUT_REPLACED if refund.status == RefundStatus.SENT else reasons.PAYOUT_UNDONE
    )
    return Step(RefundStatus.SENT, payout.outpoint, wording(txid=payout.txid))


def conflict(refund: Refund, payouts: Collection[Payout]) -> Reason | None:
    """The customer got another sum than is on record: a bump cut it, or it was sent twice."""
    mined_sats = sum(payout.amount_sats for payout in payouts if payout.block_height is not None)
    amount_sats = 0 if refund.status == RefundStatus.REJECTED else refund.amount
    if mined_sats in (0, amount_sats):
        return None
    return reasons.PAYOUT_CONFLICT(number=refund.pk, amount_sats=amount_sats, mined_sats=mined_sats)
