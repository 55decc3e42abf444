"""What `check --deploy` requires of an installation."""

from typing import Any

from django.conf import settings
from django.core import checks

from console.database.aliases import OWNER
from console.database.server import APP_ROLE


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
