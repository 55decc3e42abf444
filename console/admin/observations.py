from django.contrib import admin
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from console.admin.lists import ReadOnlyList
from console.exports import columns
from console.lists.filters import HASH, INVOICE_ID, Filters, Key, one_of
from ledger.models import Observation, Output, Source, State


class ObservationFilters(Filters):
    time_column = "observed_at"

    state = one_of(_("State"), State.choices)
    invoice = Key(_("Invoice"), whole=INVOICE_ID)
    txid = Key(_("Transaction"), whole=HASH)
    block = Key(_("Block hash"), whole=HASH)
    source = one_of(_("Source"), Source.choices)

    # The journal's own invoice and txid have no index. Its outputs' have.
    conditions = {
        "state": "state",
        "invoice": lambda key: Q(output__in=Output.objects.filter(invoice_id=key)),
        "txid": lambda key: Q(output__in=Output.objects.filter(txid=key)),
        "block": "block_hash",
        "source": "source",
    }


@admin.register(Observation)
class Observations(ReadOnlyList):
    filters = ObservationFilters
    explained_at = ("admin:output", "output_id")
    csv_columns = [
        *columns.plain("id"),
        columns.time("observed_at"),
        *columns.plain("txid vout revision amount_sats invoice_id"),
        *columns.plain("state confirmations block_height block_hash replaced_by"),
        *columns.plain("source source_height source_tip normalizer_version reason"),
        columns.EXPLANATION,
    ]
