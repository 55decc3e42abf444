from django.apps import AppConfig
from django.core import checks

from console.checks import check_roles_differ


class ConsoleConfig(AppConfig):
    name = "console"

    def ready(self) -> None:
        checks.register(check_roles_differ, checks.Tags.security, deploy=True)
