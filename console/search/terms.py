"""Works out what a piece of pasted text could be. Pure."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import unquote

from django.utils.translation import gettext as _

from console.amounts import Amount, read_amounts
from payments.models.invoice import search_key
from payments.refusals import Refused

MOST_CHARACTERS = 2_000  # Room for a `bitcoin:` URI that carries a Lightning invoice.
SHORTEST_PREFIX = 6

_PUNCTUATION = "\"'`«»“”„<>()[].,;!?…"
_LINK = re.compile(r"bitcoin:|https?://[^/?#]*|(?:[a-z0-9-]+\.)+[a-z]+(?::[0-9]+)?/")
_IN_LINK = re.compile(r"(?<!\w)(?:[0-9a-f]{64}(?::[0-9]{1,9})?|\w{20,90})(?!\w)", re.ASCII)
_OUTPUT_IN_LINK = re.compile(r"(?:vout=|output:)([0-9]{1,9})\b")
_KEY = re.compile(r"([\w-]+)(?:(?:…|\.\.\.)(\w+))?(?::([0-9]{1,9}))?", re.ASCII)
_HEX = re.compile("[0-9a-f]{1,64}")
_BECH32 = re.compile("(?:bc|tb|bcrt)1[a-z0-9]{1,87}")
_BASE58 = re.compile("[123mn][a-z1-9]{1,34}")


class Key(NamedTuple):
    """An id, hash or address in lower case: whole, its start, or its two ends."""

    start: str
    end: str = ""
    vout: int | None = None

    @property
    def is_hex(self) -> bool:
        return bool(_HEX.fullmatch(self.start))

    @property
    def is_hash(self) -> bool:
        return self.is_hex and len(self.start) == 64

    @property
    def is_invoice_id(self) -> bool:
        """With or without its `inv_`."""
        digits = self.start.removeprefix("inv_")
        return bool(_HEX.fullmatch(digits)) and len(digits) <= 32

    @property
    def is_bech32(self) -> bool:
        return bool(_BECH32.fullmatch(self.start))

    @property
    def is_base58(self) -> bool:
        return bool(_BASE58.fullmatch(self.start))


class Terms(NamedTuple):
    text: str  # What was typed, tidied for showing.
    exact: set[str]  # Spellings of an order's or a provider's id.
    key: Key | None
    amounts: list[Amount]


def read_terms(typed: str) -> Terms:
    if len(typed) > MOST_CHARACTERS:
        raise Refused(
            _("A search can have at most %(most)s characters. Paste one id, address or link.")
            % {"most": MOST_CHARACTERS}
        )
    typed = typed.replace("\0", "")
    # Mail and chat programs slip in characters that take no room.
    text = " ".join("".join(c for c in typed if unicodedata.category(c) != "Cf").split())
    bare = search_key(text).strip(_PUNCTUATION)
    order = bare.removeprefix("#")
    exact = {search_key(typed), search_key(text), bare, order, f"#{order}"}
    key = _key_in_link(unquote(bare)) if _LINK.match(bare) else _key(bare)
    return Terms(text, exact - {""}, key, read_amounts(text))


def _key(text: str) -> Key | None:
    match = _KEY.fullmatch(text)
    if not match or len(match[1]) < SHORTEST_PREFIX:
        return None
    return Key(match[1], match[2] or "", int(match[3]) if match[3] else None)


def _key_in_link(link: str) -> Key | None:
    """The last long word of its path or, failing that, the first of what follows the path."""
    path, *rest = re.split("[?#]", _LINK.sub("", link, count=1), maxsplit=1)
    words = _IN_LINK.findall(path)[-1:] or _IN_LINK.findall("".join(rest))
    key = _key(words[0]) if words else None
    if key and key.is_hash and (output := _OUTPUT_IN_LINK.search(link)):
        return key._replace(vout=int(output[1]))
    return key
