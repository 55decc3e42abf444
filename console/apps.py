from django.apps import AppConfig
from django.contrib.admin import apps as admin
from django.core import checks

from console.checks import check_roles_differ


class AdminConfig(admin.AdminConfig):
    default = False
    default_site = "console.site.Console"


class ConsoleConfig(AppConfig):
    name = "console"
    default = True

    def ready(self) -> None:
        checks.register(check_roles_differ, checks.Tags.security, deploy=True)
