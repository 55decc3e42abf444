from importlib import import_module

from django.apps import AppConfig


class PaymentsConfig(AppConfig):
    name = "payments"

    def ready(self) -> None:
        # Stored reasons are shown by processes that never take a provider's event.
        import_module("payments.providers.reasons")
