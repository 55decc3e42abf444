"""The admin site, and the console's own pages inside it."""

from importlib import import_module
from typing import Any, cast

from django.contrib.admin import AdminSite
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, URLResolver, path
from django.utils.translation import gettext_lazy as _

from console.access import views

# Each has `urlpatterns`. The site requires a login for them, and each view its own permission.
PAGES = ("console.story.urls", "console.search.urls", "console.exports.urls", "console.desk.urls")


class Console(AdminSite):
    site_header = site_title = "Satdesk"
    index_title = _("Home")
    site_url = None

    def get_urls(self) -> list[URLPattern | URLResolver]:
        pages = [
            path(str(page.pattern), self.admin_view(page.callback), page.default_args, page.name)
            for module in PAGES
            for page in import_module(module).urlpatterns
        ]
        return [path("login/code/", views.code, name="login_code"), *pages, *super().get_urls()]

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if request.method == "GET" and self.has_permission(request):
            return redirect("admin:index")
        return cast(HttpResponse, views.PasswordView.as_view()(request))
