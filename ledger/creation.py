"""Creates or registers invoices on any rail, at most once for each idempotency key."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.db import transaction

from ledger import invoices
from ledger.documents import invoices_with_history
from ledger.invoices import Asker
from ledger.requests import AnyRequest, InvoiceRequest, Registration
from payments import locks
from payments.documents import Document
from payments.idempotency import KeyReused, Keys
from payments.models import Actor
from payments.partitions import keep_partitions_ahead
from payments.providers.registration import Contradiction, register
from payments.refusals import Refused

CONFLICTS = (KeyReused, Contradiction)  # Refusals of a request that is sound in itself.


class Ask(NamedTuple):
    request: AnyRequest
    asker: Asker
    key: str | None = None


class Created(NamedTuple):
    document: Document  # The invoice as it is now, with its history.
    is_new: bool


def create_once(
    request: AnyRequest, *, actor: Actor, actor_name: str, key: str | None = None
) -> Created:
    """A repeat with the same key gets the first invoice, or `KeyReused` if it asks for another.

    All callers' keys share one table, so give yours a prefix, such as "form:".
    """
    (answer,) = create_each([Ask(request, Asker(actor, actor_name), key)])
    if isinstance(answer, Refused):
        raise answer
    return answer


def create_each(asks: Sequence[Ask]) -> list[Created | Refused]:
    """In one transaction. One that is refused does not stop the others."""
    prepare(asks)
    with transaction.atomic():
        keys = Keys([ask.key for ask in asks if ask.key])
        firsts = {
            place: ask
            for place, ask in enumerate(asks)
            if not ask.key or keys.take(ask.key, ask.request.fingerprint)
        }
        made = dict(zip(firsts, write(list(firsts.values())), strict=True))
        keys.save(
            {
                key: created.document["id"]
                for place, created in made.items()
                if (key := asks[place].key) and isinstance(created, Created)
            }
        )
    return [made.get(place) or _repeat(ask, keys) for place, ask in enumerate(asks)]


def prepare(asks: Sequence[Ask]) -> None:
    """What has to precede the transaction in which they are written."""
    if any(isinstance(ask.request, InvoiceRequest) for ask in asks):
        invoices.prepare()
    else:
        keep_partitions_ahead()


def write(asks: Sequence[Ask]) -> Iterator[Created | Refused]:
    """In the caller's transaction and in the order given, whatever their keys."""
    issued = invoices.issue(
        [(request, asker) for request, asker, _ in asks if isinstance(request, InvoiceRequest)]
    )
    payments = [ask.request for ask in asks if isinstance(ask.request, Registration)]
    if len(payments) > 1:  # One by one, they would be locked out of order.
        locks.take(locks.PAYMENTS, (payment.provider_id.strip() for payment in payments))
    for request, asker, _ in asks:
        if isinstance(request, Registration):
            yield _register(request, asker)
        else:
            yield Created(next(issued), is_new=True)


def _register(request: Registration, asker: Asker) -> Created | Refused:
    try:
        invoice, is_new = register(**request.model_dump(), actor_name=asker.name)
    except Refused as refusal:  # Not raised, because the case that it may have opened must commit.
        return refusal
    return Created(_read(invoice.id), is_new)


def _repeat(ask: Ask, keys: Keys) -> Created | KeyReused:
    assert ask.key, "Only a key makes a request a repeat."
    if not keys.fits(ask.key, ask.request.fingerprint):
        return KeyReused()
    return Created(_read(keys.invoice_ids[ask.key]), is_new=False)


def _read(invoice_id: str) -> Document:
    return invoices_with_history([invoice_id])[invoice_id]
