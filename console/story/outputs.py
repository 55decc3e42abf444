"""An invoice's outputs: which of them count, and which replaced which."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q
from django.utils.translation import gettext

from ledger import lapses, policy
from ledger.models import Address, Output, Placement, State
from ledger.snapshots import Snapshot, oldest_first
from ledger.terms import DUST_SATS
from payments import money
from payments.decisions import Decisions
from payments.models import Invoice, Status

METER_STEPS = 12
MINUTES_PER_BLOCK = 10


def outputs_of(invoice: Invoice, address: Address, *, corrected: bool) -> list[Snapshot]:
    """Those that it has, those sent to its address, and those that passed through it."""
    which = Q(invoice=invoice) | Q(address=address)
    if corrected:
        passed = Placement.objects.filter(from_invoice=invoice).values_list("output", flat=True)
        which |= Q(outpoint__in=list(passed))
    return oldest_first(Output.objects.filter(which))


class Meter(NamedTuple):
    depth: int
    required: int

    @classmethod
    def of(cls, output: Snapshot | Output, tip_height: int) -> "Meter":
        depth = 0 if output.block_height is None else tip_height - output.block_height + 1
        return cls(depth, output.required_confirmations)

    @property
    def missing(self) -> int:
        return max(0, self.required - self.depth)

    @property
    def minutes(self) -> int:
        return self.missing * MINUTES_PER_BLOCK

    @property
    def steps(self) -> list[bool]:
        count = min(self.required, METER_STEPS)
        return [step * self.required <= self.depth * count for step in range(1, count + 1)]


class Row(NamedTuple):
    output: Snapshot
    meter: Meter
    counts: bool
    standing: str
    in_a_chain: bool
    succeeded: bool  # A later output pays us in its place.

    @property
    def state_label(self) -> str:
        return str(State(self.output.state).label)


class Outputs:
    def __init__(
        self, invoice: Invoice, outputs: list[Snapshot], decisions: Decisions, tip_height: int
    ) -> None:
        self._invoice, self._decisions, self._tip_height = invoice, decisions, tip_height
        self.all = outputs
        self.deadline = policy.deadline_of(invoice, decisions)
        self.own = [output for output in self.all if output.invoice_id == invoice.id]
        self._standing = policy.standing_of(invoice, self.own, decisions)
        lapses.recall_expiries([(invoice, self.own, decisions)])
        self._forfeit = lapses.forfeited(invoice, self.own, decisions, self.deadline)
        self._succeeded = {outpoint for output in self.all for outpoint in output.predecessors}
        self.live = [output for output in self.own if output.live]
        self.counting = [output for output in self.live if self._counts(output)]
        self.any_gone = len(self.live) < len(self.own)

    @property
    def late_sats(self) -> int:
        live_sats = sum(output.amount_sats for output in self.live)
        return live_sats - self._standing.counted(self.counting)

    @property
    def any_moved_away(self) -> bool:
        away = (each for each in self.all if each.live and each.invoice_id != self._invoice.id)
        return any(
            output.original_invoice_id == self._invoice.id and output.amount_sats > DUST_SATS
            for output in away
        )

    @cached_property
    def meter(self) -> Meter:
        """That of the output which the invoice has longest to wait for."""
        outputs = self.counting or self.live
        if self._invoice.status == Status.PAID:  # It does not wait for a surplus.
            outputs = [output for output in outputs if output.mature]
        weighty = [output for output in outputs if output.amount_sats > DUST_SATS]
        meters = (Meter.of(output, self._tip_height) for output in weighty or outputs)
        nothing = Meter(0, self._invoice.required_confirmations or 0)
        return min(meters, key=lambda meter: meter.depth - meter.required, default=nothing)

    def in_chains(self) -> list[Snapshot]:
        """Oldest first, each followed by its replacements. Dust cannot bury a payment."""
        first_of: dict[str, str] = {}
        chains = defaultdict(list)
        for output in self.all:
            earlier = (first_of[each] for each in output.predecessors if each in first_of)
            first = first_of[output.outpoint] = next(earlier, output.outpoint)
            chains[first].append(output)
        ordered = sorted(chains.values(), key=lambda chain: chain[-1].amount_sats <= DUST_SATS)
        return [output for chain in ordered for output in chain]

    def rows(self, outputs: Sequence[Snapshot]) -> list[Row]:
        return [
            Row(
                output,
                Meter.of(output, self._tip_height),
                self._counts(output),
                self._explain(output),
                in_a_chain=bool(output.predecessors) or output.outpoint in self._succeeded,
                succeeded=output.outpoint in self._succeeded,
            )
            for output in outputs
        ]

    def _counts(self, output: Snapshot) -> bool:
        return (
            output.live
            and output.invoice_id == self._invoice.id
            and self._standing.counts_for(output) > 0
            and output.outpoint not in self._forfeit
        )

    def _explain(self, output: Snapshot) -> str:
        if output.invoice_id is None:
            return gettext("It belongs to no invoice")
        if output.invoice_id != self._invoice.id:
            return gettext("It belongs to another invoice")
        if not output.live:
            return gettext("It no longer stands")
        if not self._counts(output):
            if self._standing.counts_for(output):
                return gettext("It returned too late")
            if self._decisions.canceled_at == self.deadline:
                return gettext("It came after the cancellation")
            return gettext("It came after the deadline")
        if output.outpoint in self._decisions.accepted:
            return gettext("An operator decided so")
        if output.first_seen_at <= self.deadline:
            return gettext("It came on time")
        if (most := self._standing.counts_for(output)) < output.amount_sats:
            return gettext("Only for the %(amount)s that it replaces") % {
                "amount": money.shown(most, "BTC")
            }
        return gettext("It replaces one that counted")
