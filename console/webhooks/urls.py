from django.urls import path

from console.webhooks.views import webhook
from payments.models import Rail

urlpatterns = [
    # Neither provider follows a redirect, so a slash typed after the address is served too.
    path(f"{rail}{slash}", webhook, {"rail": rail}, name=f"{rail}_webhook")
    for rail in (Rail.STRIPE, Rail.BTCPAY)
    for slash in ("/", "")
]
