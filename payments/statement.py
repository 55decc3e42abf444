"""Enters movements of confirmed money in the accountant's statement."""

from collections.abc import Iterable
from typing import NamedTuple

from payments import batch
from payments.models import LineKind, StatementLine


class Line(NamedTuple):
    kind: LineKind
    invoice_id: str | None
    currency: str
    amount: int
    reference: str


def enter(lines: Iterable[Line]) -> None:
    """Call it in the transaction that moves the money. A line of nothing is left out."""
    batch.insert(StatementLine, (line._asdict() for line in lines if line.amount))
