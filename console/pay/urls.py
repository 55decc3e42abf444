from django.urls import path

from console.pay.views import pay

urlpatterns = [path(f"<slug:invoice_id>{slash}", pay, name="pay") for slash in ("/", "")]
