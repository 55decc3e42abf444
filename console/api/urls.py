from django.urls import path
from ninja import NinjaAPI, Swagger

from console.api import invoices
from console.api.wire import Bearer, explain_errors

api = NinjaAPI(
    title="Satdesk",
    version="1",
    description="Create and follow invoices. Amounts are integers in minor units.",
    urls_namespace="api",
    auth=Bearer(),
    docs=Swagger({"validatorUrl": None}),  # By default it would send the document to another host.
)
api.add_router("", invoices.router)
explain_errors(api)

urlpatterns = [path("", api.urls)]
