"""Shows times in the zone that the viewer's browser names in a cookie."""

from collections.abc import Callable
from datetime import date, datetime, time
from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

COOKIE = "zone"

View = Callable[[HttpRequest], HttpResponse]

_known_zones = cache(available_timezones)


def viewer_zone(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        zone = request.COOKIES.get(COOKIE)
        with timezone.override(zone if zone and zone in _known_zones() else None):
            return get_response(request)

    return middleware


def start_of(day: date) -> datetime:
    """In the viewer's zone."""
    return timezone.make_aware(datetime.combine(day, time.min))
