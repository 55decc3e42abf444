"""Django's settings, from the environment and from `.env` in the working directory.

Importing this module writes nothing and starts nothing.
"""

import os
from datetime import timedelta
from pathlib import Path

import environ
from csp.constants import NONE, SELF
from django.utils.functional import SimpleLazyObject

from console.access.proxy import public_origin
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

SATDESK_URL = ""
if _origin := public_origin(os.getenv("SATDESK_URL", "")):
    SATDESK_URL = str(_origin)
    ALLOWED_HOSTS.append(_origin.host)
    CSRF_TRUSTED_ORIGINS = [SATDESK_URL]
    CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SESSION_COOKIE_SECURE = True
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = _origin.authority
    # Programs beside Satdesk may go round the proxy. They hold no cookie.
    SECURE_REDIRECT_EXEMPT = [r"^api/", r"^healthz$", r"^metrics$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
# These ask for HSTS on subdomains and in preload lists, which would bind sites besides ours.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

USE_TZ = True
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский")]
LOCALE_PATHS = [Path(__file__).parent / "locale"]  # One catalogue, for every package.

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
    "axes",
    "django_otp",
    "django_otp.plugins.otp_static",
    "django_otp.plugins.otp_totp",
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
    "axes.middleware.AxesMiddleware",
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

SECOND_FACTOR_REQUIRED = True  # No variable changes this. Only the demo's own settings do.
OTP_TOTP_ISSUER = "Satdesk"
SESSION_COOKIE_AGE = 12 * 60 * 60
LOGIN_URL = "admin:login"

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
# The pair, so that a stranger can lock out neither a colleague nor a whole office.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True  # Success is the code as well as the password.
AXES_CLIENT_IP_CALLABLE = "console.access.proxy.client_address"
AXES_LOCKOUT_CALLABLE = "console.access.views.locked_out"
AXES_SENSITIVE_PARAMETERS = ["code", "username"]  # People type passwords into the wrong box.
AXES_ENABLE_ADMIN = False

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
    "formatters": {"line": {"()": "console.logs.OneLineFormatter"}},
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
