"""Tells the follower what the database holds."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence, Set

from django.db import transaction
from django.db.models import Q

from ledger import addresses
from ledger.models import Address, Block, Checkpoint, Output, SavedInputs, Series, State
from ledger.models.output import UNSETTLED
from ledger.node.raw import Scripts
from ledger.node.readings import Claim, Header, Unsettled

PAGE = 50_000


class StoredLedger:
    """A `Known` that keeps the watched scripts in memory, and reads only those added since."""

    def __init__(self) -> None:
        self._scripts = Scripts()
        self._in_order: list[bytes] = []
        self._last_id = 0
        self._unissued: dict[bytes, tuple[int, int]] = {}  # Its series and index, when read.
        self._last_index: dict[int, int] = {}  # By series.

    def scripts(self) -> Scripts:
        # Addresses are written under the checkpoint's lock, so their ids commit in order.
        while rows := list(
            Address.objects.filter(id__gt=self._last_id)
            .order_by("id")
            .values_list("id", "script", "series_id", "index", "issued_at_height")[:PAGE]
        ):
            for _, script_hex, series_id, index, issued_at_height in rows:
                script = bytes.fromhex(script_hex)
                self._in_order.append(script)
                self._last_index[series_id] = index
                if issued_at_height is None:
                    self._unissued[script] = (series_id, index)
            self._scripts.watch(self._in_order[-len(rows) :])
            self._last_id = rows[-1][0]
        return self._scripts

    def scripts_after(self, count: int) -> Set[bytes]:
        return set(self._in_order[count:])

    def widen(self, paid: Iterable[bytes]) -> bool:
        places = sorted(self._unissued[script] for script in paid if script in self._unissued)
        near_the_end = {
            series_id: index
            for series_id, index in places
            if index + addresses.LOOK_AHEAD > self._last_index[series_id]
        }
        if not near_the_end:
            return False
        with transaction.atomic():
            checkpoint = Checkpoint.lock()
            for series in Series.objects.filter(id__in=near_the_end):
                addresses.watch_past(series, near_the_end[series.id] + 1, checkpoint)
        count = len(self._scripts)
        return len(self.scripts()) > count

    def blocks_down_from(self, height: int, count: int) -> Sequence[Header]:
        blocks = Block.objects.filter(height__lte=height).order_by("-height")
        return [block.header for block in blocks[:count]]

    def unsettled(self, fork_height: int) -> Unsettled:
        outputs = Output.objects.filter(UNSETTLED | undone_above(fork_height))
        states = dict(outputs.values_list("txid", "state"))
        replaced = {txid for txid, state in states.items() if state == State.REPLACED}
        return Unsettled(claims_of(states), replaced)


def undone_above(fork_height: int) -> Q:
    """The outputs whose own block, or whose rival's, a reorg takes away."""
    return Q(block_height__gt=fork_height) | Q(rival_height__gt=fork_height)


def claims_of(txids: Collection[str]) -> Mapping[str, Sequence[Claim]]:
    claims = defaultdict(list)
    saved = SavedInputs.objects.filter(txid__any=txids)
    for txid, spender, outpoints in saved.values_list("txid", "spender", "outpoints"):
        for outpoint in outpoints:
            claims[outpoint].append(Claim(txid, spender))
    return dict(claims)
