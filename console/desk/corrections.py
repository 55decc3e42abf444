"""Making a correction, reading one, and deciding on another operator's."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from console.desk import offers
from console.desk.effects import compare
from console.desk.forms import (
    AmountField,
    DeadlineField,
    DeskForm,
    ProposalForm,
    TargetField,
    output_field,
)
from console.desk.offers import Subject
from console.desk.pages import attempt, in_two_steps, named, operator, page
from ledger import policy
from ledger.models import Output
from ledger.operators import corrections, drafts, objections
from ledger.operators.operations import glance
from payments import money, proposals
from payments.corrections import describe
from payments.models import Approval, Correction, CorrectionKind, Invoice, Refund, RefundStatus
from payments.refusals import Refused

MOST_WAITING = 200

PURPOSES = {
    CorrectionKind.MOVE: _(
        "For a payment that was sent to another invoice's address. It counts as on time there."
    ),
    CorrectionKind.DETACH: _("The money stays in your wallet, and belongs to no invoice."),
    CorrectionKind.ASSIGN: _("The money counts as on time for the invoice that you name."),
    CorrectionKind.ACCEPT: _("The money counts as if it had arrived on time."),
    CorrectionKind.WAIVE: _("The sum shows as waived, and never as received."),
    CorrectionKind.EXTEND: _("The customer gets more time to pay the same amount."),
    CorrectionKind.CANCEL: _("Money that is sent to a canceled invoice does not pay it."),
    CorrectionKind.REVIEW: _("The invoice cannot become paid until an operator releases it."),
    CorrectionKind.UNDO: _("The first correction stays on the record, and no longer has effect."),
}


def new_correction(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in CorrectionKind.values:
        raise Http404
    kind = CorrectionKind(kind)
    proposals.require(operator(request), kind.permission)
    undoes = named(request, "undoes", Correction) if kind == CorrectionKind.UNDO else None
    subject = _subject(request, undoes)
    fields, initial = _fields(kind, subject, request.POST.get("outpoint"))
    form = ProposalForm(request.POST, fields=fields, seen=glance(*subject.ids), **initial)
    draft = Correction(kind=kind, undoes=undoes, invoice=subject.invoice)
    if form.is_valid():
        _fill(draft, form.cleaned_data)

    def confirm(seen: str) -> HttpResponse:
        return _after(request, corrections.propose(operator(request), draft, seen=seen))

    outcome = in_two_steps(
        request,
        form,
        subject.ids,
        lambda seen: corrections.preview(operator(request), draft, seen=seen),
        confirm,
    )
    if isinstance(outcome, HttpResponse):
        return outcome
    return page(
        request,
        "propose",
        kind.label,
        subject=subject,
        purpose=PURPOSES[kind],
        undoes=undoes and describe(undoes),
        summary="preview" in outcome and describe(draft),
        **outcome,
    )


def _subject(request: HttpRequest, undoes: Correction | None) -> Subject:
    if undoes:
        return Subject(undoes.invoice or Output.objects.get(pk=undoes.outpoint))
    if "output" in request.GET:
        return Subject(named(request, "output", Output))
    return Subject(named(request, "invoice", Invoice))


def _fields(
    kind: CorrectionKind, subject: Subject, chosen: str | None
) -> tuple[dict[str, forms.Field], dict[str, Any]]:
    """The kind's own fields, and their first values."""
    if kind in (CorrectionKind.ASSIGN, *offers.FOR_AN_OUTPUT):
        fields: dict[str, forms.Field] = {
            "outpoint": output_field(list(subject.outputs_for(kind)), chosen)
        }
        if kind in (CorrectionKind.MOVE, CorrectionKind.ASSIGN):
            fields["invoice"] = TargetField()
        return fields, {}
    if subject.position is None:
        if kind != CorrectionKind.UNDO:
            raise Http404
    elif kind == CorrectionKind.WAIVE:
        most, currency = objections.shortfall(subject.position), subject.position.invoice.currency
        field = AmountField(currency or "BTC", most)
        return {"amount": field}, {"amount": money.shown(most, field.currency)}
    elif kind == CorrectionKind.EXTEND:
        invoice, _outputs, decisions = subject.position
        present = policy.deadline_of(invoice, decisions) if invoice.expires_at else timezone.now()
        later = max(present, timezone.now()) + timedelta(hours=1)
        return {"deadline": DeadlineField()}, {"deadline": later}
    return {}, {}


def _fill(draft: Correction, given: dict[str, Any]) -> None:
    draft.request_key = given["key"]
    if draft.kind == CorrectionKind.DETACH:
        draft.invoice = None
    for name in given.keys() - {"key", "seen"}:
        setattr(draft, name, given[name])


def _after(request: HttpRequest, made: Correction) -> HttpResponse:
    if made.needs_approval:
        messages.warning(
            request, gettext("Nothing has changed yet: another operator must approve.")
        )
        return redirect("admin:correction", made.pk)
    messages.success(request, gettext("The correction was made."))
    return redirect("admin:invoice", made.invoice_ids[-1])


@permission_required("payments.view_correction", raise_exception=True)
def correction(request: HttpRequest, pk: int) -> HttpResponse:
    correction = get_object_or_404(Correction, pk=pk)
    seen = glance(*correction.invoice_ids)
    form, approved = DeskForm(request.POST, seen=seen), request.POST.get("step") == "approve"
    if request.method == "POST":
        proposals.require(operator(request), corrections.APPROVE)
    if done := attempt(
        request,
        form,
        seen,
        lambda: corrections.decide(operator(request), pk, approved=approved, **form.cleaned_data),
    ):
        return done
    approval = Approval.objects.filter(correction=correction).first()
    record = approval if approval and approval.approved else correction
    context = {"invoices": compare(record.before, record.after)}
    if approval is None and request.user.has_perm(corrections.APPROVE):
        context |= _if_approved(correction)
    can_undo = request.user.has_perm(CorrectionKind.UNDO.permission)
    return page(
        request,
        "correction",
        gettext("Correction %(number)s") % {"number": pk},
        correction=correction,
        summary=describe(correction),
        approval=approval,
        undone_by=correction.undoings.filter(approval__approved=True).first(),
        undo=can_undo and not drafts.to_undoing(correction) and offers.undo(correction),
        form=form,
        **context,
    )


def _if_approved(correction: Correction) -> dict[str, Any]:
    try:
        effect = corrections.preview_waiting(correction)
    except Refused as refusal:
        return {"objection": refusal}
    return {"invoices": compare(effect.before, effect.after), "effect": effect}


@permission_required("payments.view_correction", raise_exception=True)
def approvals(request: HttpRequest) -> HttpResponse:
    waiting = Correction.objects.waiting().select_related("invoice").order_by("id")
    requested = Refund.objects.filter(status=RefundStatus.REQUESTED).order_by("created_at")
    return page(
        request,
        "approvals",
        _("Waiting for approval"),
        corrections=waiting[:MOST_WAITING],
        refunds=requested[:MOST_WAITING],
    )
