"""Checks the address that a customer gave for a refund."""

import re
from contextlib import suppress

import wallycore as wally
from django.utils.translation import gettext as _

from ledger.descriptor import NETWORKS
from payments.refusals import Refused

MOST_CHARACTERS = 1_000  # Room for a whole bitcoin: link.

_PREFIXES = {network: prefix for network, (_code, prefix) in NETWORKS.items()}
# Version 0 with 20 or 32 bytes, and Taproot. Any miner can take what is sent to a later version.
_SPENDABLE_WITNESS = re.compile(rb"\x00\x14.{20}|[\x00\x51]\x20.{32}", re.DOTALL)


def read_destination(typed: str, network: str) -> str:
    """The address alone, from an address or a `bitcoin:` link as people paste them."""
    address = "".join(typed[:MOST_CHARACTERS].split())
    address = re.sub(r"^bitcoin:(//)?|\?.*", "", address, flags=re.IGNORECASE)
    if address.lower().startswith(tuple(f"{prefix}1" for prefix in _PREFIXES.values())):
        address = address.lower()
    script_for(address, network)
    return address


def script_for(address: str, network: str) -> bytes:
    if script := _decode(address, network):
        return script
    if any(_decode(address, other) for other in _PREFIXES):
        raise Refused(
            _("That address is for another network than “%(network)s”. Ask the customer again.")
            % {"network": network}
        )
    raise Refused(
        _("That is not a Bitcoin address, or it has a typo. Paste it as the customer sent it.")
    )


def _decode(address: str, network: str) -> bytes | None:
    if not re.fullmatch("[0-9A-Za-z]{14,90}", address):
        return None
    with suppress(ValueError):
        script = bytes(wally.addr_segwit_to_bytes(address, _PREFIXES[network], 0))
        return script if _SPENDABLE_WITNESS.fullmatch(script) else None
    base58 = wally.WALLY_NETWORK_BITCOIN_MAINNET
    if network != "main":
        base58 = wally.WALLY_NETWORK_BITCOIN_TESTNET
    with suppress(ValueError):
        return bytes(wally.address_to_scriptpubkey(address, base58))
    return None
