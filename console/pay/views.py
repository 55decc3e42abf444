from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from console.pay.bill import Bill
from ledger.health import Health
from ledger.snapshots import outputs_by_invoice
from payments.decisions import decisions_for
from payments.models import Invoice, Rail
from payments.orders import PaidOrders
from payments.reading import one_moment


@require_safe
@never_cache
def pay(request: HttpRequest, invoice_id: str) -> HttpResponse:
    """There is no login: the id is unguessable, and the page shows only what its buyer knows."""
    if bill := _bill(invoice_id.lower()):
        return render(request, "pay/bill.html", {"bill": bill})
    return render(request, "pay/missing.html", status=404)


@one_moment()
def _bill(invoice_id: str) -> Bill | None:
    invoices = Invoice.objects.select_related("address").filter(id=invoice_id, rail=Rail.BITCOIN)
    if (invoice := invoices.first()) is None:
        return None
    return Bill(
        invoice=invoice,
        outputs=outputs_by_invoice([invoice.id])[invoice.id],
        decisions=decisions_for([invoice.id])[invoice.id],
        order_is_paid=bool(PaidOrders([invoice]).paid_by_another(invoice)),
        health=Health.now(),
        now=timezone.now(),
    )
