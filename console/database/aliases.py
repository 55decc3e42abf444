"""Builds the DATABASES setting: `default` is the application's role, `owner` is for `migrate`."""

from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import environ
import psycopg
from psycopg.conninfo import conninfo_to_dict

from console.database.cluster import Cluster
from payments.refusals import Refused

OWNER = "owner"
SCHEMES = ("postgres://", "postgresql://", "psql://", "pgsql://")
OPTIONS = {
    "connect_timeout": 10,
    "application_name": "satdesk",
    "target_session_attrs": "read-write",  # Of several hosts, the primary.
    # A server that vanishes closes nothing, and the system's own wait for it is hours long.
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 5,
    "tcp_user_timeout": 15_000,
}


def databases(*, url: str, owner_url: str, home: Path) -> dict[str, dict[str, Any]]:
    if url:
        return {
            "default": _alias("DATABASE_URL", url),
            OWNER: _alias("DATABASE_OWNER_URL", owner_url or url),
        }
    if owner_url:
        raise Refused(
            "DATABASE_OWNER_URL is set without DATABASE_URL. "
            "Set both to use your own PostgreSQL, or neither to use the private one."
        )
    cluster = Cluster(home)
    return {
        "default": _alias("SATDESK_HOME", cluster.app_url) | {"CLUSTER_HOME": home},
        OWNER: _alias("SATDESK_HOME", cluster.owner_url) | {"CLUSTER_HOME": home},
    }


def _alias(variable: str, url: str) -> dict[str, Any]:
    parsed = _parse(url)
    if parsed is None:
        raise Refused(
            f"{variable} is not a PostgreSQL URL, and Satdesk runs on nothing else. Write it as "
            "postgresql://user:password@host:port/database, with the password percent-encoded."
        )
    options = OPTIONS | parsed.get("OPTIONS", {})
    parsed["HOST"] = unquote(parsed["HOST"])  # A socket's folder comes percent-encoded.
    for name in ("host", "port", "user"):
        # libpq takes these from the query too, where `dbshell` would not look.
        parsed[name.upper()] = options.pop(name, parsed[name.upper()])
    return {
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
        **parsed,
        "ENGINE": "console.database",
        "OPTIONS": options,
    }


def _parse(url: str) -> dict[str, Any] | None:
    if not url.startswith(SCHEMES):
        return None
    try:
        parsed: dict[str, Any] = environ.Env.db_url_config(url)
        if "," in (hosts := urlsplit(url).netloc.rpartition("@")[2]):
            # django-environ keeps the brackets of IPv6 hosts, and gives one host's port to all.
            listed = conninfo_to_dict(f"postgresql://{hosts}")
            parsed |= {"HOST": listed["host"], "PORT": listed.get("port", "")}
    except (KeyError, ValueError, psycopg.ProgrammingError):  # Its text may quote the password.
        return None
    # An unescaped slash in a password pushes the rest of it into the name, which errors show.
    return parsed if parsed["NAME"] and "@" not in parsed["NAME"] else None
