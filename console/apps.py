from django.apps import AppConfig
from django.contrib.admin import apps as admin
from django.core import checks

from console.checks import check_public_url, check_roles_differ


class AdminConfig(admin.AdminConfig):
    default = False
    default_site = "console.site.Console"


class ConsoleConfig(AppConfig):
    name = "console"
    default = True

    def ready(self) -> None:
        for check in (check_public_url, check_roles_differ):
            checks.register(check, checks.Tags.security, deploy=True)
