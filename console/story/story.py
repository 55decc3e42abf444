"""All that the invoice page knows of an invoice, apart from its timeline."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q
from django.utils.translation import gettext as _

from console.desk.offers import Subject
from console.story.outputs import Outputs, outputs_of
from console.story.traces import Traces
from ledger.health import Health
from ledger.models import Address, BlindSpell
from ledger.positions import Position
from ledger.terms import DUST_SATS
from payments.decisions import Decisions, decisions_for
from payments.models import Case, Correction, Delivery, Invoice, Rail, Refund, RefundStatus, Status
from payments.orders import PaidOrders

MOST_LISTED = 20
SETTLED = (Status.PAID, Status.EXPIRED, Status.CANCELED, Status.REFUNDED)
UNDER_WAY = (RefundStatus.REQUESTED, RefundStatus.APPROVED, RefundStatus.SENT)


@dataclass(frozen=True)
class Bitcoin:
    """The part that a provider's invoice lacks."""

    address: Address
    outputs: Outputs
    health: Health
    subject: Subject  # What an operator can do is judged from the same reading.
    blind_spells: list[BlindSpell]


@dataclass(frozen=True)
class Story:
    invoice: Invoice
    traces: Traces
    bitcoin: Bitcoin | None
    cases: list[Case]  # Those that are open.
    proposals: list[Correction]  # Those that await approval.
    refunds: list[Refund]
    siblings: list[Invoice]
    order_paid_by: str | None
    last_delivery: Delivery | None

    @classmethod
    def of(cls, invoice: Invoice) -> "Story":
        traces = Traces.of(invoice)
        deliveries = Delivery.objects.filter(event__invoice=invoice).select_related("event")
        return cls(
            invoice=invoice,
            traces=traces,
            bitcoin=_bitcoin(invoice, traces),
            cases=list(invoice.cases.filter(closed_at=None).order_by("id")) if traces.cases else [],
            proposals=_proposals(invoice) if traces.corrections else [],
            refunds=list(invoice.refunds.order_by("id")) if traces.refunds else [],
            siblings=_siblings(invoice) if traces.siblings else [],
            order_paid_by=PaidOrders([invoice]).paid_by_another(invoice)
            if traces.siblings
            else None,
            last_delivery=deliveries.defer("event__body")
            .order_by("-event__sequence", "-id")
            .first(),
        )

    @property
    def figures(self) -> list[tuple[str, int | None]]:
        invoice = self.invoice
        figures = [
            (_("Asked"), invoice.amount),
            (_("Confirmed"), invoice.confirmed),
            (_("Unconfirmed"), invoice.unconfirmed),
            (_("Still due"), invoice.due),
        ]
        unusual = [
            (_("Surplus"), invoice.surplus),
            (_("Waived"), invoice.waived),
            (_("Refunded"), invoice.refunded),
        ]
        figures += [(label, amount) for label, amount in unusual if amount]
        if self.bitcoin:
            figures.append((_("Tolerance"), invoice.tolerance))
            figures.append((_("Refundable"), self.bitcoin.subject.refundable))
        return figures

    @property
    def metadata(self) -> list[tuple[str, object]]:
        return list((self.invoice.metadata or {}).items())

    @property
    def open_refunds(self) -> list[Refund]:
        return [refund for refund in self.refunds if refund.status in UNDER_WAY]

    @property
    def latest_refund(self) -> Refund | None:
        standing = [refund for refund in self.refunds if refund.status != RefundStatus.REJECTED]
        return standing[-1] if standing else None

    @property
    def is_open(self) -> bool:
        """Something is still expected to happen."""
        awaited = self.invoice.unconfirmed or self.cases or self.proposals or self.open_refunds
        return self.invoice.status not in SETTLED or bool(awaited)

    @property
    def remainder_is_dust(self) -> bool:
        return self.bitcoin is not None and 0 < (self.invoice.due or 0) < DUST_SATS

    @property
    def missed_deadline(self) -> datetime | None:
        """The deadline, unless the money made it irrelevant by coming in time."""
        if not self.bitcoin or self.invoice.status == Status.CANCELED:
            return None
        outputs = self.bitcoin.outputs
        late = any(output.first_seen_at > outputs.deadline for output in outputs.all)
        return outputs.deadline if late or self.invoice.status == Status.EXPIRED else None


def while_payable(invoice: Invoice, deadline: datetime) -> Q:
    """The blind spells in which an on-time payment could have been sent."""
    return Q(ended_at__gt=invoice.created_at, started_at__lt=deadline)


def _bitcoin(invoice: Invoice, traces: Traces) -> Bitcoin | None:
    if invoice.rail != Rail.BITCOIN:
        return None
    address, health = invoice.address, Health.now()
    assert health.checkpoint, "The first invoice sets the first checkpoint."
    decided = traces.corrections or traces.refunds
    decisions = decisions_for([invoice.id])[invoice.id] if decided else Decisions()
    found = outputs_of(invoice, address, corrected=traces.corrections)
    outputs = Outputs(invoice, found, decisions, health.checkpoint.height)
    subject = Subject(invoice, Position(invoice, outputs.own, decisions), health.checkpoint.height)
    spells = BlindSpell.objects.filter(while_payable(invoice, outputs.deadline))
    return Bitcoin(
        address, outputs, health, subject, list(spells.order_by("ended_at")[:MOST_LISTED])
    )


def _proposals(invoice: Invoice) -> list[Correction]:
    waiting = Correction.objects.about(invoice.id).waiting()
    return list(waiting.select_related("invoice").order_by("id"))


def _siblings(invoice: Invoice) -> list[Invoice]:
    others = Invoice.objects.filter(order_id=invoice.order_id).exclude(id=invoice.id)
    return list(others.order_by("-created_at", "id")[:MOST_LISTED])
