"""The actions that apply now to an invoice, an output or a case."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from ledger import policy
from ledger.models import Checkpoint, Output
from ledger.operators import objections, refunds
from ledger.positions import Position
from ledger.snapshots import Snapshot, snapshots
from ledger.terms import DUST_SATS
from payments.models import Case, CaseKind, Correction, CorrectionKind, Invoice, Rail

FOR_AN_OUTPUT = (CorrectionKind.ACCEPT, CorrectionKind.MOVE, CorrectionKind.DETACH)
MOST_CHOICES = 50  # The others are reached from their own pages.
REFUND, RELEASE = "refund", "release"

FITTING = {
    CaseKind.UNDERPAID: (CorrectionKind.WAIVE, CorrectionKind.EXTEND, REFUND),
    CaseKind.OVERPAID: (REFUND, CorrectionKind.MOVE),
    CaseKind.LATE: (CorrectionKind.ACCEPT, CorrectionKind.MOVE, REFUND),
    CaseKind.REVERSED: (CorrectionKind.WAIVE, CorrectionKind.ACCEPT),
    CaseKind.UNASSIGNED: (CorrectionKind.ASSIGN,),
    CaseKind.ORDER_PAID_TWICE: (REFUND, CorrectionKind.MOVE),
    CaseKind.MANUAL: (RELEASE,),
}


class Offer(NamedTuple):
    name: str
    label: str
    url: str
    permission: str


class Subject:
    """An invoice, one of its outputs, or an output that has no invoice."""

    def __init__(
        self, of: Invoice | Output, position: Position | None = None, tip_height: int | None = None
    ) -> None:
        """A page that has already read the invoice's position and the tip passes them in."""
        self.output = None
        if isinstance(of, Output):
            (self.output,) = snapshots(Output.objects.filter(pk=of.pk))
        invoice = of.invoice if isinstance(of, Output) else of
        self.position = (position or Position.of(invoice)) if invoice else None
        if tip_height is not None:
            self.tip_height = tip_height
        self.query = {"output" if self.output else "invoice": of.pk}
        self.url = reverse("admin:output" if self.output else "admin:invoice", args=[of.pk])

    @classmethod
    def of_case(cls, case: Case) -> "Subject | None":
        about = case.invoice or Output.objects.filter(pk=case.subject).first()
        return cls(about) if about else None

    @property
    def invoice(self) -> Invoice | None:
        return self.position.invoice if self.position else None

    @property
    def ids(self) -> list[str]:
        """What a form about it must watch for changes."""
        return [self.invoice.id] if self.invoice else list(self.query.values())

    @cached_property
    def tip_height(self) -> int:
        return Checkpoint.tip_height()

    @cached_property
    def refundable(self) -> int:
        return max(0, refunds.spare(self.position, self.tip_height)) if self.position else 0

    def outputs_for(self, kind: str) -> Iterator[Snapshot]:
        """Those to which this correction applies now, the largest first."""
        position = self.position
        outputs = [self.output] if self.output else position.outputs if position else []
        live = sorted((each for each in outputs if each.live), key=lambda o: -o.amount_sats)
        if position is None or kind == CorrectionKind.ASSIGN:
            return iter(live if position is None and kind == CorrectionKind.ASSIGN else [])
        if kind == CorrectionKind.ACCEPT and live:
            late = {} if objections.if_canceled(position.invoice) else policy.uncounted(*position)
            live = [output for output in live if output.outpoint in late]
        return (
            output
            for output in live[:MOST_CHOICES]
            if not objections.to_taking(position, [output.outpoint], self.tip_height)
        )

    def offers(self) -> Iterator[Offer]:
        for kind in (CorrectionKind.ASSIGN, *FOR_AN_OUTPUT):
            if any(self.outputs_for(kind)):
                yield _correction(kind, self.query)
        if self.position and not self.output:
            yield from self._invoice_offers(self.position)

    def _invoice_offers(self, position: Position) -> Iterator[Offer]:
        invoice = position.invoice
        for kind, objection in {
            CorrectionKind.WAIVE: objections.to_waiving(position, 1),
            CorrectionKind.EXTEND: objections.to_extending(position),
            CorrectionKind.CANCEL: objections.to_canceling(position),
            CorrectionKind.REVIEW: objections.to_reviewing(position),
        }.items():
            if not objection:
                yield _correction(kind, self.query)
        if invoice.rail == Rail.BITCOIN and self.refundable >= DUST_SATS:
            url = f"{reverse('admin:new_refund')}?{urlencode(self.query)}"
            yield Offer(REFUND, pgettext("action", "Refund"), url, refunds.REQUEST)
        if position.decisions.under_review:
            review = Correction.objects.filter(invoice=invoice, kind=CorrectionKind.REVIEW)
            undoing = undo(review.in_force()[0])
            yield undoing._replace(name=RELEASE, label=_("Release from review"))


def for_case(case: Case) -> list[Offer]:
    """The most fitting first."""
    subject = None if case.closed_at else Subject.of_case(case)
    offers = {offer.name: offer for offer in subject.offers()} if subject else {}
    return [offers[name] for name in FITTING.get(CaseKind(case.kind), ()) if name in offers]


def undo(correction: Correction) -> Offer:
    return _correction(CorrectionKind.UNDO, {"undoes": correction.pk})


def _correction(kind: CorrectionKind, query: Mapping[str, str | int]) -> Offer:
    url = f"{reverse('admin:new_correction', args=[kind])}?{urlencode(query)}"
    return Offer(kind, str(kind.label), url, kind.permission)
