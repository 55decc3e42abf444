import orjson
import pytest
from django.test import Client

from console.api import schemas
from payments.models import ApiKey


class Api:
    """A shop's HTTP client. A body that is not bytes is sent as JSON."""

    def __init__(self, name="webshop", **options):
        self.key = ApiKey.issue(name, **options)

    def get(self, path="", **query):
        return self._client().get(f"/api/v1/invoices{path}", query)

    def post(self, body, path="", key=None):
        body = body if isinstance(body, bytes) else orjson.dumps(body)
        headers = {"Idempotency-Key": key} if key else {}
        return self._client().post(
            f"/api/v1/invoices{path}", body, "application/json", headers=headers
        )

    def create(self, **body):
        response = self.post(body)
        assert response.status_code == 201, response.content
        return documented(schemas.Invoice, response)

    def ids(self, **query):
        return [invoice["id"] for invoice in documented(schemas.Page, self.get(**query))["items"]]

    def _client(self):
        return Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {self.key}"})


def documented(schema, response):
    """The answer, which must have exactly the fields that the OpenAPI document lists."""
    schema.model_validate(response.json(), extra="forbid")
    return response.json()


@pytest.fixture
def api(db):
    return Api()
