"""The form through which an operator creates a Bitcoin invoice."""

from uuid import uuid4

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from console.amounts import SAT, one_amount
from console.frame import framed
from ledger import terms
from ledger.creation import create_once
from ledger.requests import InvoiceRequest
from payments import inputs, money
from payments.idempotency import KeyReused
from payments.models import Actor
from payments.refusals import Refused


class NewInvoiceForm(forms.Form):
    # So that sending the form twice makes one invoice.
    key = forms.UUIDField(initial=uuid4, widget=forms.HiddenInput)
    unit = forms.ChoiceField(label=_("Unit"), choices=[(SAT, _("sat")), ("BTC", "BTC")])
    amount = forms.CharField(label=_("Amount"), max_length=50)
    order_id = forms.CharField(
        label=_("Order"),
        help_text=_("The shop's own name for the sale. It cannot be changed later."),
        max_length=inputs.MOST_ORDER_ID_CHARACTERS,
        required=False,
    )
    description = forms.CharField(
        label=_("Description"), max_length=inputs.MOST_TEXT_CHARACTERS, required=False
    )
    minutes = forms.IntegerField(
        label=_("Minutes to pay"),
        initial=terms.DEFAULT_SECONDS // 60,
        min_value=1,
        max_value=terms.MOST_SECONDS // 60,
    )
    confirmations = forms.IntegerField(
        label=_("Confirmations"),
        help_text=_("Leave it empty for 2, or 6 from 0.1 BTC. With 0, the buyer can still cancel."),
        min_value=0,
        max_value=terms.MOST_CONFIRMATIONS,
        required=False,
    )
    tolerance = forms.CharField(
        label=_("Tolerance, in sat"),
        help_text=_("A payment that is short by this much still counts as paid."),
        max_length=50,
        required=False,
    )

    def clean_amount(self) -> int:
        sats = one_amount(self.cleaned_data["amount"], "BTC", self.cleaned_data.get("unit"))
        if not terms.DUST_SATS <= sats <= terms.MOST_SATS:
            raise ValidationError(
                gettext(
                    "That is %(amount)s, and not from %(least)s to 21 million BTC. Check the unit."
                )
                % {"amount": money.shown(sats, "BTC"), "least": money.shown(terms.DUST_SATS, "BTC")}
            )
        return sats

    def clean_tolerance(self) -> int:
        sats = one_amount(self.cleaned_data["tolerance"] or "0", "BTC")
        if sats >= self.cleaned_data.get("amount", sats + 1):
            raise ValidationError(gettext("The tolerance must be less than the amount."))
        return sats

    def request(self) -> InvoiceRequest:
        given = self.cleaned_data
        names = ("amount", "order_id", "description", "confirmations", "tolerance")
        asked = {name: given[name] for name in names}
        return InvoiceRequest.read({**asked, "expires_in": given["minutes"] * 60})


@permission_required("payments.add_invoice", raise_exception=True)
def new_invoice(request: HttpRequest) -> HttpResponse:
    form = NewInvoiceForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid():
        try:
            return _create(request, form)
        except KeyReused:
            # The operator came back to a form that had been sent, and changed it.
            form.data = {**request.POST.dict(), "key": uuid4()}
            form.add_error(
                None,
                gettext("This form has already made an invoice. Send it again to make another."),
            )
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return framed(request, "lists/new_invoice.html", {"title": _("New invoice"), "form": form})


def _create(request: HttpRequest, form: NewInvoiceForm) -> HttpResponse:
    created = create_once(
        form.request(),
        actor=Actor.OPERATOR,
        actor_name=request.user.get_username(),
        key=f"form:{form.cleaned_data['key']}",
    )
    if created.is_new:
        messages.success(request, gettext("The invoice was created."))
    return redirect("admin:invoice", created.document["id"])
