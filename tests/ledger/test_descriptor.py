import json
import traceback

import pytest
import wallycore as wally
from hypothesis import given, settings
from hypothesis import strategies as st

from ledger.descriptor import MAX_CHARACTERS, Descriptor
from ledger.regtest.node import RegtestNode
from payments.refusals import Refused

VERSIONS = {
    "xpub": "0488b21e",
    "ypub": "049d7cb2",
    "zpub": "04b24746",
    "Zpub": "02aa7ed3",
    "tpub": "043587cf",
    "upub": "044a5262",
    "vpub": "045f1cf6",
    "xprv": "0488ade4",
    "yprv": "049d7878",
    "zprv": "04b2430c",
    "tprv": "04358394",
}


def base58(data):
    return wally.base58_from_bytes(data, wally.BASE58_FLAG_CHECKSUM)


def key(prefix, seed=1, private=False):
    master = wally.bip32_key_from_seed(bytes([seed]) * 32, wally.BIP32_VER_MAIN_PRIVATE, 0)
    private = private or prefix.endswith("prv")
    data = wally.bip32_key_serialize(master, 0 if private else wally.BIP32_FLAG_KEY_PUBLIC)
    return base58(bytes.fromhex(VERSIONS[prefix]) + data[4:])


def mistype(text, at):
    return text[:at] + ("2" if text[at] != "2" else "3") + text[at + 1 :]


A, B, C = (key("tpub", seed) for seed in (1, 2, 3))
KEYS = f"{A}/0/*,{B}/0/*,{C}/0/*"
WIF = base58(b"\x80" + bytes(range(1, 33)) + b"\x01")
PLAIN = f"wpkh({A}/0/*)"
CHANGE = f"wpkh({A}/1/*)"
SPARROW_FILE = f"""# Receive and change descriptor:
wpkh({A}/<0;1>/*)#qqqqqqqq


# Receive descriptor:
{PLAIN}#qqqqqqqq

# Change descriptor:
{CHANGE}#qqqqqqqq
"""


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    with RegtestNode(tmp_path_factory.mktemp("node")) as node:
        yield node.rpc


def refusal_of(text):
    with pytest.raises(Refused, match=r"^BITCOIN_DESCRIPTOR [^\n]*\.$") as caught:
        Descriptor.parse(text)
    shown = "".join(traceback.format_exception(caught.value)) + repr(caught.value.__context__)
    assert not any(text[at : at + 16] in shown for at in range(len(text) - 16))
    return str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        f"sh(wpkh({A}/0/*))",
        f"pkh({A}/0/*)",
        f"tr({A}/0/*)",
        f"wpkh({A}/*)",
        f"wpkh([0a1b2c3d/84'/1'/0']{A}/7/2147483647/0/*)",
        f"wsh(multi(2,{KEYS}))",
        f"wsh(sortedmulti(2,{KEYS}))",
        f"sh(wsh(multi(2,{KEYS})))",
        f"sh(wsh(sortedmulti(2,{KEYS})))",
        f"sh(sortedmulti(2,{KEYS}))",
        f"wsh(sortedmulti(15,{','.join(f'{A}/{step}/*' for step in range(15))}))",
    ],
    ids=lambda text: text.partition("tpub")[0],
)
def test_addresses_and_scripts_are_the_nodes(ask, text):
    exported = f"{text}#{ask.call('getdescriptorinfo', text)['checksum']}"
    descriptor = Descriptor.parse(exported)
    assert descriptor == Descriptor.parse(text) == Descriptor.parse(descriptor.text)
    for start in (0, 2_000_000_000):
        addresses = ask.call("deriveaddresses", exported, [start, start + 19])
        assert ask.call("deriveaddresses", descriptor.text, [start, start + 19]) == addresses
        checked = ask.batch("validateaddress", [[address] for address in addresses])
        expected = [(one["address"], bytes.fromhex(one["scriptPubKey"])) for one in checked]
        assert descriptor.derive("regtest", start, 20) == expected


@pytest.mark.parametrize(
    "text",
    [
        f"wpkh([0A1B2C3D/84H/1'/0h]{A}/<0;1>/*)",
        f' "{PLAIN}"\r\n',
        f"'{PLAIN}'",
        f'"{PLAIN}",',
        f"\ufeff\u201c{PLAIN}\u201d",
        f"{PLAIN[:60]}\n  {PLAIN[60:]}",
        key("vpub"),
        f"[0a1b2c3d/84h/1h/0h]{key('vpub')}",
        f"{key('vpub')}/<0;1>/*",
        key("zpub"),
    ],
    ids=range(10),
)
def test_one_wallet_spelled_differently_is_the_same(text):
    descriptor = Descriptor.parse(text)
    assert descriptor.fingerprint == Descriptor.parse(PLAIN).fingerprint
    assert Descriptor.parse(descriptor.text).text == descriptor.text


def test_a_checksum_covers_the_text_as_the_wallet_wrote_it(ask):
    text = f"wsh(sortedmulti(1,[0A1B2C3D/48'/1h]{A}/<0;1>/*,{B}/<2;3>/*))"
    checksum = ask.call("getdescriptorinfo", text)["checksum"]
    canonical = f"wsh(sortedmulti(1,[0a1b2c3d/48h/1h]{A}/0/*,{B}/2/*))#"
    assert Descriptor.parse(f"{text}#{checksum}").text.startswith(canonical)


@pytest.mark.parametrize(
    ("prefix", "plain", "script"),
    [
        ("zpub", "xpub", "wpkh({}/0/*)"),
        ("ypub", "xpub", "sh(wpkh({}/0/*))"),
        ("vpub", "tpub", "wpkh({}/0/*)"),
        ("upub", "tpub", "sh(wpkh({}/0/*))"),
    ],
)
def test_a_bare_keys_prefix_gives_its_script_and_network(prefix, plain, script):
    assert Descriptor.parse(key(prefix)) == Descriptor.parse(script.format(key(plain)))


def test_multi_and_sortedmulti_differ_even_when_their_first_address_is_the_same():
    in_order = Descriptor.parse(f"wsh(sortedmulti(1,{A}/0/*,{B}/0/*))")
    as_given = [Descriptor.parse(f"wsh(multi(1,{a}/0/*,{b}/0/*))") for a, b in [(A, B), (B, A)]]
    assert in_order.derive("test", 0, 1) in [one.derive("test", 0, 1) for one in as_given]
    assert in_order.fingerprint not in [one.fingerprint for one in as_given]


@pytest.mark.parametrize(
    "text",
    [
        *(key(prefix) for prefix in VERSIONS if prefix.endswith("prv")),
        *(mistype(key("xprv"), at) for at in (0, 1, 2, 3, 50)),
        f"wpkh([0a1b2c3d/84h]{key('tprv')}/0/*)",
        f"wsh(multi(1,{A}/0/*,{key('tprv')[:-5]}/0/*))",
        WIF,
        WIF[:-1],
        f"wpkh({mistype(WIF, 20)})",
        f"p2wpkh:{WIF}",
        bytes(range(32)).hex(),
        "apple banana cherry lemon mango melon " * 2,
        "\n".join(f"{number}. Aple" for number in range(1, 25)),
    ],
    ids=lambda text: text[:8],
)
def test_a_secret_is_refused_as_one(text):
    assert "private key or seed words" in refusal_of(text)


def listdescriptors(*texts):
    listed = [{"desc": f"{text}#qqqqqqqq", "active": True, "range": [0, 999]} for text in texts]
    return json.dumps({"wallet_name": "shop", "descriptors": listed}, indent=2)


def test_an_export_with_private_keys_is_refused_as_a_secret():
    private = [f"wpkh({key('tprv')}/84h/1h/0h/{branch}/*)" for branch in (0, 1)]
    assert "private key" in refusal_of(listdescriptors(*private))


REFUSALS = [
    (CHANGE, "change branch"),
    (f"wpkh({A}/<1;0>/*)", "change branch"),
    (f"{key('zpub')}/1/*", "change branch"),
    (f"wsh(multi(1,{A}/1/*,{B}/1/*))", "change branch"),
    (SPARROW_FILE, "holds several"),
    (f"{PLAIN}#qqqqqqqq\n{CHANGE}#qqqqqqqq", "holds several"),
    (listdescriptors(PLAIN, CHANGE), "holds several"),
    (listdescriptors(PLAIN), "Paste only the descriptor"),
    (f"# Receive descriptor:\n{PLAIN}", "Paste only the descriptor"),
    (json.dumps({"keystore": {"xpub": key("zpub")}}), "Paste only the descriptor"),
    (f"{PLAIN}?bh=800000#qqqqqqqq", "Paste only the descriptor"),
    (" '' \n", "is empty"),
    ("x" * (MAX_CHARACTERS + 1), "longer than 4,000"),
    (f"{PLAIN}#qqqqqqqq", "checksum"),
    (f"{PLAIN}#", "checksum"),
    (mistype(PLAIN, 50), "key with a typo"),
    (key("zpub")[:-1], "key with a typo"),
    (A, "bare xpub"),
    (f"[0a1b2c3d/84h]{key('xpub')}/0/*", "bare xpub"),
    (key("Zpub"), "one key of a multisig"),
    (f"pkh({key('zpub')}/0/*)", "inside a descriptor"),
    (f"wpkh({A})", "does not end in /*"),
    (f"wpkh({A}/0/5)", "does not end in /*"),
    (f"wpkh({A}/0h/*)", "hardened"),
    (f"wpkh({A}/0/*')", "hardened"),
    (f"wpkh({A}/2147483648/*)", "no address"),
    (f"wpkh({A}/*/*)", "no address"),
    (f"wpkh({A}//*)", "has a typo"),
    (f"wpkh({key('tpub', private=True)}/0/*)", "no address"),
    (f"wsh(multi(4,{KEYS}))", "no address"),
    (f"wsh(multi(0,{KEYS}))", "no address"),
    (f"wsh(multi(1,{A}/*,{key('xpub')}/*))", "no address"),
    (f"multi(1,{A}/0/*)", "is not a"),
    (f"combo({A}/0/*)", "is not a"),
    (f"tr({A}/0/*,pk({B}/0/*))", "is not a"),
    (f"wsh(multi(1,{A}/*,KEY))", "is not a"),
    (PLAIN[:-1], "has a typo"),
    (f"{PLAIN}\0", "has a typo"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal_of(text)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.data())
def test_no_slip_of_one_character_passes_the_checksum(data):
    text = Descriptor.parse(f"wsh(multi(1,[0a1b2c3d/48h]{A}/0/*,{B}/0/*))").text
    at = data.draw(st.integers(0, len(text) - 1))
    slip = data.draw(st.sampled_from(["", *"012hH/*(),[]<;#xé\0\udc80"]).filter(text[at].__ne__))
    assert refusal_of(text[:at] + slip + text[at + 1 :])


@pytest.mark.parametrize(
    ("prefix", "network", "start"),
    [
        ("zpub", "main", "bc1q"),
        ("ypub", "main", "3"),
        ("vpub", "test", "tb1q"),
        ("vpub", "testnet4", "tb1q"),
        ("vpub", "signet", "tb1q"),
        ("upub", "signet", "2"),
    ],
)
def test_each_network_has_its_own_address_for_the_same_script(prefix, network, start):
    [(address, script)] = Descriptor.parse(key(prefix)).derive(network, 3, 1)
    twin = Descriptor.parse(key("vpub" if prefix in ("zpub", "vpub") else "upub"))
    assert address.startswith(start)
    assert script == twin.derive("regtest", 3, 1)[0][1]


@pytest.mark.parametrize(
    ("prefix", "network"),
    [("zpub", "regtest"), ("zpub", "signet"), ("vpub", "main"), ("vpub", "x")],
)
def test_a_key_for_another_network_is_refused(prefix, network):
    descriptor = Descriptor.parse(key(prefix))
    with pytest.raises(Refused, match="node's chain"):
        descriptor.check_network(network)
    with pytest.raises(Refused, match="node's chain"):
        descriptor.derive(network, 0, 1)


def test_a_range_may_be_empty_but_not_hardened():
    descriptor = Descriptor.parse(PLAIN)
    assert descriptor.derive("regtest", 5, 0) == []
    with pytest.raises(ValueError, match="outside the range"):
        descriptor.derive("regtest", 2**31, 1)
