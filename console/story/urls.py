from django.urls import path, register_converter
from django.urls.converters import StringConverter

from console.story import views


class Key(StringConverter):
    regex = r"[^/\x00]+"  # PostgreSQL cannot even be asked for a NUL.


register_converter(Key, "key")

urlpatterns = [
    path("invoices/<key:invoice_id>/", views.invoice, name="invoice"),
    path("invoices/<key:invoice_id>/evidence/", views.evidence, name="evidence"),
    path("outputs/<key:outpoint>/", views.output, name="output"),
]
