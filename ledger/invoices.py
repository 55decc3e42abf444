"""Creates Bitcoin invoices."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from ledger import addresses, config, holding, policy
from ledger.documents import rail_json
from ledger.models import Checkpoint, Series
from ledger.node.holds import Hold
from ledger.poll import Poller
from ledger.requests import InvoiceRequest
from payments.decisions import Decisions
from payments.ids import new_id
from payments.models import Actor, CauseKind, Invoice, Rail
from payments.partitions import keep_partitions_ahead
from payments.refusals import Refused
from payments.settle import settle
from payments.verdicts import Cause, Settlement

SLICE = 5_000  # How many are in memory at once.


def create_invoices(
    requests: Sequence[InvoiceRequest], *, actor: Actor, actor_name: str
) -> list[str]:
    """Create all of them or none, and return their ids. Only the very first needs the node."""
    descriptor = config.descriptor()
    if not Checkpoint.objects.exists():
        _poll_for_the_first_time()
    keep_partitions_ahead()
    with transaction.atomic():
        checkpoint = Checkpoint.lock()
        series = addresses.series_for(descriptor, checkpoint)
        ids = []
        for start in range(0, len(requests), SLICE):
            cause = Cause(actor, actor_name, CauseKind.REQUEST, None, timezone.now())
            ids += _create(requests[start : start + SLICE], cause, series, checkpoint)
    return ids


def _poll_for_the_first_time() -> None:
    """A whole poll, so that an address with a payment already in the mempool is not issued."""
    try:
        Poller(config.rpc(), config.descriptor()).catch_up()
    except Hold as hold:
        if not Checkpoint.objects.exists():
            raise Refused(f"The first invoice needs the node. {holding.explain(hold)}") from None


def _create(
    requests: Sequence[InvoiceRequest], cause: Cause, series: Series, checkpoint: Checkpoint
) -> list[str]:
    invoices = [
        Invoice(
            id=new_id("inv"),
            order_id=request.order_id,
            rail=Rail.BITCOIN,
            registered=True,
            currency="BTC",
            amount=request.amount,
            tolerance=request.tolerance,
            required_confirmations=request.required_confirmations,
            expires_at=cause.occurred_at + timedelta(seconds=request.expires_in),
        )
        for request in requests
    ]
    ids = [invoice.id for invoice in invoices]
    settle(
        [
            Settlement(
                invoice,
                policy.judge(invoice, [], Decisions(), as_of=None),
                cause,
                rail_json(address, [], checkpoint.height),
            )
            for invoice, address in zip(
                invoices, addresses.issue(series, ids, checkpoint), strict=True
            )
        ]
    )
    return ids
