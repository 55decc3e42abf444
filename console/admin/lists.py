"""A list that only reads. The stock one counts its table, and pages by offset."""

from collections.abc import Callable
from typing import Any, ClassVar

from django.contrib import admin
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils import timezone
from django.utils.text import capfirst
from django.views.decorators.http import require_safe

from console.exports import files
from console.exports.columns import Column
from console.frame import framed
from console.lists.filters import Filters


class ReadOnlyList(admin.ModelAdmin):  # type: ignore[type-arg]
    """It has no URL that edits or deletes. Its rows are drawn by `lists/<model>.html`."""

    filters: ClassVar[type[Filters]]
    csv_columns: ClassVar[list[Column]]
    # Where a row is explained: a URL's name, and the field that is its argument.
    explained_at: ClassVar[tuple[str, str]]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        return [
            self.url("", require_safe(self.list_view), "changelist"),
            self.url("export/", require_safe(self.export_view), "export"),
            self.url("<str:object_id>/change/", require_safe(self.row_view), "change"),
        ]

    def url(self, route: str, view: Callable[..., HttpResponseBase], name: str) -> URLPattern:
        return path(route, self.admin_site.admin_view(view), name=self._url_name(name))

    def list_view(self, request: HttpRequest) -> HttpResponse:
        filters = self._filters(request)
        page = filters.page() if filters.is_valid() else None
        context = {
            "title": capfirst(self.opts.verbose_name_plural),
            "list_url": reverse(f"admin:{self._url_name('changelist')}"),
            "filters": filters,
            "page": page,
        }
        template = f"lists/{self.opts.model_name}.html"
        return framed(request, template, context, status=200 if page else 400)

    def export_view(self, request: HttpRequest) -> HttpResponseBase:
        if not request.user.has_perm(files.PERMISSION):
            raise PermissionDenied
        filters = self._filters(request)
        if not filters.is_valid():
            return self.list_view(request)
        name = f"{self.opts.model_name}s-{timezone.localdate()}"
        return files.download(request, name, filters.listing(), self.csv_columns)

    def row_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        self._require_view(request)
        page, field = self.explained_at
        # The admin escapes keys in its own links, and a plain "inv_25…" looks like such an escape.
        for key in (object_id, unquote(object_id)):
            if key.isprintable() and (row := self.get_object(request, key)):
                return redirect(page, getattr(row, field))
        raise Http404

    def _url_name(self, name: str) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{name}"

    def _filters(self, request: HttpRequest) -> Filters:
        self._require_view(request)
        return self.filters(request.GET, self.get_queryset(request))

    def _require_view(self, request: HttpRequest) -> None:
        if not self.has_view_permission(request):
            raise PermissionDenied
