"""A list on whose rows one thing can be done."""

import logging
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, reverse
from django.views.decorators.http import require_POST

from console.admin.lists import ReadOnlyList

logger = logging.getLogger(__name__)


class Target(forms.Form):
    id = forms.IntegerField(required=False)


class ActingList(ReadOnlyList):
    """A POST to `act/` names one row's `id`. Its query string is the list's, to return to."""

    act_permission: ClassVar[str]

    def act(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        raise NotImplementedError

    def in_bulk(self, listed: QuerySet[Any]) -> QuerySet[Any]:
        """Which of the listed rows a POST without an `id` is for."""
        return listed.none()

    def get_urls(self) -> list[URLPattern]:
        # These rows have no page of their own.
        lists = [url for url in super().get_urls() if url.name != self._url_name("change")]
        return [*lists, self.url("act/", require_POST(self.act_view), "act")]

    def act_view(self, request: HttpRequest) -> HttpResponse:
        if not request.user.has_perm(self.act_permission):
            raise PermissionDenied
        filters, target = self._filters(request), Target(request.POST)
        if not (filters.is_valid() and target.is_valid()):
            raise BadRequest
        row_id = target.cleaned_data["id"]
        if row_id is None:
            self.act(request, self.in_bulk(filters.listing().rows))
        else:
            self.act(request, self.get_queryset(request).filter(id=row_id))
        logger.info("%s used %s on %s", request.user, self.act_permission, row_id or "a list")
        return redirect(reverse(f"admin:{self._url_name('changelist')}", query=request.GET))
