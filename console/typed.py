"""Reads numbers as people type them."""

import re

from payments.refusals import Refused

# Thousands may be grouped by one kind of mark. A dot is left out: 30.000 could mean thirty.
WHOLE_NUMBER = re.compile(r"\+?(?:[0-9]{1,20}|[1-9][0-9]{0,2}([,_'\s])[0-9]{3}(?:\1[0-9]{3}){0,5})")


def whole_number(name: str, text: str | None) -> int | None:
    if text is None:
        return None
    if not WHOLE_NUMBER.fullmatch(text.strip()):
        raise Refused(f"{name} is {text[:40]!r}. Give a whole number from 0 up, such as 30000.")
    return int(re.sub("[^0-9]", "", text))
