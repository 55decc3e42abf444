"""The only writer of an invoice's status and totals. One invoice is a batch of one."""

from collections.abc import Collection, Sequence

from django.db import transaction

from payments import batch, reasons
from payments.cases import Causes, OpenCases
from payments.documents import Document, for_programs, invoice_document
from payments.events import case_event, status_event, told_paid
from payments.models import CaseKind, Invoice, OutboxEvent, Status, Transition
from payments.models.invoice import search_key
from payments.orders import PaidOrders, close_paid_twice, lock_orders
from payments.verdicts import Cause, Settlement, Totals, Verdict

TERMS = (
    "order_id",
    "order_key",
    "rail",
    "provider_id",
    "registered",
    "currency",
    "amount",
    "tolerance",
    "required_confirmations",
    "expires_at",
    "description",
    "metadata",
    "price",
    "price_currency",
    "rate",
)
STANDING = (
    "id",
    "status",
    "status_since",
    "reason",
    "reason_values",
    "review_at",
    "event_count",
    *Totals._fields,
)


def lock(invoice_ids: Collection[str]) -> list[Invoice]:
    """Lock invoices and read them afresh. Every writer locks in id order, so none deadlock."""
    invoices = Invoice.objects.filter(id__any=invoice_ids).order_by("id")
    return list(invoices.select_for_update(no_key=True))


def lock_with_orders(invoice_ids: Collection[str]) -> list[Invoice]:
    """For a writer that locks a case before it settles, or that settles more than once."""
    invoices = lock(invoice_ids)
    lock_orders([invoice.order_id for invoice in invoices if invoice.order_id])
    return invoices


@transaction.atomic(savepoint=False)
@for_programs()
def settle(settlements: Sequence[Settlement]) -> PaidOrders:
    """Write verdicts with their transitions, cases and events. Says who has paid their orders."""
    invoices = [settlement.invoice for settlement in settlements]
    for settlement in settlements:
        _learn(settlement)
    cases = OpenCases([invoice.id for invoice in invoices if not invoice._state.adding])
    verdicts = [unless_held(each.invoice, each.verdict, cases) for each in settlements]
    orders = _paid_orders(invoices, verdicts)

    writes = _Writes(told_paid(invoices))
    for settlement, verdict in zip(settlements, verdicts, strict=True):
        invoice, cause = settlement.invoice, settlement.cause
        previous = None if invoice._state.adding else invoice.status
        before = None if previous is None else _columns(invoice, STANDING)
        _adopt(invoice, verdict, cause)
        opened = cases.match(invoice.id, _causes(invoice, verdict, orders), invoice_id=invoice.id)
        if invoice.status != previous:
            writes.add_transition(invoice, previous, cause)
        is_news = invoice.status != previous or "registered" in settlement.learned
        if invoice.registered and (opened or is_news):
            kinds, paid_by = cases.kinds(invoice.id), orders.paid_by_another(invoice)
            document = invoice_document(invoice, settlement.rail_json, kinds, paid_by)
            writes.add_events(invoice, is_news, opened, document)
        writes.add_invoice(invoice, before, learned=bool(settlement.learned))
    writes.save()
    cases.save()
    if writes.orders_unpaid:
        close_paid_twice(writes.orders_unpaid)
    return orders


def unless_held(invoice: Invoice, verdict: Verdict, cases: OpenCases) -> Verdict:
    """A manual review keeps an invoice from becoming paid, and a data conflict from first doing so.

    One that is reversed or refunded may never have released its goods, so a review holds it too.
    """
    if verdict.status != Status.PAID or invoice.status == Status.PAID:
        return verdict
    conflict = verdict.cases.get(CaseKind.DATA_CONFLICT)
    in_conflict = CaseKind.DATA_CONFLICT in cases.kinds(invoice.id) or (
        conflict and cases.is_new(invoice.id, CaseKind.DATA_CONFLICT, conflict)
    )
    if CaseKind.MANUAL in verdict.cases or (in_conflict and not invoice.was_paid):
        status = invoice.status if invoice.was_paid else Status.PROCESSING
        return verdict._replace(status=status, reason=reasons.HELD())
    return verdict


def _learn(settlement: Settlement) -> None:
    invoice = settlement.invoice
    for name, value in settlement.learned.items():
        setattr(invoice, name, value)
    if invoice.order_id and not invoice.order_key:
        invoice.order_key = search_key(invoice.order_id)


def _paid_orders(invoices: Sequence[Invoice], verdicts: Sequence[Verdict]) -> PaidOrders:
    judged = list(zip(invoices, verdicts, strict=True))
    lock_orders(
        {
            i.order_id
            for i, verdict in judged
            if i.order_id and Status.PAID in (i.status, verdict.status)
        }
    )
    orders = PaidOrders(invoices)
    for invoice, verdict in judged:
        orders.note(invoice, verdict.status)
    return orders


def _causes(invoice: Invoice, verdict: Verdict, orders: PaidOrders) -> Causes:
    if first := orders.paid_before(invoice):
        return {**verdict.cases, CaseKind.ORDER_PAID_TWICE: reasons.ORDER_PAID_TWICE(invoice=first)}
    return verdict.cases


def _adopt(invoice: Invoice, verdict: Verdict, cause: Cause) -> None:
    if invoice._state.adding:
        invoice.revision, invoice.event_count, invoice.status_since = 1, 0, cause.occurred_at
    if invoice.status != verdict.status:
        invoice.become(verdict.status)
        invoice.revision += 1
        invoice.status_since = cause.occurred_at
    invoice.reason, invoice.reason_values = verdict.reason
    invoice.review_at = verdict.review_at
    for name, total in zip(Totals._fields, verdict.totals, strict=True):
        setattr(invoice, name, total)


def _columns(invoice: Invoice, names: Sequence[str]) -> batch.Row:
    return {name: getattr(invoice, name) for name in names}


class _Writes:
    """The rows of a batch, gathered so that each table takes one statement."""

    def __init__(self, told_paid: Collection[str]) -> None:
        self.told_paid = told_paid
        self.created: list[batch.Row] = []
        self.completed: list[batch.Row] = []
        self.changed: list[batch.Row] = []
        self.transitions: list[batch.Row] = []
        self.events: list[batch.Row] = []
        self.orders_unpaid: set[str] = set()

    def add_invoice(self, invoice: Invoice, before: batch.Row | None, *, learned: bool) -> None:
        after = _columns(invoice, STANDING)
        if before is None:
            self.created.append({**after, **_columns(invoice, TERMS)})
            invoice._state.adding = False
            return
        if learned:
            self.completed.append(_columns(invoice, ("id", *TERMS)))
        if after != before:
            self.changed.append({**after, "previous_status": before["status"]})

    def add_transition(self, invoice: Invoice, previous: Status | None, cause: Cause) -> None:
        reason = invoice.why if previous else reasons.CREATED()
        self.transitions.append(
            {
                "payment_id": invoice.id,
                "revision": invoice.revision,
                "from_status": previous,
                "to_status": invoice.status,
                "actor": cause.actor,
                "actor_name": cause.actor_name,
                "cause_kind": cause.kind,
                "cause_id": cause.id,
                "external_event_id": cause.external_event_id,
                "occurred_at": cause.occurred_at,
                **reason.columns(),
            }
        )
        if previous == Status.PAID and invoice.order_id:
            self.orders_unpaid.add(invoice.order_id)

    def add_events(
        self, invoice: Invoice, is_news: bool, opened: Causes, document: Document
    ) -> None:
        if is_news:
            told = invoice.id in self.told_paid
            self.events.append(status_event(invoice, document, told_paid=told))
        for kind, reason in opened.items():
            self.events.append(case_event(kind, invoice.id, reason, invoice, document))

    def save(self) -> None:
        batch.insert(Invoice, self.created)
        batch.update(Invoice, self.completed)
        # The lock already rules this race out. The condition holds even for a caller without it.
        batch.update(Invoice, self.changed, where="old.status = new.previous_status")
        batch.insert(Transition, self.transitions)
        batch.insert(OutboxEvent, self.events)
