from typing import Any

from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from console.frame import framed
from console.search.finder import Hits
from console.search.terms import SHORTEST_PREFIX, Terms, read_terms
from ledger.health import Health
from ledger.models import Address, Block, Output
from payments.models import Invoice, Refund
from payments.refusals import Refused


@permission_required("payments.view_invoice", raise_exception=True)
def search(request: HttpRequest) -> HttpResponse:
    try:
        terms = read_terms(request.GET.get("q", ""))
    except Refused as refusal:
        return _render(request, {"refusal": refusal}, status=400)
    if not terms.text:
        return _render(request, {})
    hits = Hits(terms)
    if not request.user.has_perm("ledger.view_output"):
        hits.outpoints.clear()
    if not request.user.has_perm("payments.view_refund"):
        hits.refund_ids.clear()
    pages = [
        *(("admin:invoice", invoice_id) for invoice_id in hits.matches),
        *(("admin:output", outpoint) for outpoint in hits.outpoints),
        *(("admin:refund", refund_id) for refund_id in hits.refund_ids),
    ]
    if len(pages) == 1 and not hits.cut_short:
        return redirect(reverse(pages[0][0], args=[pages[0][1]]))
    found = _found(hits) if pages else _not_found(terms)
    return _render(request, {"searched": terms.text, "terms": terms, "hits": hits, **found})


def _found(hits: Hits) -> dict[str, Any]:
    invoices: dict[str, Any] = Invoice.objects.in_bulk(list(hits.matches))
    for invoice_id, matches in hits.matches.items():
        invoices[invoice_id].matches = matches
    return {
        "invoices": [invoices[invoice_id] for invoice_id in hits.matches],
        "outputs": Output.objects.filter(pk__in=hits.outpoints).order_by("-created_at"),
        "refunds": Refund.objects.filter(pk__in=hits.refund_ids).order_by("-id"),
    }


def _not_found(terms: Terms) -> dict[str, Any]:
    """What can be said of something that led to no payment."""
    key = terms.key
    return {
        "health": Health.now(),
        "known_block": key and key.is_hash and Block.objects.filter(hash=key.start).first(),
        "unissued": key and key.is_bech32 and Address.objects.filter(address=key.start).exists(),
    }


def _render(request: HttpRequest, context: dict[str, Any], status: int = 200) -> HttpResponse:
    common = {"title": _("Search"), "shortest": SHORTEST_PREFIX}
    return framed(request, "search/results.html", common | context, status)
