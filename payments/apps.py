from importlib import import_module

from django.apps import AppConfig
from django.db.backends.signals import connection_created
from django.utils.translation import gettext_lazy as _

from payments import adapters


class PaymentsConfig(AppConfig):
    name = "payments"
    verbose_name = _("Payments")

    def ready(self) -> None:
        connection_created.connect(adapters.register)
        # Stored reasons are shown by processes that never take a provider's event.
        import_module("payments.providers.reasons")
