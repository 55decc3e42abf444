from django import db
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from console.monitoring.metrics import Metrics
from console.workers import takes_bitcoin
from ledger.health import Health
from payments.models import ApiKey
from payments.refusals import Refused


@never_cache
@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    """A stale poller fails only `?strict`: that is when staff most need the console to answer."""
    try:
        health = Health.now()
    except (db.Error, Refused):
        return JsonResponse({"database": "down", "poller": "unknown"}, status=503)
    poller = "unused" if not takes_bitcoin() else "stale" if health.stale else "ok"
    failed = poller == "stale" and "strict" in request.GET
    return JsonResponse({"database": "ok", "poller": poller}, status=503 if failed else 200)


@never_cache
@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    scheme, _, key = request.headers.get("Authorization", "").strip().partition(" ")
    if scheme.lower() != "bearer" or ApiKey.for_bearer(key) is None:
        return HttpResponse(
            "Send `Authorization: Bearer KEY`, with a key from `satdesk addapikey --read-only`.\n",
            content_type="text/plain",
            status=401,
            headers={"WWW-Authenticate": "Bearer"},
        )
    return HttpResponse(generate_latest(Metrics()), content_type=CONTENT_TYPE_PLAIN_0_0_4)
