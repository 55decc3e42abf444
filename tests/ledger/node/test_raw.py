from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ledger.node.raw import (
    Malformed,
    Scripts,
    block_hash,
    pack_outpoint,
    read_transaction,
    scan_block,
)
from ledger.regtest.chain import Chain
from ledger.regtest.forge import Block, Coin, Input, Tx
from ledger.regtest.node import RegtestNode
from ledger.regtest.purse import sats_of

OURS = b"\x00\x14" + bytes(range(20))
OTHER = b"\x00\x14" + bytes(20)
# Each side of each change in how a length is written.
SIZES = [0, 1, 252, 253, 65_535, 65_536]
HUGE = b"\xff" * 9

quick = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def coin(vout=0):
    return Coin(bytes(range(32)).hex(), vout, 1000)


def tx(inputs=1, outputs=1, script=OTHER, script_sig=b"", witness=(b"\x51",), sats=1):
    spends = [Input(coin(vout), witness, script_sig) for vout in range(inputs)]
    return Tx(spends, [(script, sats)] * outputs)


def block(*txs):
    return Block("00" * 32, 1, 0, txs).raw


SHAPES = {
    "no witness": lambda: tx(witness=()),
    "one witness among none": lambda: Tx(
        [Input(coin(0), ()), Input(coin(1)), Input(coin(2), ())], [(OTHER, 1)]
    ),
    "zero sat": lambda: tx(sats=0),
    "all bitcoin": lambda: tx(sats=21_000_000 * 10**8),
    "highest fields": lambda: Tx([coin(2**32 - 1)], [(OTHER, 1)], 2**32 - 1, 2**32 - 1),
    "500,000 witness items": lambda: tx(witness=[b""] * 500_000),
    "3.9 MB witness item": lambda: tx(witness=[bytes(3_900_000)]),
    **{f"script of {n}": lambda n=n: tx(script=b"\x6a" * n) for n in SIZES},
    **{f"script_sig of {n}": lambda n=n: tx(script_sig=b"\x51" * n) for n in SIZES},
    **{f"witness item of {n}": lambda n=n: tx(witness=[b"\xff" * n]) for n in SIZES},
    **{f"{n} witness items": lambda n=n: tx(witness=[b"\xfd"] * n) for n in SIZES[1:]},
    **{f"{n} outputs": lambda n=n: tx(outputs=n, script=b"") for n in (252, 253, 65_536)},
    **{f"{n} inputs": lambda n=n: tx(inputs=n) for n in (252, 253)},
    **{f"{n} inputs, no witness": lambda n=n: tx(inputs=n, witness=()) for n in (253, 256)},
}


@pytest.fixture(scope="module")
def chain(tmp_path_factory):
    with RegtestNode(tmp_path_factory.mktemp("node")) as node:
        yield Chain(node)


def as_the_node_reads_it(decoded):
    inputs = (f"{one['txid']}:{one['vout']}" for one in decoded["vin"] if "coinbase" not in one)
    outputs = (
        (sats_of(one["value"]), bytes.fromhex(one["scriptPubKey"]["hex"]))
        for one in decoded["vout"]
    )
    return decoded["txid"], tuple(inputs), tuple(outputs)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_transaction_reads_as_the_node_reads_it(chain, shape):
    forged = SHAPES[shape]()
    expected = as_the_node_reads_it(chain.rpc.call("decoderawtransaction", forged.hex))
    assert read_transaction(forged.raw) == expected

    payment = tx(script=OURS)
    raw = block(forged, payment)
    assert [found.txid for found in scan_block(raw, Scripts([OURS]), set())] == [payment.txid]
    assert scan_block(raw, Scripts([forged.outputs[-1].script]), set()) == [expected]


def test_a_mined_block_reads_as_the_node_reads_it(chain):
    txs = [
        chain.spend([one], [(b"\x6a" * size, 0), (OURS, 600 + size)])
        for size, one in enumerate(chain.coins(300, 100_000))
    ]
    mined = chain.mine_only(*txs, coinbase_to=OURS)
    raw = chain.rpc.raw_block(mined)
    expected = [as_the_node_reads_it(one) for one in chain.rpc.call("getblock", mined, 2)["tx"]]
    assert block_hash(raw) == mined
    assert scan_block(raw, Scripts([OURS]), set()) == expected
    assert expected[0][1] == ()


def test_a_scan_finds_payments_and_spends_once_each_in_order():
    spends = Tx([coin(1), coin(700)], [(OTHER, 1)])
    pays = Tx([coin(2)], [(OTHER, 1), (OURS, 2), (OURS, 3)])
    both = Tx([coin(701)], [(OURS, 1)])
    lookalike = tx(script=OURS + b"\x00", script_sig=OURS, witness=[OURS])
    outpoints = {pack_outpoint(f"{coin().txid}:{vout}") for vout in (700, 701)}
    found = scan_block(block(spends, lookalike, pays, both), Scripts([OURS]), outpoints)
    assert [one.txid for one in found] == [spends.txid, pays.txid, both.txid]
    assert found[1].outputs == ((1, OTHER), (2, OURS), (3, OURS))


SAMPLE = tx(inputs=2, outputs=2, script=OURS, script_sig=bytes(253), witness=[bytes(253), b""])
SAMPLE_BLOCK = block(tx(witness=()), SAMPLE)
PLAIN = tx(witness=()).raw


@pytest.mark.parametrize("scripts", [set(), {OURS, OTHER}], ids=["unwatched", "watched"])
def test_a_block_cut_anywhere_is_malformed(scripts):
    for end in range(len(SAMPLE_BLOCK)):
        with pytest.raises(Malformed):
            scan_block(SAMPLE_BLOCK[:end], Scripts(scripts), set())


def test_a_transaction_or_header_cut_anywhere_is_malformed():
    for end in range(len(SAMPLE.raw)):
        with pytest.raises(Malformed):
            read_transaction(SAMPLE.raw[:end])
    with pytest.raises(Malformed):
        block_hash(SAMPLE_BLOCK[:79])


ABSURD = {
    "trailing byte": PLAIN + b"\x00",
    "unknown flag": SAMPLE.raw[:5] + b"\x02" + SAMPLE.raw[6:],
    "no inputs": PLAIN[:4] + b"\x00\x01\x00" + PLAIN[46:],
    "no outputs": tx(outputs=0).raw,
    "negative amount": tx(sats=-1).raw,
    "padded count": PLAIN[:4] + b"\xfd\x01\x00" + PLAIN[5:],
    "endless inputs": PLAIN[:4] + HUGE + PLAIN[5:],
    "endless script_sig": PLAIN[:41] + HUGE + PLAIN[42:],
    "endless outputs": PLAIN[:46] + HUGE + PLAIN[47:],
    "endless script": PLAIN[:55] + HUGE + PLAIN[56:],
    "endless witness": tx().raw[:-7] + HUGE + bytes(6),
    "endless witness item": tx().raw[:-6] + HUGE + bytes(5),
}


@pytest.mark.parametrize("flaw", ABSURD)
def test_an_absurd_transaction_is_malformed(flaw):
    with pytest.raises(Malformed):
        read_transaction(ABSURD[flaw])
    with pytest.raises(Malformed):
        scan_block(bytes(80) + b"\x01" + ABSURD[flaw], Scripts([OTHER]), set())


@pytest.mark.parametrize("rest", [b"\x00", HUGE + PLAIN], ids=["none", "endless"])
def test_an_absurd_number_of_transactions_is_malformed(rest):
    with pytest.raises(Malformed):
        scan_block(bytes(80) + rest, Scripts(), set())


@quick
@given(st.integers(80, len(SAMPLE_BLOCK)), st.integers(0, 9), st.binary(max_size=9))
def test_a_damaged_block_is_malformed_or_gives_only_matches(at, lost, garbage):
    raw = SAMPLE_BLOCK[:at] + garbage + SAMPLE_BLOCK[at + lost :]
    with suppress(Malformed):
        for found in scan_block(raw, Scripts([OURS]), set()):
            assert OURS in [output.script for output in found.outputs]


@quick
@given(st.binary(min_size=1, max_size=50))
def test_garbage_alone_or_after_a_block_is_malformed(garbage):
    with pytest.raises(Malformed):
        read_transaction(garbage)
    with pytest.raises(Malformed):
        scan_block(SAMPLE_BLOCK + garbage, Scripts([OURS]), set())
