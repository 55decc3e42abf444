"""The real settings, cut off from the developer's own `.env`, database, node and home."""

import os
import secrets
from contextlib import chdir
from pathlib import Path

from console.database.cluster import TEMPORARY_FOLDER

OUR_VARIABLES = (
    "ALLOWED_HOSTS",
    "APPROVAL_",
    "BITCOIN_",
    "BTCPAY_",
    "DATABASE_",
    "PG",
    "SATDESK_",
    "STRIPE_",
)
for name in list(os.environ):
    if name.startswith(OUR_VARIABLES):
        del os.environ[name]

# Only a name as yet: the `cluster` fixture makes the folder, if any test wants a database.
os.environ["SATDESK_HOME"] = str(TEMPORARY_FOLDER / f"satdesk-test-{secrets.token_hex(8)}")
os.environ["SECRET_KEY"] = "for tests only"

with chdir(Path(__file__).parent):  # There is no `.env` here.
    from console.settings import *  # noqa: F403

PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",  # For users that a subprocess made.
]
