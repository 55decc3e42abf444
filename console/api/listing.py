"""Pages of the shop's invoices, oldest first. A cursor is the id of the last one seen."""

from typing import Annotated

from django.db.models import BooleanField
from django.db.models.expressions import RawSQL
from ninja import Field, Schema
from pydantic import ConfigDict

from ledger.documents import invoices_with_history
from payments.documents import Document
from payments.inputs import OrderId
from payments.models import Invoice, Rail, Status
from payments.reading import one_moment
from payments.refusals import Refused

Name = Annotated[str, Field(max_length=255, pattern=r"^[ -~]*$")]


class Filters(Schema):
    model_config = ConfigDict(str_strip_whitespace=True)

    order_id: OrderId = None
    provider_id: Name | None = None
    status: Status | None = None
    rail: Rail | None = None
    cursor: Name | None = Field(None, description="`next` from the page before.")
    limit: int = Field(100, ge=1, le=1_000)


@one_moment()
def page(filters: Filters) -> Document:
    # A blank order id matches nothing. It must not list, as paid, every other order's invoices.
    wanted = filters.model_dump(exclude={"cursor", "limit"}, exclude_unset=True)
    invoices = Invoice.objects.filter(**{name: value or "" for name, value in wanted.items()})
    if not filters.provider_id or filters.order_id:
        # A stranger can put the shop's order id on a provider's invoice.
        invoices = invoices.filter(registered=True)
    if filters.cursor:
        invoices = invoices.filter(_after(filters.cursor))
    found = invoices.order_by("created_at", "id").values_list("id", flat=True)
    ids = list(found[: filters.limit + 1])
    shown = ids[: filters.limit]
    documents = invoices_with_history(shown)
    return {
        "items": [documents[invoice_id] for invoice_id in shown],
        "next": shown[-1] if ids != shown else None,
    }


def _after(cursor: str) -> RawSQL:
    created_at = Invoice.objects.filter(id=cursor).values_list("created_at", flat=True).first()
    if created_at is None:
        raise Refused("cursor is not one of ours. Give the `next` of the page before.")
    # As one comparison, so that the index finds its place in a batch that shares one time.
    return RawSQL("(created_at, id) > (%s, %s)", [created_at, cursor], BooleanField())
