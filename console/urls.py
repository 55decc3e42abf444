from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="admin:index")),
    path("admin/", admin.site.urls),
    path("api/v1/", include("console.api.urls")),
    path("pay/", include("console.pay.urls")),
    path("webhooks/", include("console.webhooks.urls")),
    path("i18n/", include("django.conf.urls.i18n")),
    path("", include("console.monitoring.urls")),
]
