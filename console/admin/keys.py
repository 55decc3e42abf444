"""API keys, which can be revoked here. They come from `addapikey`."""

from django.contrib import admin
from django.contrib.postgres.functions import TransactionNow
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from console.admin.acting import ActingList
from console.exports import columns
from console.lists.filters import Filters, one_of
from payments.models import ApiKey


class KeyFilters(Filters):
    state = one_of(_("State"), [("active", _("Active")), ("revoked", _("Revoked"))])

    conditions = {"state": lambda state: Q(revoked_at__isnull=state == "active")}


@admin.register(ApiKey)
class Keys(ActingList):
    filters = KeyFilters
    csv_columns = [
        *columns.plain("name ending read_only revoked_by"),
        columns.time("created_at"),
        columns.time("revoked_at"),
    ]
    act_permission = "payments.revoke_apikey"

    def act(self, request: HttpRequest, rows: QuerySet[ApiKey]) -> None:
        if rows.filter(revoked_at=None).update(
            revoked_at=TransactionNow(), revoked_by=request.user.get_username()
        ):
            self.message_user(request, gettext("The key is revoked. It works no longer."))
