from django import forms
from django.contrib import admin
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from console.admin.lists import ReadOnlyList
from console.amounts import outputs_worth
from console.exports import columns
from console.lists.filters import HASH, INVOICE_ID, Amounts, Filters, Key, one_of
from ledger.models import Output, State


class OutputFilters(Filters):
    state = one_of(_("State"), State.choices)
    invoice = Key(_("Invoice"), whole=INVOICE_ID)
    txid = Key(_("Transaction"), whole=HASH)
    amount = Amounts()
    height = forms.IntegerField(label=_("Block height"), min_value=1, required=False)
    unassigned = forms.BooleanField(label=_("Without an invoice"), required=False)

    conditions = {
        "state": "state",
        "invoice": "invoice_id",
        "txid": "txid",
        "amount": outputs_worth,
        "height": "block_height",
        "unassigned": lambda _checked: Q(invoice=None),
    }


@admin.register(Output)
class Outputs(ReadOnlyList):
    filters = OutputFilters
    explained_at = ("admin:output", "outpoint")
    csv_columns = [
        *columns.plain("txid vout network amount_sats state invoice_id original_invoice_id"),
        columns.named("address", "address__address"),
        *columns.plain("block_height block_hash replaced_by"),
        columns.time("first_seen_at"),
        columns.time("created_at"),
    ]
