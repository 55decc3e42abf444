"""Builds transactions and regtest blocks, with no I/O. Its coins need no key and no signature."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import count
from struct import pack
from typing import NamedTuple

import wallycore

BTC = 100_000_000
OP_TRUE = b"\x51"
OP_RETURN = b"\x6a"

REGTEST_BITS = 0x207FFFFF
REGTEST_TARGET = 0x7FFFFF << 232
HALVING_INTERVAL = 150
WITNESS_COMMITMENT_PREFIX = OP_RETURN + bytes.fromhex("24aa21a9ed")


def p2wsh(script: bytes) -> bytes:
    return b"\x00\x20" + sha256(script).digest()


def p2sh(script: bytes) -> bytes:
    return b"\xa9\x14" + bytes(wallycore.hash160(script)) + b"\x87"


FORGE_SCRIPT = p2wsh(OP_TRUE)


class Coin(NamedTuple):
    txid: str
    vout: int
    amount_sats: int


class Input(NamedTuple):
    """By default it spends a coin of FORGE_SCRIPT."""

    coin: Coin
    witness: Sequence[bytes] = (OP_TRUE,)
    script_sig: bytes = b""
    sequence: int = 0xFFFFFFFD


class Output(NamedTuple):
    script: bytes
    amount_sats: int


class Tx:
    """A transaction of any shape. It has the witness format only if some input has a witness."""

    def __init__(
        self,
        inputs: Sequence[Coin | Input],
        outputs: Sequence[tuple[bytes, int]],
        version: int = 2,
        locktime: int = 0,
    ) -> None:
        self.inputs = [Input(each) if isinstance(each, Coin) else each for each in inputs]
        self.outputs = [Output(*each) for each in outputs]
        head, tail = pack("<I", version), pack("<I", locktime)
        body = _vector([_input(each) for each in self.inputs]) + _vector(
            [pack("<q", sats) + _sized(script) for script, sats in self.outputs]
        )
        self.raw = head + body + tail
        self.txid = _hash(self.raw)[::-1].hex()
        if any(each.witness for each in self.inputs):
            stacks = (_vector([_sized(item) for item in each.witness]) for each in self.inputs)
            self.raw = head + b"\x00\x01" + body + b"".join(stacks) + tail

    def __repr__(self) -> str:
        return f"<Tx {self.txid}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tx) and self.raw == other.raw

    def __hash__(self) -> int:
        return hash(self.raw)

    @property
    def hex(self) -> str:
        return self.raw.hex()

    @property
    def coins(self) -> list[Coin]:
        """The coins that it spends."""
        return [each.coin for each in self.inputs]

    @property
    def fee_sats(self) -> int:
        spent_sats = sum(coin.amount_sats for coin in self.coins)
        return spent_sats - sum(output.amount_sats for output in self.outputs)

    @property
    def has_change(self) -> bool:
        return self.outputs[-1].script == FORGE_SCRIPT

    @property
    def change(self) -> Coin:
        """The coin that it leaves to the forge, which is its last output."""
        if not self.has_change:
            raise ValueError(f"{self} leaves no change.")
        return self.coin(len(self.outputs) - 1)

    def coin(self, vout: int) -> Coin:
        return Coin(self.txid, vout, self.outputs[vout].amount_sats)


@dataclass(frozen=True)
class Block:
    """Its coinbase claims the subsidy and no fees. `tag` tells otherwise equal blocks apart."""

    parent: str
    height: int
    time: int
    txs: Sequence[Tx] = ()
    coinbase_script: bytes = FORGE_SCRIPT
    tag: bytes = b""

    @cached_property
    def coinbase(self) -> Tx:
        zero = bytes(32)  # Both the coinbase's own witness hash and its witness's reserved value.
        witness_root = _merkle_root([zero, *(_hash(tx.raw) for tx in self.txs)])
        script_sig = _height_script(self.height) + _sized(self.tag)
        return Tx(
            [Input(Coin(zero.hex(), 0xFFFFFFFF, 0), [zero], script_sig, 0xFFFFFFFF)],
            [
                (self.coinbase_script, 50 * BTC >> self.height // HALVING_INTERVAL),
                (WITNESS_COMMITMENT_PREFIX + _hash(witness_root + zero), 0),
            ],
        )

    @cached_property
    def header(self) -> bytes:
        root = _merkle_root([_unhex(tx.txid) for tx in (self.coinbase, *self.txs)])
        fields = pack("<I32s32sII", 0x20000000, _unhex(self.parent), root, self.time, REGTEST_BITS)
        headers = (fields + pack("<I", nonce) for nonce in count())
        return next(h for h in headers if int.from_bytes(_hash(h), "little") <= REGTEST_TARGET)

    @property
    def hash(self) -> str:
        return _hash(self.header)[::-1].hex()

    @property
    def raw(self) -> bytes:
        return self.header + _vector([tx.raw for tx in (self.coinbase, *self.txs)])

    @property
    def hex(self) -> str:
        return self.raw.hex()


def _hash(data: bytes) -> bytes:
    return sha256(sha256(data).digest()).digest()


def _unhex(shown_hash: str) -> bytes:
    return bytes.fromhex(shown_hash)[::-1]


def _compact_size(size: int) -> bytes:
    if size < 0xFD:
        return bytes([size])
    return pack("<BH", 0xFD, size) if size <= 0xFFFF else pack("<BI", 0xFE, size)


def _sized(data: bytes) -> bytes:
    return _compact_size(len(data)) + data


def _vector(items: Sequence[bytes]) -> bytes:
    return _compact_size(len(items)) + b"".join(items)


def _input(spend: Input) -> bytes:
    outpoint = _unhex(spend.coin.txid) + pack("<I", spend.coin.vout)
    return outpoint + _sized(spend.script_sig) + pack("<I", spend.sequence)


def _height_script(height: int) -> bytes:
    """BIP 34 wants the shortest form: an opcode up to 16, then a signed little-endian number."""
    if height <= 16:
        return bytes([0x50 + height])
    return _sized(height.to_bytes(height.bit_length() // 8 + 1, "little"))


def _merkle_root(hashes: list[bytes]) -> bytes:
    while len(hashes) > 1:
        padded = hashes + hashes[-1:]  # An odd one out is paired with itself.
        hashes = [_hash(padded[i] + padded[i + 1]) for i in range(0, len(hashes), 2)]
    return hashes[0]
