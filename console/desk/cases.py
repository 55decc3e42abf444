"""One case, with the actions that fit it."""

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _

from console.desk import offers
from console.desk.forms import DeskForm
from console.desk.pages import attempt, operator, page
from ledger.operators import casework
from payments import proposals
from payments.models import Case, CaseActionKind, CaseKind
from payments.refusals import Refused

ADVICE = {
    CaseKind.UNDERPAID: _("Waive the rest, give the customer time to send it, or refund."),
    CaseKind.OVERPAID: _("Ask the customer for an address, and refund the surplus."),
    CaseKind.LATE: _("Accept it if the price still suits you. If not, refund it."),
    CaseKind.REVERSED: _("Stop the delivery if you can. The case closes if the money returns."),
    CaseKind.UNASSIGNED: _(
        "Assign it if you know whose it is. Dismiss it if it is the shop's own."
    ),
    CaseKind.STUCK: _("The fee is probably too low. The customer can raise it in their wallet."),
    CaseKind.DATA_CONFLICT: _(
        "Find out which source is right. Closing this case lets the invoice be paid and refunded."
    ),
    CaseKind.ORDER_PAID_TWICE: _("Deliver once, and refund the other payment."),
    CaseKind.DISPUTE: _("Answer it at the provider. The invoice's evidence page may help."),
    CaseKind.MANUAL: _("Check what the correction's reason asks, then release the invoice."),
}


@permission_required("payments.view_case", raise_exception=True)
def case(request: HttpRequest, pk: int) -> HttpResponse:
    case = get_object_or_404(Case.objects.select_related("invoice", "owner"), pk=pk)
    step, seen = request.POST.get("step"), casework.facts(case)
    if request.method == "POST":
        proposals.require(operator(request), casework.WORK)
    if step == CaseActionKind.TAKE:
        return _take(request, pk)
    how = CaseActionKind.RESOLVE if step == CaseActionKind.RESOLVE else CaseActionKind.DISMISS
    form = DeskForm(request.POST, seen=seen)
    if done := attempt(
        request, form, seen, lambda: casework.close(operator(request), pk, how, **form.cleaned_data)
    ):
        return done
    return page(
        request,
        "case",
        _("Case %(number)s") % {"number": pk},
        case=case,
        advice=ADVICE[CaseKind(case.kind)],
        offers=[each for each in offers.for_case(case) if request.user.has_perm(each.permission)],
        actions=case.actions.order_by("id"),
        form=form,
    )


def _take(request: HttpRequest, pk: int) -> HttpResponse:
    try:
        casework.take(operator(request), pk)
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("admin:case", pk)
