from django.urls import path

from console.story import views

urlpatterns = [
    path("invoices/<str:invoice_id>/", views.invoice, name="invoice"),
    path("outputs/<str:outpoint>/", views.output, name="output"),
]
