from django.contrib import admin
from django.db import connection
from django.http import JsonResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

import console.urls
from payments.models import Invoice


class StockInvoices(admin.ModelAdmin):
    list_display = ["id", "status", "order_id", "amount", "reason", "created_at"]
    list_filter = ["status"]
    list_per_page = 50
    ordering = ["-created_at"]
    search_fields = ["order_id", "address__address", "outputs__txid"]


@csrf_exempt
def insert(request):
    with connection.cursor() as cursor:
        cursor.execute("INSERT INTO peer_rows (body) VALUES (%s)", [request.body.decode()])
    return JsonResponse({})


urlpatterns = [
    *console.urls.urlpatterns,
    path("stock/", admin.site.admin_view(StockInvoices(Invoice, admin.site).changelist_view)),
    path("insert/", insert),
]
