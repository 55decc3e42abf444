"""The merchant's watch-only descriptor, and the addresses that it gives.

What was pasted may be a private key, so no refusal repeats any of it.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Self

import wallycore as wally

from payments.refusals import Refused

MAX_CHARACTERS = 4_000
FINGERPRINT_SCRIPTS = 100
FIRST_HARDENED = 1 << 31
WRAPPING = ",\"'`\u2018\u2019\u201c\u201d\ufeff"

# For each of the node's chain names: wally's network, and the prefix of a segwit address.
NETWORKS = {
    "main": (wally.WALLY_NETWORK_BITCOIN_MAINNET, "bc"),
    "test": (wally.WALLY_NETWORK_BITCOIN_TESTNET, "tb"),
    "testnet4": (wally.WALLY_NETWORK_BITCOIN_TESTNET, "tb"),
    "signet": (wally.WALLY_NETWORK_BITCOIN_TESTNET, "tb"),
    "regtest": (wally.WALLY_NETWORK_BITCOIN_REGTEST, "bcrt"),
}
# Keys whose prefix states the script type (SLIP 132): the plain key's version, and the script.
TYPED_KEYS = {
    "ypub": (wally.BIP32_VER_MAIN_PUBLIC, "sh(wpkh({}))"),
    "zpub": (wally.BIP32_VER_MAIN_PUBLIC, "wpkh({})"),
    "upub": (wally.BIP32_VER_TEST_PUBLIC, "sh(wpkh({}))"),
    "vpub": (wally.BIP32_VER_TEST_PUBLIC, "wpkh({})"),
}
# Only these go to wally, which gives a bare multi() an address that nobody can spend from.
SHAPE = re.compile(
    r"""(pkh|wpkh|tr)\(KEY\) | sh\(wpkh\(KEY\)\)
        | (sh|wsh)\((sorted)?multi\([0-9]+(,KEY)+\)\)
        | sh\(wsh\((sorted)?multi\([0-9]+(,KEY)+\)\)\)""",
    re.VERBOSE,
)
KEY = re.compile(
    r"""(?<![^(,])
        (?P<origin>\[[0-9a-fA-F]{8}(?:/[0-9]+[hH']?)*\])?
        (?P<key>[xyztuvYZUV]pub[0-9A-Za-z]+)
        (?P<path>(?:/[0-9<;>*hH']+)*)""",
    re.VERBOSE,
)
# These are loose, so that a mistyped secret is still called a secret.
PRIVATE_KEY = re.compile(
    r"(?i:pri?v|pvr|rpv)\w{20}|\b[xyztuv]\w{0,2}[rv]\w{100}|\b[59KLc]\w{45,56}\b|^[0-9a-fA-F]{64}$"
)
SEED_WORD = re.compile(r"\b[^\W\d]{1,12}\b")

EXPORT = "Paste the watch-only descriptor, or the zpub or ypub, that your wallet exports."
COPY_AGAIN = "Copy it from the wallet again."


@dataclass(frozen=True, repr=False)
class Descriptor:
    text: str  # Canonical: public, for receiving only, and with its checksum.

    @classmethod
    def parse(cls, text: str) -> Self:
        if len(text) > MAX_CHARACTERS:
            raise _refusal(f"is longer than {MAX_CHARACTERS:,} characters", EXPORT)
        body, has_checksum, checksum = "".join(text.split()).strip(WRAPPING).partition("#")
        if bare := KEY.fullmatch(body):
            body = _descriptor_of(bare)
        has_shape = SHAPE.fullmatch(KEY.sub("KEY", body)) and "KEY" not in KEY.sub("", body)
        if not has_shape or "(" in checksum:
            raise _why_unreadable(text)
        receiving = KEY.sub(_receiving_key, body)
        try:
            if has_checksum and checksum != _checksum(body):
                raise _refusal("does not match its checksum, so it has a typo", COPY_AGAIN)
            descriptor = cls(f"{receiving}#{_checksum(receiving)}")
            descriptor.derive(descriptor._own_network, 0, 1)
        except ValueError:
            raise _refusal(
                "gives no address",
                "Check its paths, and that a multisig has at most 15 keys, all for one network, "
                "and a threshold that they can meet.",
            ) from None
        if all(key["path"].endswith("/1/*") for key in KEY.finditer(receiving)):
            raise _refusal(
                "is the wallet's change branch, where its own change would pay invoices",
                "Paste the receiving descriptor, which has /0/* or /<0;1>/*.",
            )
        return descriptor

    @cached_property
    def fingerprint(self) -> str:
        """The same for one wallet however it is spelled.

        One script would not do: multi and sortedmulti agree wherever the keys are in order.
        """
        derived = self.derive(self._own_network, 0, FINGERPRINT_SCRIPTS)
        return sha256(b"".join(script for _, script in derived)).hexdigest()

    def check_network(self, network: str) -> None:
        if network not in NETWORKS:
            raise _refusal("has no addresses on the node's chain", "Use a Bitcoin node.")
        if (network == "main") != (self._own_network == "main"):
            kind = "mainnet" if self._own_network == "main" else "test network"
            raise _refusal(
                f"holds a {kind} key, but the node's chain is {network}",
                "Use a wallet and a node on the same network.",
            )

    def derive(self, network: str, start: int, count: int) -> list[tuple[str, bytes]]:
        """The address and script at each index from `start` on."""
        self.check_network(network)
        if not 0 <= start <= start + count < FIRST_HARDENED:
            raise ValueError("The indexes are outside the range that a public key can derive.")
        if not count:
            return []
        wally_network, prefix = NETWORKS[network]
        parsed = wally.descriptor_parse(self._last_step_only, None, wally_network, 0)
        addresses = wally.descriptor_to_addresses(parsed, 0, 0, start, 0, count)
        # Decoding an address costs a thirtieth of deriving its script.
        if self.text.startswith(("pkh(", "sh(")):
            # Regtest has no base58 prefixes of its own.
            base58, _ = NETWORKS[self._own_network]
            return [(one, bytes(wally.address_to_scriptpubkey(one, base58))) for one in addresses]
        return [(one, bytes(wally.addr_segwit_to_bytes(one, prefix, 0))) for one in addresses]

    @cached_property
    def _own_network(self) -> str:
        return "main" if KEY.findall(self.text)[0][1].startswith("xpub") else "test"

    @cached_property
    def _last_step_only(self) -> str:
        """The descriptor with its fixed steps taken, which wally would take for every address."""
        return KEY.sub(_take_fixed_steps, self.text.partition("#")[0])


def _descriptor_of(bare: re.Match[str]) -> str:
    """The descriptor that a key on its own stands for."""
    prefix = bare["key"][:4]
    if prefix[0].isupper():
        raise _refusal("is one key of a multisig wallet", "Paste the wallet's whole descriptor.")
    if prefix not in TYPED_KEYS:
        raise _refusal(
            "is a bare xpub or tpub, which does not say what kind of address the wallet uses",
            "Paste the wallet's descriptor, such as wpkh(KEY/0/*), or its zpub or ypub.",
        )
    version, script = TYPED_KEYS[prefix]
    plain = version.to_bytes(4, "big") + _decode(bare["key"])[4:]
    key = wally.base58_from_bytes(plain, wally.BASE58_FLAG_CHECKSUM)
    return script.format(f"{bare['origin'] or ''}{key}{bare['path'] or '/0/*'}")


def _receiving_key(match: re.Match[str]) -> str:
    """One key in its canonical spelling. Of <0;1>, the first branch is the one that receives."""
    key, path = match["key"], match["path"]
    _decode(key)
    if not key.startswith(("xpub", "tpub")):
        raise _refusal(
            "has a zpub, ypub or the like inside a descriptor, where only an xpub or tpub may be",
            "Paste that key on its own, or export the descriptor from the wallet.",
        )
    if re.search("[hH']", path):
        raise _refusal(
            "has a hardened step after the public key, which only a private key could take",
            "Export the account's descriptor, whose hardened steps are in the brackets.",
        )
    if not path.endswith("/*"):
        raise _refusal(
            "has a key that does not end in /*, so it cannot give each invoice a new address",
            "Export the wallet's ranged descriptor, such as wpkh(KEY/0/*).",
        )
    origin = (match["origin"] or "").lower().replace("'", "h")
    return origin + key + re.sub("<([0-9]+)(?:;[0-9]+)+>", r"\1", path, count=1)


def _take_fixed_steps(match: re.Match[str]) -> str:
    key = wally.bip32_key_from_base58(match["key"])
    for step in match["path"].split("/")[1:-1]:
        key = wally.bip32_key_from_parent(key, int(step), wally.BIP32_FLAG_KEY_PUBLIC)
    return f"{wally.bip32_key_to_base58(key, wally.BIP32_FLAG_KEY_PUBLIC)}/*"


def _decode(key: str) -> bytes:
    try:
        return bytes(wally.base58_to_bytes(key, wally.BASE58_FLAG_CHECKSUM))
    except ValueError:
        raise _refusal("has a key with a typo in it", COPY_AGAIN) from None


def _checksum(body: str) -> str:
    parsed = wally.descriptor_parse(body, None, wally.WALLY_NETWORK_NONE, 0)
    return str(wally.descriptor_get_checksum(parsed, 0))


def _why_unreadable(text: str) -> Refused:
    joined = "".join(text.split()).strip(WRAPPING)
    if not joined:
        return _refusal("is empty", EXPORT)
    seed_words = not KEY.search(joined) and len(SEED_WORD.findall(text)) >= 11
    if seed_words or PRIVATE_KEY.search(KEY.sub("", joined)):
        return _refusal(
            "looks like a private key or seed words, which Satdesk must never hold",
            f"Remove it from this machine. {EXPORT}",
        )
    if len(SHAPE.findall(KEY.sub("KEY", joined))) > 1:
        return _refusal(
            "holds several descriptors",
            "Paste only the one that you receive on, such as wpkh(KEY/0/*), with its checksum.",
        )
    if re.search("[:?]", joined) and "pub" in joined:
        return _refusal(
            "has a label, JSON or an annotation around the wallet's key",
            "Paste only the descriptor, such as wpkh(KEY/0/*), or only the zpub or ypub.",
        )
    return _refusal(
        "has a typo, or is not a wpkh, sh(wpkh), pkh, single-key tr or multisig descriptor of "
        "extended public keys",
        EXPORT,
    )


def _refusal(cause: str, remedy: str) -> Refused:
    return Refused(f"BITCOIN_DESCRIPTOR {cause}. {remedy}")
