"""Payment requests that a wallet can open or scan (BIP 21)."""

from functools import lru_cache

import segno
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from payments import money


def uri(address: str, amount_sats: int) -> str:
    return f"bitcoin:{address}?amount={coins(amount_sats)}"


def coins(amount_sats: int) -> str:
    """As a wallet takes it: `0.0003`."""
    return money.major(amount_sats, "BTC").rstrip("0").rstrip(".")


def qr(text: str) -> SafeString:
    """Inline SVG of class `qr` that fills its box. Dark on white in any theme, for scanners."""
    return mark_safe(_svg(text, gettext("QR code for a Bitcoin wallet")))


@lru_cache(maxsize=1024)  # An open page asks for the same code every few seconds.
def _svg(text: str, title: str) -> str:
    code = segno.make_qr(text, error="m")
    return code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=title)
