"""Logging in: the password, then a code. The first login sets the authenticator up."""

import logging
from base64 import b32encode
from textwrap import wrap
from typing import Any

import segno
from django.conf import settings
from django.contrib import admin, auth, messages
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.models import User
from django.contrib.auth.views import LoginView
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django_otp.plugins.otp_totp.models import TOTPDevice

from console.access import devices, halfway
from console.access.forms import CodeForm, PasswordForm
from console.frame import framed

BACKEND = "django.contrib.auth.backends.ModelBackend"

logger = logging.getLogger(__name__)


class PasswordView(LoginView):
    form_class = PasswordForm
    template_name = "admin/login.html"
    next_page = "admin:index"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(**context) | {
            **admin.site.each_context(self.request),
            "title": _("Log in"),
            "app_path": self.request.get_full_path(),
            "username": self.request.user.get_username(),
        }

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        if not settings.SECOND_FACTOR_REQUIRED:
            return super().form_valid(form)
        halfway.begin(self.request, form.get_user(), self.get_success_url())
        return redirect("admin:login_code")


@never_cache
@sensitive_post_parameters()
@transaction.atomic
def code(request: HttpRequest) -> HttpResponse:
    authenticator = halfway.authenticator(request)
    if authenticator is None:
        return redirect("admin:login")
    # One user's codes take turns, or a success would clear the count that a failure is adding to.
    devices.lock(authenticator.user)
    form = CodeForm(request, authenticator, data=request.POST if request.method == "POST" else None)
    if not form.is_valid():
        if authenticator.confirmed:
            return _page(request, "code", _("Enter your code"), form=form)
        return _enrolment(request, authenticator, form)

    user, destination = authenticator.user, halfway.finish(request)
    auth.login(request, user, BACKEND)
    if not authenticator.confirmed:
        logger.info("An authenticator was enrolled.", extra={"user": user.username})
        codes = devices.issue_recovery_codes(user)
        title = _("Save your recovery codes")
        return _page(request, "recovery_codes", title, codes=codes, destination=destination)
    if form.used_recovery_code:
        _warn_of_recovery_code(request, user)
    return HttpResponseRedirect(destination)  # `redirect` would take it for a view's name.


def locked_out(request: HttpRequest, *from_axes: object) -> HttpResponse:
    minutes = int(settings.AXES_COOLOFF_TIME.total_seconds()) // 60
    response = _page(request, "locked_out", _("Too many attempts"), minutes=minutes)
    response.status_code = 429
    return response


def _enrolment(request: HttpRequest, authenticator: TOTPDevice, form: CodeForm) -> HttpResponse:
    qr = segno.make(authenticator.config_url).svg_data_uri(scale=4, light="white")
    key = " ".join(wrap(b32encode(authenticator.bin_key).decode(), 4))
    return _page(request, "enrol", _("Set up your authenticator"), form=form, qr=qr, key=key)


def _warn_of_recovery_code(request: HttpRequest, user: User) -> None:
    count = devices.recovery_codes_left(user)
    logger.warning("A recovery code was used.", extra={"user": user.username, "left": count})
    warning = ngettext(
        "You have %(count)d recovery code left. If your phone is lost, tell your administrator.",
        "You have %(count)d recovery codes left. If your phone is lost, tell your administrator.",
        count,
    )
    messages.warning(request, warning % {"count": count})


def _page(request: HttpRequest, name: str, title: str, **context: object) -> HttpResponse:
    # No navigation, even beside the recovery codes: a click away would lose them.
    context |= {"has_permission": False, "title": title}
    return framed(request, f"access/{name}.html", context)
