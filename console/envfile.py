"""Reads `.env` into the environment."""

import io
import re
from pathlib import Path

import environ

from payments.refusals import Refused

# A comment after a value needs a space on each side of its "#", which a checksum also begins with.
SETTING = re.compile(
    r"""(export\s+)?(?P<name>\w+)\s*=\s*(?P<value>'[^']*'|"[^"]*"|.*?)(\s*(?<=\s)#\s.*)?""",
    re.ASCII,
)


def read_env_file(path: Path) -> None:
    """Set the variables that the file names and the real environment does not."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (FileNotFoundError, IsADirectoryError):  # Some call their virtual environment `.env`.
        return
    except (OSError, UnicodeError) as error:
        raise Refused(f"Cannot read {path}. Make it UTF-8 text that this user may read.") from error

    values: dict[str, str] = {}
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        if not line or line.startswith("#"):
            continue
        # django-environ would skip the line and print it, password and all.
        if not (setting := SETTING.fullmatch(line)):
            raise Refused(f"Line {number} of {path} is not a setting. Write it as NAME=value.")
        name = setting["name"].upper()
        if values.setdefault(name, setting["value"]) != setting["value"]:
            raise Refused(f"Line {number} of {path} gives {name} a second value. Keep only one.")
    environ.Env.read_env(io.StringIO("\n".join(map("=".join, values.items()))))
