"""A visitor who has given the right password, and no code yet.

Django's own login happens only after the code. Until then every page sees a stranger, so none
can forget to ask for the second factor.
"""

import time

from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare
from django_otp.plugins.otp_totp.models import TOTPDevice

from console.access.devices import authenticator_for

KEY = "halfway"
PATIENCE_SECONDS = 15 * 60  # Long enough to install an authenticator app.


def begin(request: HttpRequest, user: User, destination: str) -> None:
    request.session.flush()  # A session id planted beforehand must not gain the password's worth.
    request.session[KEY] = {
        "authenticator": authenticator_for(user).pk,
        "password": user.get_session_auth_hash(),
        "until": time.time() + PATIENCE_SECONDS,
        "destination": destination,
    }


def authenticator(request: HttpRequest) -> TOTPDevice | None:
    """The one whose code is awaited, unless time ran out or the account changed meanwhile."""
    state = request.session.get(KEY)
    if state is None or time.time() > state["until"]:
        return None
    devices = TOTPDevice.objects.select_related("user")
    device = devices.filter(pk=state["authenticator"], user__is_active=True).first()
    if device and constant_time_compare(device.user.get_session_auth_hash(), state["password"]):
        return device
    return None


def finish(request: HttpRequest) -> str:
    """Return where the visitor was going."""
    return str(request.session.pop(KEY)["destination"])
