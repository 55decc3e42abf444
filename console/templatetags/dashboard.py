"""The cards of the home page."""

from typing import Any

from django.conf import settings
from django.template import Library, RequestContext

from console.dashboard import queue
from console.dashboard.chart import charts
from ledger.health import Health
from ledger.models import Reorg, Series
from payments.models import Invoice

register = Library()

LISTED = 6
USUAL_GAP_LIMIT = 20  # Where most wallets stop looking, following BIP 44.


@register.inclusion_tag("dashboard/node.html")
def node_card() -> dict[str, Any]:
    return {"health": Health.now(), "configured": bool(settings.BITCOIN_RPC_URL)}


@register.inclusion_tag("dashboard/cases.html")
def cases_card() -> dict[str, Any]:
    return {
        "backlogs": queue.backlogs(),
        "to_approve": queue.awaiting_approval(),
        "to_send": queue.refunds_to_send(),
    }


@register.inclusion_tag("dashboard/received.html", takes_context=True)
def received_card(context: RequestContext) -> dict[str, Any]:
    drawn = charts()
    first = next(iter(drawn.values()), None)
    return {"currencies": drawn, "chart": drawn.get(context["request"].GET.get("currency"), first)}


@register.inclusion_tag("dashboard/invoices.html")
def invoices_card() -> dict[str, Any]:
    return {"invoices": Invoice.objects.order_by("-created_at", "-id")[:LISTED]}


@register.inclusion_tag("dashboard/reorgs.html")
def reorgs_card() -> dict[str, Any]:
    return {"reorgs": Reorg.objects.order_by("-id")[:LISTED]}


@register.inclusion_tag("dashboard/wallet.html")
def wallet_card() -> dict[str, Any]:
    return {"wallets": Series.objects.defer("descriptor").order_by("-id"), "usual": USUAL_GAP_LIMIT}
