"""An output as a plain value, for the pure functions to work on."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from django.db.models import QuerySet

from ledger.models import Output, State

LIVE = (State.MEMPOOL, State.CONFIRMED)


class Snapshot(NamedTuple):
    """Its fields are the columns of `payment_outputs`."""

    outpoint: str
    network: str
    txid: str
    vout: int
    amount_sats: int
    script: str
    original_invoice_id: str | None
    coinbase: bool
    predecessors: Sequence[str]
    blind_from: datetime | None
    blind_until: datetime | None
    revision: int
    state: State
    block_hash: str | None
    block_height: int | None
    block_time: datetime | None
    confirmations: int
    required_confirmations: int
    replaced_by: str | None
    first_seen_at: datetime
    live_since: datetime
    invoice_id: str | None
    rival_height: int | None

    @property
    def live(self) -> bool:
        return self.state in LIVE

    @property
    def mature(self) -> bool:
        return self.live and self.confirmations >= self.required_confirmations

    def confirmations_at(self, tip_height: int) -> int:
        return 0 if self.block_height is None else tip_height - self.block_height + 1


JOURNALLED = Snapshot._fields[:-1]  # The last, the rival's height, is only a bookmark.
# What a poll, a correction or a rebuild may change.
MUTABLE = (
    "revision",
    "state",
    "block_hash",
    "block_height",
    "block_time",
    "confirmations",
    "replaced_by",
    "rival_height",
    "first_seen_at",
    "live_since",
    "invoice_id",
    "required_confirmations",
)


def snapshots(outputs: QuerySet[Output]) -> list[Snapshot]:
    fields = ["address_id" if name == "script" else name for name in Snapshot._fields]
    return [Snapshot._make(row) for row in outputs.values_list(*fields)]


def oldest_first(outputs: QuerySet[Output]) -> list[Snapshot]:
    return snapshots(outputs.order_by("created_at", "first_seen_at", "txid", "vout"))


def outputs_by_invoice(invoice_ids: Collection[str]) -> Mapping[str | None, list[Snapshot]]:
    """Each invoice's outputs, oldest first."""
    found = defaultdict(list)
    for output in oldest_first(Output.objects.filter(invoice_id__any=invoice_ids)):
        found[output.invoice_id].append(output)
    return found
