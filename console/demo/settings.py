"""The real settings without the second factor. They load on a demo's own database only."""

import os

from console import settings as real
from console.database.cluster import Cluster
from console.demo import MARKER
from console.settings import *  # noqa: F403
from payments.refusals import Refused

if not (
    (real.SATDESK_HOME / MARKER).is_file()
    and os.getenv("DATABASE_URL") == Cluster(real.SATDESK_HOME).app_url
):
    raise Refused("These settings are the demo's own. Run `satdesk demo`, or use console.settings.")

INSTALLED_APPS = [*real.INSTALLED_APPS, "console.demo"]
SECOND_FACTOR_REQUIRED = False
# Browsers share cookies between ports, and a real console may be on the next one.
SESSION_COOKIE_NAME = "demo_sessionid"
# The terminal is for the demo's address and logins, and for trouble.
LOGGING = real.LOGGING | {
    "loggers": {name: {"level": "ERROR"} for name in ("django", "ledger", "payments")}
}
