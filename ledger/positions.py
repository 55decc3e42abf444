"""An invoice with all that is judged about it."""

from collections.abc import Sequence
from typing import NamedTuple

from ledger.lapses import recall_expiries
from ledger.snapshots import Snapshot, outputs_by_invoice
from ledger.terms import COINBASE_CONFIRMATIONS, default_confirmations
from payments.decisions import Decisions, decisions_for
from payments.models import Invoice


class Position(NamedTuple):
    invoice: Invoice
    outputs: Sequence[Snapshot]
    decisions: Decisions

    @classmethod
    def of(cls, invoice: Invoice) -> "Position":
        return positions([invoice])[0]

    @property
    def live_sats(self) -> int:
        return sum(output.amount_sats for output in self.outputs if output.live)

    def safe(self, tip_height: int) -> list[Snapshot]:
        """The outputs that are buried deeply enough to be sent back, whatever the invoice asked."""
        depth = default_confirmations(self.live_sats)
        return [
            output
            for output in self.outputs
            if output.confirmations_at(tip_height)
            >= (COINBASE_CONFIRMATIONS if output.coinbase else depth)
        ]

    def safe_sats(self, tip_height: int) -> int:
        return sum(output.amount_sats for output in self.safe(tip_height))


def positions(invoices: Sequence[Invoice]) -> list[Position]:
    ids = [invoice.id for invoice in invoices]
    outputs, decisions = outputs_by_invoice(ids), decisions_for(ids)
    found = [Position(each, outputs[each.id], decisions[each.id]) for each in invoices]
    recall_expiries(found)
    return found
