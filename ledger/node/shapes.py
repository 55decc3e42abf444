"""The shape of each answer that the ledger relies on.

Python would take an empty string for an empty mempool, and null for a time.
"""

import re
from collections.abc import Mapping

HASH = re.compile("[0-9a-f]{64}")
HEIGHT = range(2**31)
UINT32 = range(2**32)

# By method and number of parameters. A name that ends in "?" may be absent.
SHAPES: Mapping[tuple[str, int], object] = {
    ("getbestblockhash", 0): HASH,
    ("getblockchaininfo", 0): {
        "chain": str,
        "blocks": HEIGHT,
        "headers": HEIGHT,
        "bestblockhash": HASH,
        "chainwork": HASH,
        "time": UINT32,
        "initialblockdownload": bool,
        "pruneheight?": HEIGHT,
    },
    ("getblockcount", 0): HEIGHT,
    ("getblockhash", 1): HASH,
    ("getblockheader", 1): {
        "hash": HASH,
        "previousblockhash?": HASH,
        "height": HEIGHT,
        "confirmations": range(-1, HEIGHT.stop),
        "chainwork": HASH,
        "time": UINT32,
    },
    ("getmempoolentry", 1): {"time": UINT32, "depends": [HASH]},
    ("getmempoolinfo", 0): {"loaded": bool},
    ("getnetworkinfo", 0): {"version": int, "localrelay": bool},
    ("getrawmempool", 0): list,  # It is long, and the node refuses a question about a bad txid.
    ("gettxspendingprevout", 1): [{"txid": HASH, "vout": UINT32, "spendingtxid?": HASH}],
}


def fits(value: object, shape: object) -> bool:
    match shape, value:
        case type() as kind, _:
            return isinstance(value, kind)
        case range() as allowed, int():
            return value in allowed
        case re.Pattern() as pattern, str():
            return bool(pattern.fullmatch(value))
        case [each], list():
            return all(fits(item, each) for item in value)
        case dict() as fields, dict():
            return all(_has(value, name, field) for name, field in fields.items())
    return False


def _has(answer: Mapping[str, object], name: str, shape: object) -> bool:
    key = name.removesuffix("?")
    return fits(answer[key], shape) if key in answer else key != name
