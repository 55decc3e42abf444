"""Django's settings, from the environment and from `.env` in the working directory.

Importing this module writes nothing and starts nothing.
"""

import os
from pathlib import Path

import environ
from csp.constants import NONE, SELF
from django.utils.functional import SimpleLazyObject

from console.database.aliases import databases
from console.envfile import read_env_file
from console.home import default_home, secret_key

read_env_file(Path(".env"))
env = environ.Env()

# Text is taken straight from the environment: env.str() reads a leading "$" as the name of
# another variable, and a password or a key may well begin with one.
SATDESK_HOME = Path(os.getenv("SATDESK_HOME") or default_home()).expanduser().resolve()
SECRET_KEY = os.getenv("SECRET_KEY") or SimpleLazyObject(lambda: secret_key(SATDESK_HOME))

BITCOIN_RPC_URL = os.getenv("BITCOIN_RPC_URL", "")
BITCOIN_RPC_COOKIE = os.getenv("BITCOIN_RPC_COOKIE", "")
BITCOIN_DESCRIPTOR = os.getenv("BITCOIN_DESCRIPTOR", "")

STRIPE_WEBHOOK_SECRET = os.getenv("STRIPE_WEBHOOK_SECRET", "")
STRIPE_TEST_MODE = env.bool("STRIPE_TEST_MODE", default=False)
BTCPAY_WEBHOOK_SECRET = os.getenv("BTCPAY_WEBHOOK_SECRET", "")

APPROVAL_THRESHOLDS = os.getenv("APPROVAL_THRESHOLDS", "")

DATABASES = databases(
    url=os.getenv("DATABASE_URL", ""),
    owner_url=os.getenv("DATABASE_OWNER_URL", ""),
    home=SATDESK_HOME,
)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

DEBUG = False
ALLOWED_HOSTS: list[str] = [host.strip() for host in env.list("ALLOWED_HOSTS", default=[])] or [
    "localhost",
    "127.0.0.1",
    "[::1]",
]

USE_TZ = True
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский")]

INSTALLED_APPS = [
    "console",  # First, so that its commands and static files override Django's.
    "ledger",
    "payments",
    "console.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "ninja",  # Or its documentation page would load its scripts from another host.
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "console.zones.viewer_zone",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "base-uri": [NONE],
        "connect-src": [SELF],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "img-src": [SELF, "data:"],
        "script-src": [SELF],
        "style-src": [SELF],
    },
}

ROOT_URLCONF = "console.urls"
WSGI_APPLICATION = "console.wsgi.application"

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]

# A wheel carries the templates in console/templates. A checkout's own are never stale.
_root = Path(__file__).resolve().parent.parent
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_root / "templates"] if (_root / "manage.py").exists() else [],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # Serve from the apps' own folders, with no collectstatic step.

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {
            "class": "console.logs.OneLineFormatter",
            "format": "%(asctime)s %(levelname)s %(message)s",
            "datefmt": "%Y-%m-%dT%H:%M:%SZ",
        },
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "console": {"level": "INFO"},
        "ledger": {"level": "INFO"},
        "payments": {"level": "INFO"},
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},  # Its warnings are every stray 404.
    },
}
