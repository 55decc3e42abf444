"""Blocks and transactions, read from the bytes that the node stores.

A block is walked once, and only the transactions that match are hashed and decoded.
"""

import struct
from collections.abc import Container, Iterable, Set
from hashlib import sha256
from typing import NamedTuple

HEADER_BYTES = 80
MOST_BYTES = 4_000_000  # Of a block, by consensus.
MOST_SATS = 21_000_000 * 100_000_000
# A count or length below this is its own single byte.
LONG = 0xFD
# Its first byte otherwise says how many follow, and so what the least value is.
LONG_FORMS = {0xFD: (2, LONG), 0xFE: (4, 1 << 16), 0xFF: (8, 1 << 32)}

OUTPOINT = struct.Struct("<32sI")
AMOUNT = struct.Struct("<Q")
COINBASE_INPUTS = (f"{'00' * 32}:{0xFFFFFFFF}",)


class Malformed(ValueError):
    """The bytes are not a block, or not a transaction."""


class TxOut(NamedTuple):
    amount_sats: int
    script: bytes


class Transaction(NamedTuple):
    txid: str
    inputs: tuple[str, ...]  # Each is "txid:vout". A coinbase has none.
    outputs: tuple[TxOut, ...]


class _Everything:
    def __contains__(self, item: object) -> bool:
        return True


class Scripts(set[bytes]):
    """Watched scripts. A wallet's are all of one size, and most strangers' are of another."""

    def __init__(self, scripts: Iterable[bytes] = ()) -> None:
        self.sizes: set[int] = set()
        self.watch(scripts)

    def watch(self, scripts: Iterable[bytes]) -> None:
        added = list(scripts)
        self.sizes.update(map(len, added))
        self.update(added)


_NO_SCRIPTS = Scripts()


def block_hash(raw: bytes) -> str:
    if len(raw) < HEADER_BYTES:
        raise Malformed("The block's header is cut short.")
    return _hash(raw[:HEADER_BYTES])


def pack_outpoint(outpoint: str) -> bytes:
    """Turn "txid:vout" into the 36 bytes by which an input names it."""
    txid, vout = outpoint.split(":")
    return OUTPOINT.pack(bytes.fromhex(txid)[::-1], int(vout))


def read_transaction(raw: bytes) -> Transaction:
    try:
        return _scan(raw, 0, 1, _NO_SCRIPTS, _Everything())[0]
    except IndexError:
        raise Malformed("The transaction is cut short.") from None


def scan_block(raw: bytes, scripts: Scripts, outpoints: Set[bytes]) -> list[Transaction]:
    """The transactions that pay one of the scripts or spend one of the packed outpoints."""
    try:
        count, at = _size(raw, HEADER_BYTES)
        if not count:
            raise Malformed("The block has no transactions.")
        return _scan(raw, at, count, scripts, outpoints)
    except IndexError:
        raise Malformed("The block is cut short.") from None


def _scan(
    raw: bytes, at: int, count: int, scripts: Scripts, outpoints: Container[bytes]
) -> list[Transaction]:
    """Walk the transactions that fill the rest of the bytes.

    Catching up spends its time here, so one-byte sizes are read in line rather than by a call.
    Every turn of every loop indexes a later byte, so an absurd count ends in an IndexError.
    """
    if len(raw) > MOST_BYTES:
        raise Malformed("It is larger than any block can be.")
    found, sizes = [], scripts.sizes
    while count:
        count -= 1
        start = at
        matched = False
        has_witness = not raw[at + 4]
        if has_witness and raw[at + 5] != 1:
            raise Malformed("A transaction has an unknown flag.")
        body = at + 6 if has_witness else at + 4

        inputs, at = raw[body], body + 1
        if inputs >= LONG:
            inputs, at = _size(raw, body)
        left = inputs
        while left:  # Outpoint (36), script, sequence (4).
            left -= 1
            if outpoints and raw[at : at + 36] in outpoints:
                matched = True
            size = raw[at + 36]
            if size < LONG:
                at += size + 41
            else:
                size, at = _size(raw, at + 36)
                at += size + 4

        left, at = raw[at], at + 1
        if left >= LONG:
            left, at = _size(raw, at - 1)
        if not inputs or not left:
            raise Malformed("A transaction has no inputs or no outputs.")
        while left:  # Amount (8), script.
            left -= 1
            size, script = raw[at + 8], at + 9
            if size >= LONG:
                size, script = _size(raw, at + 8)
            at = script + size
            if size in sizes and raw[script:at] in scripts:
                matched = True

        body_end = at
        while has_witness and inputs:  # A stack of items for each input.
            inputs -= 1
            left, at = raw[at], at + 1
            if left >= LONG:
                left, at = _size(raw, at - 1)
            while left:
                left -= 1
                size = raw[at]
                if size < LONG:
                    at += size + 1
                else:
                    size, at = _size(raw, at)
                    at += size

        at += 4  # Lock time.
        if matched:
            found.append(_decode(raw[start : start + 4], raw[body:body_end], raw[at - 4 : at]))
    if at != len(raw):
        raise Malformed("The last transaction does not end where the bytes do.")
    return found


def _decode(version: bytes, body: bytes, lock_time: bytes) -> Transaction:
    """Decode inputs and outputs that were walked already. The txid leaves the witnesses out."""
    inputs = []
    count, at = _size(body, 0)
    for _ in range(count):
        txid, vout = OUTPOINT.unpack_from(body, at)
        inputs.append(f"{txid[::-1].hex()}:{vout}")
        size, at = _size(body, at + 36)
        at += size + 4
    outputs = []
    count, at = _size(body, at)
    for _ in range(count):
        (amount_sats,) = AMOUNT.unpack_from(body, at)
        if amount_sats > MOST_SATS:
            raise Malformed("An output is worth more than all bitcoin.")
        size, script = _size(body, at + 8)
        at = script + size
        outputs.append(TxOut(amount_sats, body[script:at]))
    spent = tuple(inputs)
    return Transaction(
        _hash(version + body + lock_time), () if spent == COINBASE_INPUTS else spent, tuple(outputs)
    )


def _size(raw: bytes, at: int) -> tuple[int, int]:
    """Read a count or length (a CompactSize), and say where the next field starts."""
    first = raw[at]
    if first < LONG:
        return first, at + 1
    width, least = LONG_FORMS[first]
    end = at + 1 + width
    size = int.from_bytes(raw[at + 1 : end], "little")
    if size < least:
        raise Malformed("A length is cut short, or not in its shortest form.")
    return size, end


def _hash(data: bytes) -> str:
    return sha256(sha256(data).digest()).digest()[::-1].hex()
