"""The navigation and the banner, which every page has."""

from typing import Any, NamedTuple

from django.conf import settings
from django.template import Library, RequestContext
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from ledger.health import Health

register = Library()

SECTIONS = (
    (_("Invoices"), "admin:payments_invoice_changelist", "payments.view_invoice"),
    (_("Outputs"), "admin:ledger_output_changelist", "ledger.view_output"),
    (_("Cases"), "admin:cases", "payments.view_case"),
    (_("Approvals"), "admin:approvals", "payments.view_correction"),
    (_("Refunds"), "admin:refunds", "payments.view_refund"),
    (_("Statement"), "admin:statement", "payments.export"),
)


class Link(NamedTuple):
    label: str
    url: str


@register.inclusion_tag("parts/navigation.html", takes_context=True)
def navigation(context: RequestContext) -> dict[str, Any]:
    """The sections that the viewer may open. The admin's other lists go under "More"."""
    request, home = context["request"], Link(str(_("Home")), reverse("admin:index"))
    main = [
        Link(str(label), reverse(name))
        for label, name, permission in SECTIONS
        if request.user.has_perm(permission)
    ]
    taken = {None, *(link.url for link in main)}
    more = [
        Link(model["name"], model["admin_url"])
        for app in context.get("available_apps") or ()
        for model in app["models"]
        if model["admin_url"] not in taken
    ]
    here = (link for link in main + more if request.path.startswith(link.url))
    current = next(here, home if request.path == home.url else None)
    return {"main": [home, *main], "more": sorted(more), "current": current}


@register.inclusion_tag("parts/banner.html", takes_context=True)
def stale_banner(context: RequestContext) -> dict[str, Any]:
    health = context.get("health") or Health.now()  # The page may have read it already.
    # A shop that takes payments through providers alone has no node to be behind.
    return {"health": health if settings.BITCOIN_RPC_URL or health.checkpoint else None}
