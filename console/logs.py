"""The log's format: one line of name=value pairs for each record, with secrets blanked.

A logger's `extra` values become pairs of their own.
"""

import json
import logging
import os
import re
import traceback
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import PurePath
from urllib.parse import unquote

FRAMES_SHOWN = 8
MOST_CHARACTERS = 4_000  # Of one value.
SHORTEST_SECRET = 8  # Blanking a shorter one everywhere would spoil ordinary words.
BLANK = "***"

# Django adds the request, whose text has the query string in it.
NOT_SHOWN = {*vars(logging.makeLogRecord({})), "asctime", "message", "request"}
BARE = re.compile(r"[\w.:/@+-]+", re.ASCII)
LOGIN_IN_URL = re.compile(r"(?<=://)\S{1,500}(?=@)")
SECRET_SHAPES = re.compile(r"\b(?:sdk_|whsec_|[xyztuv]prv|Bearer )[\w+/=-]{8,}")


class OneLineFormatter(logging.Formatter):
    """Satdesk logs no secret itself. The blanking is for what a library's error may quote."""

    def __init__(self) -> None:
        super().__init__()
        secrets = {secret for secret in _configured_secrets() if len(secret) >= SHORTEST_SECRET}
        self._secrets = sorted(secrets, key=len, reverse=True)

    def format(self, record: logging.LogRecord) -> str:
        pairs = {
            "time": f"{datetime.fromtimestamp(record.created, UTC):%Y-%m-%dT%H:%M:%SZ}",
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **{name: value for name, value in vars(record).items() if name not in NOT_SHOWN},
        }
        if record.exc_info and (error := record.exc_info[1]):
            pairs |= {"error": f"{type(error).__name__}: {error}", "at": _calls(error)}
        return " ".join(f"{name}={_quoted(self._blanked(str(v)))}" for name, v in pairs.items())

    def _blanked(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, BLANK)
        return SECRET_SHAPES.sub(BLANK, LOGIN_IN_URL.sub(BLANK, text))[:MOST_CHARACTERS]


def _configured_secrets() -> Iterator[str]:
    for name, value in os.environ.items():
        if "SECRET" in name or name == "BITCOIN_DESCRIPTOR":
            yield value
        elif name.endswith("_URL") and (login := LOGIN_IN_URL.search(value)):
            password = login[0].partition(":")[2]
            yield from (password, unquote(password))


def _quoted(text: str) -> str:
    """A JSON string where need be, so that nobody's text can start a line or a pair."""
    return text if BARE.fullmatch(text) else json.dumps(text, ensure_ascii=not text.isprintable())


def _calls(error: BaseException) -> str:
    """Those that led to the error, innermost first."""
    return " < ".join(
        f"{'/'.join(PurePath(frame.filename).parts[-2:])}:{frame.lineno}"
        for frame in reversed(traceback.extract_tb(error.__traceback__, limit=-FRAMES_SHOWN))
    )
