import re
import unicodedata
from typing import Any

from axes.handlers.proxy import AxesProxyHandler
from django import forms
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.models import User
from django.contrib.auth.signals import user_login_failed
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django_otp.plugins.otp_totp.models import TOTPDevice

from console.access import devices


def user_named(name: str) -> User | None:
    """Letter case matters only between two users whose names differ in nothing else."""
    users = User.objects.filter(username__iexact=name)
    return users.filter(username=name).first() or users.first()


def _tidy(typed: str) -> str:
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).lower()
    # A recovery code has no 0 or 1, only the letters that look like them.
    return code if code.isdigit() else code.replace("0", "o").replace("1", "l")


class PasswordForm(AdminAuthenticationForm):
    error_messages = {
        **AdminAuthenticationForm.error_messages,
        "invalid_login": _(
            "The username or password is wrong, or the account has no role. "
            "Try again, or ask your administrator."
        ),
    }

    def clean_username(self) -> str:
        """One spelling for each name, so that the lock-out counts them all together."""
        name: str = self.cleaned_data["username"]
        user = user_named(name)
        return user.username if user else name.lower()


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Code"),
        max_length=32,
        widget=forms.TextInput(
            {"autocomplete": "one-time-code", "autocapitalize": "none", "spellcheck": "false"}
        ),
    )

    def __init__(self, request: HttpRequest, authenticator: TOTPDevice, **options: Any) -> None:
        super().__init__(**options)
        self.request = request
        self.authenticator = authenticator
        self.used_recovery_code = False
        # On the enrolment page, focus would scroll the QR code out of a phone's view.
        self.fields["code"].widget.attrs["autofocus"] = authenticator.confirmed

    def clean_code(self) -> str:
        code = _tidy(self.cleaned_data["code"])
        device = devices.device_for(self.authenticator, code)
        credentials = {"username": self.authenticator.user.username}
        if not AxesProxyHandler.is_allowed(self.request, credentials):
            self.request.axes_locked_out = True  # type: ignore[attr-defined]
        elif seconds := devices.seconds_to_wait(device):
            raise forms.ValidationError(
                ngettext(
                    "The last code was wrong. Wait %(seconds)d second, then try again.",
                    "The last code was wrong. Wait %(seconds)d seconds, then try again.",
                    seconds,
                ),
                params={"seconds": seconds},
            )
        elif devices.accepts(device, code):
            self.used_recovery_code = device is not self.authenticator
            return code
        user_login_failed.send(type(self), credentials=credentials, request=self.request)
        raise forms.ValidationError(
            _("That code is wrong or has been used. Check your phone's clock, and try the next.")
        )
