"""Reads `.env` into the environment."""

import io
import re
from pathlib import Path

import environ

from payments.refusals import Refused

WELL_FORMED = re.compile(r"(export )?\w+=.*|#.*|", re.ASCII)


def read_env_file(path: Path) -> None:
    """Set the variables that the file names and the real environment does not."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (FileNotFoundError, IsADirectoryError):  # Some call their virtual environment `.env`.
        return
    except (OSError, UnicodeError) as error:
        raise Refused(f"Cannot read {path}. Make it UTF-8 text that this user may read.") from error

    lines = [line.strip() for line in text.splitlines()]
    for number, line in enumerate(lines, start=1):
        # django-environ would skip the line and print it, password and all.
        if not WELL_FORMED.fullmatch(line):
            raise Refused(
                f"Line {number} of {path} is not a setting. "
                "Write it as NAME=value, with no space before the equals sign."
            )
    environ.Env.read_env(io.StringIO("\n".join(lines)))
