"""The only writer of an invoice's status and totals. One invoice is a batch of one."""

from collections.abc import Collection, Sequence

from django.db import transaction

from payments import batch, reasons
from payments.cases import Causes, OpenCases
from payments.documents import Document, for_programs, invoice_document
from payments.events import case_event, status_event
from payments.models import CaseKind, Invoice, OutboxEvent, Status, Transition
from payments.orders import PaidOrders, close_paid_twice
from payments.verdicts import Cause, Settlement, Totals, Verdict

TERMS = (
    "order_id",
    "rail",
    "provider_id",
    "registered",
    "currency",
    "amount",
    "tolerance",
    "required_confirmations",
    "expires_at",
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
    invoices = Invoice.objects.filter(id__in=invoice_ids).order_by("id")
    return list(invoices.select_for_update(no_key=True))


@transaction.atomic(savepoint=False)
@for_programs()
def settle(settlements: Sequence[Settlement]) -> None:
    """Write verdicts with their transitions, cases and events."""
    invoices = [settlement.invoice for settlement in settlements]
    cases = OpenCases([invoice.id for invoice in invoices if not invoice._state.adding])
    orders = PaidOrders(invoices)
    verdicts = [unless_held(invoice, verdict, cases) for invoice, verdict, *_ in settlements]
    for invoice, verdict in zip(invoices, verdicts, strict=True):
        orders.note(invoice, verdict.status)

    writes = _Writes()
    for (invoice, _, cause, rail_json), verdict in zip(settlements, verdicts, strict=True):
        previous = None if invoice._state.adding else invoice.status
        before = None if previous is None else _columns(invoice, STANDING)
        _adopt(invoice, verdict, cause)
        opened = cases.match(invoice.id, _causes(invoice, verdict, orders), invoice_id=invoice.id)
        if invoice.status != previous:
            writes.add_transition(invoice, previous, cause)
        if invoice.registered and (opened or invoice.status != previous):
            document = invoice_document(
                invoice, rail_json, cases.kinds(invoice.id), orders.paid_by_another(invoice)
            )
            writes.add_events(invoice, previous, opened, document)
        writes.add_invoice(invoice, before)
    writes.save()
    cases.save()
    close_paid_twice(writes.orders_unpaid)


def unless_held(invoice: Invoice, verdict: Verdict, cases: OpenCases) -> Verdict:
    """A manual review or a data conflict keeps an invoice from first becoming paid."""
    held = (
        CaseKind.MANUAL in verdict.cases
        or CaseKind.DATA_CONFLICT in verdict.cases
        or CaseKind.DATA_CONFLICT in cases.kinds(invoice.id)
    )
    if held and verdict.status == Status.PAID and not invoice.was_paid:
        return verdict._replace(status=Status.PROCESSING, reason=reasons.HELD())
    return verdict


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

    def __init__(self) -> None:
        self.created: list[batch.Row] = []
        self.changed: list[batch.Row] = []
        self.transitions: list[batch.Row] = []
        self.events: list[batch.Row] = []
        self.orders_unpaid: set[str] = set()

    def add_invoice(self, invoice: Invoice, before: batch.Row | None) -> None:
        after = _columns(invoice, STANDING)
        if before is None:
            self.created.append({**after, **_columns(invoice, TERMS)})
            invoice._state.adding = False
        elif after != before:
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
        self, invoice: Invoice, previous: Status | None, opened: Causes, document: Document
    ) -> None:
        if invoice.status != previous:
            self.events.append(status_event(invoice, previous, document))
        for kind, reason in opened.items():
            self.events.append(case_event(kind, invoice.id, reason, invoice, document))

    def save(self) -> None:
        batch.insert(Invoice, self.created)
        # The lock already rules this race out. The condition holds even for a caller without it.
        batch.update(Invoice, self.changed, where="old.status = new.previous_status")
        batch.insert(Transition, self.transitions)
        batch.insert(OutboxEvent, self.events)
