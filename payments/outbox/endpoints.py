"""Adds and disables the shop's endpoints."""

import base64
import secrets

from django.contrib.postgres.functions import TransactionNow
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from urllib3.exceptions import LocationParseError
from urllib3.util import parse_url

from payments.models import Endpoint
from payments.outbox import queue
from payments.refusals import Refused

MOST_URL_CHARACTERS = 2_000


def add_endpoint(url: str) -> Endpoint:
    secret = "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()
    endpoint = Endpoint(url=_tidy(url.strip()), secret=secret)
    try:
        endpoint.save()
    except IntegrityError:
        raise Refused(
            f"{endpoint} is already an endpoint. For a new secret, first disable it in the console."
        ) from None
    return endpoint


@transaction.atomic
def disable(endpoints: QuerySet[Endpoint], operator_name: str) -> bool:
    """Say whether any was not disabled already."""
    ids = list(endpoints.filter(disabled_at=None).values_list("id", flat=True))
    Endpoint.objects.filter(id__in=ids).update(
        disabled_at=TransactionNow(), disabled_by=operator_name
    )
    queue.cancel_waiting(ids)
    return bool(ids)


def _tidy(text: str) -> str:
    """No refusal quotes the URL, which may hold a password."""
    if len(text) > MOST_URL_CHARACTERS:
        raise Refused(f"The URL is over {MOST_URL_CHARACTERS:,} characters. Give a shorter one.")
    try:
        url = parse_url(text)
        (url.host or "").encode("idna")  # As connecting will, which fails for an empty label.
    except (LocationParseError, UnicodeError):
        url = None
    is_one_word = text.isprintable() and " " not in text
    if not (url and url.scheme in ("http", "https") and url.host and url.port != 0 and is_one_word):
        raise Refused(
            "That is not an http or https URL. Give one such as https://shop.example/satdesk."
        )
    return url._replace(path=url.path or "/", fragment=None).url
