from importlib import import_module

from django.apps import AppConfig


class LedgerConfig(AppConfig):
    name = "ledger"

    def ready(self) -> None:
        # Any process that shows a stored reason needs the words for all of them.
        import_module("ledger.reasons")
        import_module("ledger.holding")
