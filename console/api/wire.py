"""Keys, bodies and errors: what every operation of the API shares."""

from typing import Any

import orjson
from django.core.exceptions import TooManyFieldsSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.security import HttpBearer

from payments.documents import for_programs
from payments.inputs import Input
from payments.models import ApiKey
from payments.refusals import Refused


class Bearer(HttpBearer):
    openapi_description = "A key from `satdesk addapikey`."

    def authenticate(self, request: HttpRequest, token: str) -> ApiKey | None:
        key = ApiKey.for_bearer(token)
        if key and key.read_only and request.method != "GET":
            raise HttpError(403, "This key is read-only. Use one made without --read-only.")
        return key


def key_name(request: HttpRequest) -> str:
    key: ApiKey = request.auth  # type: ignore[attr-defined]
    return str(key.name)


def takes(*inputs: type[Input], example: object, required: bool = True) -> dict[str, Any]:
    """Document a body that the operation reads itself, so as to refuse in the commands' words."""
    schema = {"anyOf": [each.model_json_schema() for each in inputs]}
    content = {"application/json": {"schema": schema, "example": example}}
    return {"requestBody": {"required": required, "content": content}}


def answer(document: object, status: int = 200, **headers: str) -> HttpResponse:
    headers = {"Cache-Control": "no-store", **headers}
    return HttpResponse(orjson.dumps(document), "application/json", status, headers=headers)


def problem(status: int, detail: object, **headers: str) -> HttpResponse:
    return answer({"detail": str(detail)}, status, **headers)


def explain_errors(api: NinjaAPI) -> None:
    expected = (HttpError, ValidationError, Refused, TooManyFieldsSent)
    for kind in (*expected, OperationalError, InterfaceError):
        api.add_exception_handler(kind, _explain)


@for_programs()
def _explain(request: HttpRequest, error: Any) -> HttpResponse:
    match error:
        case AuthenticationError():
            return problem(
                401,
                "The key is missing, wrong or revoked. Send `Authorization: Bearer KEY`.",
                **{"WWW-Authenticate": "Bearer"},
            )
        case HttpError():
            return problem(error.status_code, error)
        case ValidationError():
            fault = error.errors[0]
            return problem(422, f"{fault['loc'][-1]}: {fault['msg']}.")
        case Refused():
            return problem(422, error)
        case TooManyFieldsSent():
            return problem(422, "The query has too many parameters. Send each one once.")
    return problem(503, "The database is not answering. Try again.", **{"Retry-After": "5"})
