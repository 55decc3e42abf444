"""What operators type. The ledger, not the form, decides whether it can be done."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any
from uuid import uuid4

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from console.amounts import one_amount
from ledger import terms
from ledger.models import Output
from ledger.payouts import destinations
from ledger.snapshots import Snapshot, snapshots
from payments import money
from payments.models import Invoice
from payments.models.invoice import search_key
from payments.proposals import MOST_REASON_CHARACTERS


class DeskForm(forms.Form):
    seen = forms.CharField(required=False, max_length=500, widget=forms.HiddenInput)
    reason = forms.CharField(
        label=_("Reason"),
        help_text=_("It goes on the record, with your name, for good."),
        widget=forms.Textarea({"rows": 3, "maxlength": MOST_REASON_CHARACTERS}),
    )

    def __init__(self, data: Any, *, fields: dict[str, forms.Field] | None = None, **initial: Any):
        super().__init__(data.copy() if data else None, initial=initial, label_suffix="")
        self.fields = {**(fields or {}), **self.fields}

    def refuse(self, refusal: Exception, seen: str) -> None:
        """Show why, and keep what was typed. The page now shows how things stand."""
        self.add_error(None, str(refusal))
        self.note_seen(seen)

    def note_seen(self, seen: str) -> None:
        self.data["seen"] = seen  # type: ignore[index]


class ProposalForm(DeskForm):
    key = forms.UUIDField(initial=uuid4, widget=forms.HiddenInput)


class SentForm(DeskForm):
    reason = None  # type: ignore[assignment]
    txid = forms.CharField(
        label=_("Transaction id"),
        help_text=_("From your wallet, once it has sent the refund. An explorer link will do."),
        max_length=500,
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}),
    )


class AmountField(forms.CharField):
    def __init__(self, currency: str, most: int) -> None:
        super().__init__(
            label=_("Amount"),
            max_length=50,
            help_text=gettext("At most %(most)s.") % {"most": money.shown(most, currency)},
        )
        self.currency = currency

    def clean(self, value: Any) -> int:
        amount = one_amount(super().clean(value), self.currency)
        if amount > terms.MOST_SATS:
            raise ValidationError(gettext("That is more than any invoice can ask. Check the unit."))
        return amount


class TargetField(forms.CharField):
    def __init__(self) -> None:
        super().__init__(
            label=_("To invoice"),
            help_text=_("Its id, a link to it, or its order's id."),
            max_length=500,
            widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}),
        )

    def clean(self, value: Any) -> Invoice:
        key = search_key(super().clean(value))
        named = re.search("inv_[0-9a-f]{32}", key)
        invoices = Invoice.objects.filter(**{"id": named[0]} if named else {"order_key": key})
        match list(invoices[:2]):
            case [invoice]:
                return invoice
            case []:
                raise ValidationError(gettext("There is no such invoice or order. Check the id."))
        raise ValidationError(gettext("That order has several invoices. Give one invoice's id."))


class DeadlineField(forms.DateTimeField):
    def __init__(self) -> None:
        super().__init__(
            label=_("New deadline"),
            help_text=gettext("In %(zone)s. Whatever arrived by then counts as on time.")
            % {"zone": timezone.get_current_timezone_name()},
            widget=forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M"),
        )

    def validate(self, value: datetime | None) -> None:
        super().validate(value)
        if value and abs(value - timezone.now()) > timedelta(seconds=terms.MOST_SECONDS):
            raise ValidationError(gettext("That is over 100 years away. Check the year."))


def output_field(outputs: Sequence[Snapshot], chosen: str | None) -> forms.ChoiceField:
    """What was chosen stays a choice, so that the ledger can say why it no longer fits."""
    kept = snapshots(Output.objects.filter(pk=chosen)) if chosen and chosen.isprintable() else []
    choices = {
        each.outpoint: f"{money.shown(each.amount_sats, 'BTC')} · {each.txid[:12]}…:{each.vout}"
        for each in (*outputs, *kept)
    }
    return forms.ChoiceField(label=_("Output"), choices=choices)


def destination_field() -> forms.CharField:
    return forms.CharField(
        label=_("Customer's address"),
        help_text=_(
            "Ask the customer for it. Never use the address that the payment came from: it may "
            "belong to an exchange."
        ),
        max_length=destinations.MOST_CHARACTERS,
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}),
    )
