"""What an operator can do from an invoice's or an output's page."""

from django import template
from django.template import RequestContext

from ledger.models import Output
from payments.models import Invoice

register = template.Library()


@register.simple_tag(takes_context=True)
def operator_actions(context: RequestContext, subject: Invoice | Output) -> str:
    return ""
