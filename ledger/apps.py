from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LedgerConfig(AppConfig):
    name = "ledger"
    verbose_name = _("Ledger")

    def ready(self) -> None:
        # Any process that shows a stored reason needs the words for all of them.
        import_module("ledger.reasons")
        import_module("ledger.holding")
