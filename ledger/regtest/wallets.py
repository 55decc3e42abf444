"""Watch-only regtest wallets. Anyone can work out their keys, so they must never hold money."""

from hashlib import sha256

import wallycore as wally

NETWORK = wally.WALLY_NETWORK_BITCOIN_TESTNET  # Regtest shares its key and base58 prefixes.


def descriptor(seed: int | str) -> str:
    """The same seed always gives the same wallet."""
    entropy = sha256(f"satdesk regtest {seed}".encode()).digest()
    key = wally.bip32_key_from_seed(entropy, wally.BIP32_VER_TEST_PRIVATE, 0)
    text = f"wpkh({wally.bip32_key_to_base58(key, wally.BIP32_FLAG_KEY_PUBLIC)}/0/*)"
    checksum = wally.descriptor_get_checksum(wally.descriptor_parse(text, None, NETWORK, 0), 0)
    return f"{text}#{checksum}"


DESCRIPTOR = descriptor("shop")


def script_of(payee: str | bytes) -> bytes:
    """Takes a regtest address, or a script as it is."""
    if isinstance(payee, bytes):
        return payee
    if payee.lower().startswith("bcrt1"):
        return bytes(wally.addr_segwit_to_bytes(payee, "bcrt", 0))
    return bytes(wally.address_to_scriptpubkey(payee, NETWORK))
