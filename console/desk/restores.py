"""Where an operator allows refunds again after a restore."""

from django import forms
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from console.desk.forms import DeskForm
from console.desk.pages import attempt, operator, page
from ledger import restores
from ledger.models import Restore
from payments import proposals
from payments.models import Refund, RefundStatus

MOST_LISTED = 200


@permission_required("payments.view_refund", raise_exception=True)
def reconciliation(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        proposals.require(operator(request), restores.RECONCILE)
    waiting = restores.unreconciled().order_by("id").last()
    fields = {
        "restore": forms.IntegerField(widget=forms.HiddenInput, min_value=0),
        "checked": forms.BooleanField(
            label=_("I have accounted for every refund that the wallet has sent since the backup")
        ),
    }
    form = DeskForm(request.POST, fields=fields, restore=waiting and waiting.pk)

    def confirm() -> None:
        given = form.cleaned_data
        restores.reconcile(operator(request), given["restore"], given["reason"])

    unsent = Refund.objects.filter(status__in=(RefundStatus.REQUESTED, RefundStatus.APPROVED))
    return attempt(request, form, "", confirm) or page(
        request,
        "restores",
        _("Restores"),
        waiting=waiting,
        form=form,
        unsent=unsent.order_by("id")[:MOST_LISTED],
        restores=Restore.objects.order_by("-id")[:MOST_LISTED],
    )
