"""Seeded damage to what the parsers read: a clear error or a result, in bounded time and memory."""

import random
import time
import tracemalloc
from collections import Counter
from contextlib import contextmanager

import pytest

from console.search.terms import MOST_CHARACTERS, read_terms
from ledger.node.raw import (
    MOST_BYTES,
    Malformed,
    Scripts,
    pack_outpoint,
    read_transaction,
    scan_block,
)
from payments.refusals import Refused
from tests.console.search.test_terms import ADDRESS, INVOICE, TXID
from tests.faults.effort import ROUNDS, SEED
from tests.ledger.node.test_raw import HUGE, OURS, PLAIN, SAMPLE, block, coin, tx

COINS = {pack_outpoint(f"{coin().txid}:1")}
TRANSACTIONS = [PLAIN, SAMPLE.raw, tx(inputs=3, outputs=253, script=b"").raw, tx(script=OURS).raw]
BLOCKS = [block(), block(SAMPLE, tx(witness=())), block(*[tx(script=OURS)] * 5)]
BYTES = [HUGE, b"\xfd\xfd\x00", b"\xfe\xff\xff\xff\x7f", *(bytes([n]) for n in (0, 1, 252, 253))]
SEARCHES = [
    *(TXID, ADDRESS, INVOICE, f"{TXID}:1", "4a5e1e4b…eda33b:0", "#A-1042", "pi_3Nq8"),
    *("1BoatSLRHtKNngkdXEeobR76b53LETtpyT", "$1,250.50", "0,0003 BTC", "30 000 sat", "5 JPY"),
    f"https://explorer.example/tx/{TXID}#vout=1",
    f"bitcoin:{ADDRESS}?amount=0.001",
]
LETTERS = [*"\0\n\\%_'\".,:/#?…\u200b\u202e²٣ßİﷺ₿😀", "%00", "%ff", "a.", "9" * 20, "<b>"]


def damaged(samples, pieces, count):
    chance = random.Random(SEED)
    for _ in range(count * ROUNDS):
        whole = chance.choice(samples)
        for _ in range(chance.randint(1, 4)):
            at, other = chance.randint(0, len(whole)), chance.choice(samples)
            piece = chance.choice([*pieces, other[chance.randrange(len(other)) :][:40], other[:0]])
            piece *= chance.choice([1, 1, 1, 1, 2, 200])
            lost = chance.choice([0, 1, len(piece), len(piece), len(whole)])
            whole = whole[:at] + piece + whole[at + lost :]
        yield whole


def read_block(raw):
    return scan_block(raw, Scripts([OURS, b""]), COINS)


@contextmanager
def tracing():
    tracemalloc.start()
    try:
        yield
    finally:
        tracemalloc.stop()


def outcome_of(parse, error, given):
    """Time is the processor's, so that a busy machine does not count."""
    with tracing():
        started, outcome = time.thread_time(), "read"
        try:
            parse(given)
        except error as refusal:
            outcome = str(refusal)
        assert time.thread_time() - started < 1, given
        assert tracemalloc.get_traced_memory()[1] < 200_000 + 300 * len(given), given
    assert outcome == "read" or (outcome.endswith(".") and len(outcome) < 100), given
    return outcome


@pytest.mark.parametrize(
    ("parse", "error", "samples", "pieces"),
    [
        (read_block, Malformed, BLOCKS, BYTES),
        (read_transaction, Malformed, TRANSACTIONS, BYTES),
        (read_terms, Refused, SEARCHES, LETTERS),
    ],
    ids=["block", "transaction", "search"],
)
def test_damaged_input_is_read_or_refused_in_one_sentence(parse, error, samples, pieces):
    outcome_of(parse, error, samples[0])
    outcomes = Counter(outcome_of(parse, error, each) for each in damaged(samples, pieces, 2_000))
    assert 0 < outcomes["read"] < outcomes.total()
    print(f"{outcomes.total()} inputs, {outcomes['read']} read.")


def test_damaged_searches_get_a_page(shop, staff):
    shop.paid_invoice()
    client = staff.client("Support")
    for text in damaged(SEARCHES, LETTERS, 30):
        answer = client.get("/admin/search/", {"q": text})
        assert answer.status_code in ((400,) if len(text) > MOST_CHARACTERS else (200, 302)), text


@pytest.mark.parametrize("start", ["", "http://", "bitcoin:", "$", "a.bc/"])
def test_no_search_makes_a_pattern_backtrack(start):
    for piece in [*LETTERS, "a", "1", "1,", "1 ", "a-", "a…"]:
        text = (start + piece * MOST_CHARACTERS)[: MOST_CHARACTERS - 1] + "!"
        assert outcome_of(read_terms, Refused, text) == "read"


def test_the_costliest_block_is_read_and_a_larger_one_is_not():
    count = MOST_BYTES // 9 - 100
    raw, started = block(tx(outputs=count, script=b"")), time.thread_time()
    assert len(read_block(raw)[-1].outputs) == count
    assert time.thread_time() - started < 20
    for parse in (read_block, read_transaction):
        assert "larger than" in outcome_of(parse, Malformed, raw + bytes(1_000))
