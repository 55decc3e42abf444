"""What `check --deploy` requires of an installation."""

from typing import Any

from django.conf import settings
from django.core import checks

from console.database.aliases import OWNER
from console.database.server import APP_ROLE


def check_public_url(**kwargs: Any) -> list[checks.CheckMessage]:
    if settings.SATDESK_URL:
        return []
    return [
        checks.Warning(
            "SATDESK_URL is not set, so the console expects plain HTTP.",
            hint=(
                "Put an HTTPS proxy in front, and set SATDESK_URL to its address. "
                "That also turns on secure cookies, the redirect to HTTPS and HSTS."
            ),
            id="console.W001",
        )
    ]


def check_roles_differ(**kwargs: Any) -> list[checks.CheckMessage]:
    role = settings.DATABASES["default"]["USER"]
    if role != settings.DATABASES[OWNER]["USER"]:
        return []
    new_role = APP_ROLE if role != APP_ROLE else f"{APP_ROLE}_limited"
    return [
        checks.Error(
            "Satdesk connects as its tables' owner, who can switch off the journals' guards.",
            hint=(
                f"As a PostgreSQL superuser, run: CREATE ROLE {new_role} LOGIN PASSWORD '...'; "
                "Then move the present DATABASE_URL to DATABASE_OWNER_URL, "
                f"point DATABASE_URL at {new_role}, and run `satdesk migrate`."
            ),
            id="console.E001",
        )
    ]
