from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from ledger.models import Output
from payments.models import Invoice


@permission_required("payments.view_invoice", raise_exception=True)
def invoice(request: HttpRequest, invoice_id: str) -> HttpResponse:
    title = get_object_or_404(Invoice, id=invoice_id).id
    context = {**admin.site.each_context(request), "title": title}
    return render(request, "admin/base_site.html", context)


@permission_required("ledger.view_output", raise_exception=True)
def output(request: HttpRequest, outpoint: str) -> HttpResponse:
    title = get_object_or_404(Output, outpoint=outpoint).outpoint
    context = {**admin.site.each_context(request), "title": title}
    return render(request, "admin/base_site.html", context)
