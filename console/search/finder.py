"""Looks terms up. Each look-up is one query, on an index, and stops at `MOST_HITS`."""

from collections import defaultdict
from typing import Any

from django.db.models import Case, Model, Q, QuerySet, When
from django.db.models.functions import Lower
from django.utils.translation import gettext as _

from console.amounts import Amount, invoices_asking, outputs_worth
from console.search.spellings import spellings
from console.search.terms import Key, Terms
from ledger.models import Address, Observation, Output, Payout
from payments.models import Invoice, Refund

MOST_HITS = 25


class Hits:
    """What was found, in the order of the look-ups. An output leads to its invoices."""

    def __init__(self, terms: Terms) -> None:
        self.matches: defaultdict[str, list[str]] = defaultdict(list)  # Why, by invoice.
        self.outpoints: set[str] = set()  # Of outputs without an invoice.
        self.refund_ids: set[int] = set()
        self.cut_short = False

        self._invoices(
            Invoice.objects.filter(order_key__in=terms.exact).order_by("-created_at"),
            _("Found by its order."),
        )
        self._provider_id(terms)
        if key := terms.key:
            if key.is_invoice_id:
                self._invoice_id(key._replace(start=f"inv_{key.start.removeprefix('inv_')}"))
            if key.is_hex:
                self._hash(key)
            if key.is_bech32 or key.is_base58:
                self._address(key)
        if terms.amounts:
            self._amounts(terms.amounts)

    def _provider_id(self, terms: Terms) -> None:
        named = _like("lower", terms.key) if terms.key else Q(lower__in=terms.exact)
        invoices = Invoice.objects.exclude(provider_id=None).alias(lower=Lower("provider_id"))
        self._invoices(invoices.filter(named).order_by("lower"), _("Found by its provider's id."))

    def _invoice_id(self, key: Key) -> None:
        invoices = Invoice.objects.filter(_like("id", key)).order_by("id")
        self._invoices(invoices, _("Found by its id."))

    def _hash(self, key: Key) -> None:
        outputs = Output.objects.filter(_like("txid", key))
        payouts = Payout.objects.filter(outpoint__startswith=key.start)
        if key.vout is not None:
            outputs = outputs.filter(vout=key.vout)
        self._outputs(outputs, _("Found by a transaction that pays it."))
        self._refunds(payouts.filter(outpoint__contains=f"{key.end}:"), "refund_id")
        if key.vout is None:
            self._observed(_like("replaced_by", key), _("Found by the rival of its payment."))
        # Every block's hash begins with zeros, so its start alone says nothing.
        if key.vout is None and key.is_hash:
            self._observed(Q(block_hash=key.start), _("Found by a block that held its payment."))

    def _address(self, key: Key) -> None:
        addresses = Address.objects.filter(_address_like(Address, "address", key))
        found = self._first(addresses.order_by("address").values_list("script", "invoice_id"))
        for _script, invoice_id in found:
            self._note(invoice_id, _("Found by its address."))
        outputs = Output.objects.filter(address_id__in=[script for script, _owner in found])
        self._outputs(outputs, None)
        self._refunds(Refund.objects.filter(_address_like(Refund, "destination", key)), "id")

    def _amounts(self, amounts: list[Amount]) -> None:
        invoices = Invoice.objects.filter(invoices_asking(amounts)).order_by("-created_at")
        self._invoices(invoices, _("Found by the amount that it asks."))
        outputs = Output.objects.filter(outputs_worth(amounts)).order_by("-created_at")
        newest = self._first(outputs.values_list("pk", flat=True))
        others = Output.objects.filter(pk__in=newest).exclude(invoice__in=list(self.matches))
        self._outputs(others, _("Found by an amount that was sent."))

    def _observed(self, condition: Q, why: str) -> None:
        outpoints = Observation.objects.filter(condition).values("output")
        self._outputs(Output.objects.filter(pk__in=outpoints), why)

    def _invoices(self, invoices: QuerySet[Invoice], why: str) -> None:
        for invoice_id in self._first(invoices.values_list("id", flat=True)):
            self._note(invoice_id, why)

    def _outputs(self, outputs: QuerySet[Output], why: str | None) -> None:
        # Distinct, so that one invoice's thousands of outputs cannot crowd another's out.
        owners = outputs.values_list(
            "invoice_id",
            "original_invoice_id",
            "placements__from_invoice_id",
            Case(When(invoice=None, then="outpoint")),
        ).distinct()
        for owner, original, former, unassigned in self._first(owners):
            if unassigned:
                self.outpoints.add(unassigned)
            self._note(owner, why)
            for loser in {original, former} - {owner}:
                self._note(loser, _("An operator took this payment from it."))
            if owner != original:
                self._note(owner, _("An operator gave this payment to it."))

    def _refunds(self, rows: QuerySet[Any], field: str) -> None:
        self.refund_ids.update(self._first(rows.values_list(field, flat=True)))

    def _note(self, invoice_id: str | None, why: str | None) -> None:
        if invoice_id and why and why not in self.matches[invoice_id]:
            self.matches[invoice_id].append(why)

    def _first(self, rows: QuerySet[Any, Any]) -> list[Any]:
        found = list(rows[: MOST_HITS + 1])
        self.cut_short |= len(found) > MOST_HITS
        return found[:MOST_HITS]


def _like(column: str, key: Key) -> Q:
    starts = Q((f"{column}__startswith", key.start))
    return starts & Q((f"{column}__endswith", key.end)) if key.end else starts


def _address_like(model: type[Model], column: str, key: Key) -> Q:
    if key.is_bech32:
        return _like(column, key)
    starts = (Q((f"{column}__startswith", start)) for start in spellings(model, column, key.start))
    return Q(Q(pk__in=[]), *starts, _connector=Q.OR) & Q((f"{column}__iendswith", key.end))
