"""Creates Bitcoin invoices."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import chain
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from ledger import addresses, config, holding, policy
from ledger.documents import rail_json
from ledger.models import Checkpoint, Series
from ledger.node.holds import Hold
from ledger.poll import Poller
from ledger.positions import Position
from ledger.requests import InvoiceRequest
from payments.clock import database_time
from payments.decisions import Decisions
from payments.documents import Document, for_programs, new_invoice_document
from payments.ids import new_id
from payments.models import Actor, CauseKind, Invoice, Rail
from payments.partitions import keep_partitions_ahead
from payments.refusals import Refused
from payments.settle import settle
from payments.verdicts import Cause, Settlement, Totals

SLICE = 5_000  # How many are in memory at once.

# Settling fills these in. Left to their defaults, they would triple the cost of making an invoice.
_UNSETTLED = dict.fromkeys([*Totals._fields, "revision", "event_count", "transitioned_at"])


class Asker(NamedTuple):
    actor: Actor
    name: str


Asked = tuple[InvoiceRequest, Asker]


def create_invoices(
    requests: Sequence[InvoiceRequest], *, actor: Actor, actor_name: str
) -> list[str]:
    """Create all of them or none, and return their ids."""
    prepare()
    asker = Asker(actor, actor_name)
    with transaction.atomic():
        return [document["id"] for document in issue([(each, asker) for each in requests])]


def prepare() -> None:
    """What has to precede the transaction. Only the very first invoice needs the node."""
    if not Checkpoint.objects.exists():
        _poll_for_the_first_time()
    keep_partitions_ahead()


def issue(asked: Sequence[Asked]) -> Iterator[Document]:
    """Lock the checkpoint now. Each invoice is written as the caller's transaction asks for it."""
    if not asked:
        return iter(())
    checkpoint = Checkpoint.lock()
    series = addresses.series_for(config.descriptor(), checkpoint)
    slices = (asked[start : start + SLICE] for start in range(0, len(asked), SLICE))
    return chain.from_iterable(_issue_slice(each, series, checkpoint) for each in slices)


def _poll_for_the_first_time() -> None:
    """A whole poll, so that an address with a payment already in the mempool is not issued."""
    try:
        Poller(config.rpc(), config.descriptor()).catch_up()
    except Hold as hold:
        if not Checkpoint.objects.exists():
            raise Refused(f"The first invoice needs the node. {holding.explain(hold)}") from None


@for_programs()
def _issue_slice(asked: Sequence[Asked], series: Series, checkpoint: Checkpoint) -> list[Document]:
    # The buyer's time starts now, however long the request waited for the lock.
    now, created_at = timezone.now(), database_time()
    invoices = [_invoice(request, now, created_at) for request, _ in asked]
    issued = addresses.issue(series, [invoice.id for invoice in invoices], checkpoint)
    undecided = Decisions()
    settlements = [
        Settlement(
            invoice,
            policy.judge(invoice, [], undecided, as_of=None),
            Cause(asker.actor, asker.name, CauseKind.REQUEST, None, now),
            rail_json(Position(invoice, [], undecided), address, checkpoint.height),
        )
        for invoice, (_, asker), address in zip(invoices, asked, issued, strict=True)
    ]
    orders = settle(settlements)
    return [
        new_invoice_document(each, orders.paid_by_another(each.invoice)) for each in settlements
    ]


def _invoice(request: InvoiceRequest, now: datetime, created_at: datetime) -> Invoice:
    return Invoice(
        id=new_id("inv"),
        order_id=request.order_id,
        rail=Rail.BITCOIN,
        registered=True,
        created_at=created_at,
        currency="BTC",
        amount=request.amount_sats,
        tolerance=request.tolerance,
        required_confirmations=request.required_confirmations,
        expires_at=now + timedelta(seconds=request.expires_in),
        description=request.description,
        metadata=request.metadata,
        price=request.price,
        price_currency=request.price_currency,
        rate=request.rate,
        **_UNSETTLED,
    )
