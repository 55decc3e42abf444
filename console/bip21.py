"""Payment requests that a wallet can open or scan (BIP 21)."""

import segno
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from payments import money


def uri(address: str, amount_sats: int) -> str:
    coins = money.major(amount_sats, "BTC").rstrip("0").rstrip(".")
    return f"bitcoin:{address}?amount={coins}"


def qr(text: str) -> SafeString:
    """Inline SVG of class `qr` that fills its box. Dark on white in any theme, for scanners."""
    code = segno.make_qr(text, error="m")
    title = gettext("QR code for a Bitcoin wallet")
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=title))
