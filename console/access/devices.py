"""A user's second factor: one authenticator, and recovery codes for when it is not at hand."""

from math import ceil

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import transaction
from django.utils import timezone
from django_otp.plugins.otp_static.models import StaticDevice, StaticToken
from django_otp.plugins.otp_totp.models import TOTPDevice

RECOVERY_CODE_COUNT = 10


@transaction.atomic
def authenticator_for(user: User) -> TOTPDevice:
    """The user's authenticator, or else a new one that awaits its first code."""
    lock(user)
    # Never offer a secret twice: whoever saw it last time may have had a stolen password.
    TOTPDevice.objects.filter(user=user, confirmed=False).delete()
    return TOTPDevice.objects.get_or_create(user=user, defaults={"confirmed": False})[0]


def device_for(authenticator: TOTPDevice, code: str) -> TOTPDevice | StaticDevice:
    """The one that a code of this shape is meant for."""
    if len(code) == authenticator.digits:
        return authenticator
    return StaticDevice.objects.filter(user=authenticator.user).first() or authenticator


def seconds_to_wait(device: TOTPDevice | StaticDevice) -> int:
    """Each wrong code doubles the pause before the next, whichever address it comes from."""
    allowed, why = device.verify_is_allowed()
    return 0 if allowed else max(1, ceil((why["locked_until"] - timezone.now()).total_seconds()))


@transaction.atomic
def accepts(device: TOTPDevice | StaticDevice, code: str) -> bool:
    """Check a code and use it up. An authenticator's first right code confirms it."""
    lock(device.user)  # Two requests with one code take turns, and the second finds it used.
    current = type(device).objects.filter(pk=device.pk).first()
    if current is None or not current.verify_token(code):
        return False
    current.confirmed = True
    current.save(update_fields=["confirmed"])
    return True


@transaction.atomic
def issue_recovery_codes(user: User) -> list[str]:
    StaticDevice.objects.filter(user=user).delete()
    device = StaticDevice.objects.create(user=user, name="recovery codes")
    codes = [StaticToken.random_token() for _ in range(RECOVERY_CODE_COUNT)]
    StaticToken.objects.bulk_create(StaticToken(device=device, token=code) for code in codes)
    return [f"{code[:4]}-{code[4:]}" for code in codes]


def recovery_codes_left(user: User) -> int:
    return int(StaticToken.objects.filter(device__user=user).count())


@transaction.atomic
def forget_devices(user: User) -> None:
    """Make the user enrol again, and end their sessions: the lost phone may hold one."""
    lock(user)
    TOTPDevice.objects.filter(user=user).delete()
    StaticDevice.objects.filter(user=user).delete()
    for session in Session.objects.filter(expire_date__gt=timezone.now()):
        if session.get_decoded().get(SESSION_KEY) == str(user.pk):
            session.delete()


def lock(user: User) -> None:
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
