"""What an operator can do from an invoice's or an output's page."""

from typing import Any

from django.template import Library, RequestContext

from console.desk.offers import Subject
from ledger import restores
from ledger.models import Output
from ledger.operators import refunds
from payments.corrections import describe
from payments.models import CorrectionKind, Invoice

register = Library()
register.filter(describe)

PERMISSIONS = [refunds.REQUEST, *(kind.permission for kind in CorrectionKind)]


@register.inclusion_tag("desk/offers.html", takes_context=True)
def operator_actions(context: RequestContext, of: Subject | Invoice | Output) -> dict[str, Any]:
    allowed = set(filter(context["request"].user.has_perm, PERMISSIONS))
    offers = (of if isinstance(of, Subject) else Subject(of)).offers() if allowed else ()
    return {"offers": [offer for offer in offers if offer.permission in allowed]}


@register.inclusion_tag("desk/restore_notice.html")
def restore_notice() -> dict[str, Any]:
    return {"waiting": restores.unreconciled().exists()}
