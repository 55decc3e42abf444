"""Which outputs a new one replaces, and how much standing it inherits from them. Pure."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from graphlib import TopologicalSorter

from ledger.node.readings import Claim, Rival, Sighting
from ledger.snapshots import Snapshot


class Lineage:
    """Finds the earlier payments to a script that needed the same coins as a new one."""

    def __init__(
        self,
        outputs: Iterable[Snapshot],
        claims: Mapping[str, Sequence[Claim]],
        rivals: Mapping[str, Rival],
    ) -> None:
        self._claims = claims
        self._outputs: defaultdict[tuple[str, str], list[Snapshot]] = defaultdict(list)
        for output in outputs:
            self._outputs[output.txid, output.script].append(output)
        self._displaced: defaultdict[str, list[str]] = defaultdict(list)
        for txid, rival in rivals.items():
            self._displaced[rival.txid].append(txid)

    def predecessors(self, sighting: Sighting, script: str) -> list[Snapshot]:
        if not self._claims:
            return []
        txids = set()
        for transaction in (sighting.transaction, *sighting.ancestors):
            for coin in transaction.inputs:
                earlier = [
                    c.txid for c in self._claims.get(coin, ()) if c.spender != transaction.txid
                ]
                # A block does not show ancestry, but it does show the child of a rival.
                earlier += self._displaced.get(coin.partition(":")[0], ())
                # Only the latest user of each coin: the others are that one's predecessors.
                paying = [
                    self._outputs[t, script][0] for t in earlier if (t, script) in self._outputs
                ]
                if paying:
                    txids.add(max(paying, key=lambda o: (o.live, o.live_since)).txid)
        return [output for txid in sorted(txids) for output in self._outputs[txid, script]]


class Standing:
    """How much of an invoice's money counts, given the outputs that count in their own right.

    A replacement counts for no more than its predecessors did, and a *family* of outputs that
    replace each other counts for no more than its members brought in their own right.
    """

    def __init__(self, outputs: Sequence[Snapshot], counts: Callable[[Snapshot], bool]) -> None:
        self._own = {output.outpoint for output in outputs if counts(output)}
        self._most: dict[str, int] = {}  # What each output can count for.
        self._merged_into: dict[str, str] = {}
        self._brought: dict[str, int] = {}  # By the head of each family.
        unclaimed: dict[str, int] = {}
        for output in predecessors_first(outputs):
            predecessors = [each for each in output.predecessors if each in self._most]
            inherited = 0
            for predecessor in predecessors:
                taken = min(unclaimed[predecessor], output.amount_sats - inherited)
                unclaimed[predecessor] -= taken
                inherited += taken
            if output.outpoint in self._own:
                most = unclaimed[output.outpoint] = output.amount_sats
            else:
                most = min(output.amount_sats, sum(self._most[each] for each in predecessors))
                unclaimed[output.outpoint] = inherited
            self._most[output.outpoint] = most
            self._join(output.outpoint, predecessors, unclaimed[output.outpoint] - inherited)

    def counted(self, outputs: Iterable[Snapshot]) -> int:
        """What these outputs count for together."""
        own: defaultdict[str, int] = defaultdict(int)
        at_most: defaultdict[str, int] = defaultdict(int)
        for output in outputs:
            family = self._family(output.outpoint)
            at_most[family] += self._most[output.outpoint]
            if output.outpoint in self._own:
                own[family] += output.amount_sats
        return sum(max(own[f], min(most, self._brought[f])) for f, most in at_most.items())

    def short(self, outputs: Iterable[Snapshot]) -> set[str]:
        """Those of these outputs that, taken together, count for less than they are worth."""
        families = defaultdict(list)
        for output in outputs:
            families[self._family(output.outpoint)].append(output)
        return {
            output.outpoint
            for members in families.values()
            if self.counted(members) < sum(member.amount_sats for member in members)
            for output in members
            if output.outpoint not in self._own
        }

    def counts_for(self, output: Snapshot) -> int:
        """The most that one output can count for."""
        return self._most[output.outpoint]

    def _join(self, outpoint: str, predecessors: Sequence[str], brought: int) -> None:
        for family in {self._family(predecessor) for predecessor in predecessors}:
            self._merged_into[family] = outpoint
            brought += self._brought.pop(family)
        self._brought[outpoint] = brought

    def _family(self, outpoint: str) -> str:
        while outpoint in self._merged_into:
            outpoint = self._merged_into[outpoint]
        return outpoint


def predecessors_first(outputs: Sequence[Snapshot]) -> Iterable[Snapshot]:
    if not any(output.predecessors for output in outputs):
        return outputs
    by_outpoint = {output.outpoint: output for output in outputs}
    order = TopologicalSorter({output.outpoint: output.predecessors for output in outputs})
    return [by_outpoint[each] for each in order.static_order() if each in by_outpoint]
