from functools import partial

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from ninja.errors import HttpError

from console.bodies import read_body
from console.together import Together
from payments.models import Rail
from payments.providers.inbox import Outcome, receive, receive_each
from payments.providers.verdicts import PROVIDERS

MOST_BYTES = 1024 * 1024

_receive_together = {rail: Together(partial(receive_each, Rail(rail))) for rail in PROVIDERS}


@csrf_exempt
def webhook(request: HttpRequest, rail: Rail) -> HttpResponse:
    """2xx means that the event is committed. A database fault is a 5xx, which providers retry."""
    setting = f"{rail.name}_WEBHOOK_SECRET"
    secret = getattr(settings, setting).strip()
    if not secret:  # Anyone can sign with an empty key.
        return _refusal(404, f"This webhook is off. Set {setting} to turn it on.")
    if request.method != "POST":
        return HttpResponseNotAllowed(["POST"])
    try:
        body = read_body(request, MOST_BYTES)
    except HttpError as error:
        return _refusal(error.status_code, str(error))
    if not PROVIDERS[rail].is_signed(body, request.headers, secret):
        return _refusal(400, f"The signature is missing, wrong or too old. Check {setting}.")
    try:
        outcome = _receive_together[rail](body)
    except Exception:  # The fault may have been another event's. Taking one twice is harmless.
        outcome = receive(rail, body)
    if outcome == Outcome.NOT_AN_EVENT:
        return _refusal(400, "The body is not an event. Send a JSON object with its id and type.")
    return JsonResponse({"outcome": outcome})


def _refusal(status: int, detail: str) -> JsonResponse:
    return JsonResponse({"detail": detail}, status=status)
