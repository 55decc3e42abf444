import pytest
from hypothesis import given, strategies

from console.amounts import read_amounts
from console.search.terms import Key, read_terms
from payments import money

TXID = "4a5e1e4baab89f3a32518a88c31bc87f618f76673e2cc77ab2127b7afdeda33b"
ADDRESS = "bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4"
INVOICE = "inv_" + "0f" * 16


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        (f" \t{TXID.upper()}\r\n", Key(TXID)),
        (f"{TXID[:30]}\n {TXID[30:]}", Key(TXID)),
        (f"\u200b{TXID}\u200e", Key(TXID)),
        (f'"{TXID}".', Key(TXID)),
        (f"{TXID} : 12", Key(TXID, vout=12)),
        ("4a5e1e4b…eda33b:0", Key("4a5e1e4b", "eda33b", 0)),
        ("4a5e1e4b...", Key("4a5e1e4b")),
        ("4a5e1", None),
        (f"https://explorer.example/tx/{TXID}", Key(TXID)),
        (f"explorer.example/testnet/tx/{TXID}/", Key(TXID)),
        (f"<https://explorer.example/tx/{TXID}#flow=&vout=1>", Key(TXID, vout=1)),
        (f"https://explorer.example/tx/{TXID}?output:2", Key(TXID, vout=2)),
        (f"https://explorer.example/tx/{TXID}%3A3", Key(TXID, vout=3)),
        (f"https://explorer.example/tx/{TXID}?from={ADDRESS}", Key(TXID)),
        (f"http://{'a' * 56}.onion/search?q={TXID}", Key(TXID)),
        (f"https://explorer.example/address/{ADDRESS}", Key(ADDRESS)),
        (f"BITCOIN:{ADDRESS.upper()}?amount=0.001&label=A%20Shop", Key(ADDRESS)),
        (f"bitcoin:{ADDRESS}?lightning=lnbc{'q' * 600}", Key(ADDRESS)),
        (f"bitcoin://{ADDRESS}", Key(ADDRESS)),
        (f"https://shop.example/pay/{INVOICE}", Key(INVOICE)),
        ("https://explorer.example/", None),
    ],
)
def test_the_key_in_what_was_pasted(typed, key):
    assert read_terms(typed).key == key


@pytest.mark.parametrize(
    ("typed", "amounts"),
    [
        ("30000", [(30_000, "BTC")]),
        (" 30,000 ", [(30_000, "BTC")]),
        ("30\u00a0000 Sats", [(30_000, "BTC")]),
        ("0.0003", [(30_000, "BTC")]),
        ("0,0003btc", [(30_000, "BTC")]),
        ("₿.000 300 00", [(30_000, "BTC")]),
        ("0.29", [(29_000_000, "BTC"), (29, None)]),
        ("$1,250.50", [(125_050, "USD")]),
        ("1.250,50 eur", [(125_050, "EUR")]),
        ("500 JPY", [(500, "JPY")]),
        ("1,500 BTC", [(150_000_000_000, "BTC"), (150_000_000, "BTC")]),
        ("600.000 sat", []),
        ("0.000000001", []),
        ("1e5", []),
        ("-5", []),
        ("1.2.3", []),
        ("$5 BTC", []),
    ],
)
def test_amounts_as_people_type_them(typed, amounts):
    assert read_amounts(typed) == amounts


@given(strategies.integers(0, 21 * 10**14), strategies.sampled_from(["BTC", "USD", "JPY"]))
def test_an_amount_is_read_back_as_it_is_shown(amount, currency):
    assert read_amounts(money.shown(amount, currency)) == [(amount, currency)]
    assert read_amounts(money.major(amount, currency), currency) == [(amount, currency)]
