"""Asking for a refund, and seeing it through."""

from typing import Any

from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from console import bip21
from console.desk.forms import AmountField, DeskForm, ProposalForm, SentForm, destination_field
from console.desk.offers import Subject
from console.desk.pages import attempt, in_two_steps, named, operator, page
from ledger import config, restores
from ledger.operators import refunds
from ledger.operators.operations import glance
from ledger.payouts import sending
from payments import money, proposals
from payments.models import Invoice, Refund, RefundStatus
from payments.refusals import Refused


@permission_required(refunds.REQUEST, raise_exception=True)
def new_refund(request: HttpRequest) -> HttpResponse:
    invoice = named(request, "invoice", Invoice)
    if restores.unreconciled().exists():
        return redirect("admin:restores")
    subject = Subject(invoice)
    suggested = min(subject.refundable, invoice.surplus) or subject.refundable
    form = ProposalForm(
        request.POST,
        fields={
            "amount": AmountField("BTC", subject.refundable),
            "destination": destination_field(),
        },
        seen=glance(invoice.id),
        amount=money.shown(suggested, "BTC"),
    )
    draft = Refund(invoice=invoice)
    if form.is_valid():
        given = form.cleaned_data
        draft.request_key, draft.reason = given["key"], given["reason"]
        draft.amount, draft.destination = given["amount"], given["destination"]
    outcome = in_two_steps(
        request,
        form,
        subject.ids,
        lambda seen: refunds.preview(operator(request), draft, seen=seen),
        lambda seen: redirect(
            "admin:refund", refunds.request(operator(request), draft, seen=seen).pk
        ),
    )
    if isinstance(outcome, HttpResponse):
        return outcome
    purpose = _("This records the promise. You then send the money from your own wallet.")
    return page(
        request, "propose", _("Refund"), subject=subject, purpose=purpose, refund=draft, **outcome
    )


@permission_required("payments.view_refund", raise_exception=True)
def refund(request: HttpRequest, pk: int) -> HttpResponse:
    refund = get_object_or_404(Refund.objects.select_related("invoice"), pk=pk)
    step, seen = request.POST.get("step"), glance(refund.invoice_id)
    if request.method == "POST":
        proposals.require(operator(request), sending.SEND if step == "sent" else refunds.APPROVE)
    decision = DeskForm(None if step == "sent" else request.POST, seen=seen)
    sent = SentForm(request.POST if step == "sent" else None, seen=seen)
    user, approved = operator(request), step == "approve"
    if done := attempt(
        request,
        decision,
        seen,
        lambda: refunds.decide(user, pk, approved=approved, **decision.cleaned_data),
    ) or attempt(
        request,
        sent,
        seen,
        lambda: sending.record_sent(user, pk, sent.cleaned_data["txid"], config.rpc()),
    ):
        return done
    return page(
        request,
        "refund",
        _("Refund %(number)s") % {"number": pk},
        refund=refund,
        steps=refund.steps.order_by("id"),
        left=refunds.refundable(refund.invoice),
        decision=decision,
        sent=sent,
        **_for_the_wallet(refund),
    )


def _for_the_wallet(refund: Refund) -> dict[str, Any]:
    """The request to pay, which is withheld while the money behind it is in doubt."""
    if refund.status not in (RefundStatus.REQUESTED, RefundStatus.APPROVED):
        return {}
    try:
        refunds.require_cover(refund.invoice, 0)
    except Refused as refusal:
        return {"objection": refusal, "restored": restores.unreconciled().exists()}
    uri = bip21.uri(refund.destination, refund.amount)
    return {"uri": uri, "qr": bip21.qr(uri)} if refund.status == RefundStatus.APPROVED else {}
