"""Puts blocks on a node, and never dates one ahead of the clock.

A block must be later than the median of the eleven before it, so a node that mines quickly soon
dates its blocks in the future, and a payment in them would look late. Here blocks whose time does
not matter are dated as early as the rule allows, and a block waits for the clock if it must.
"""

import secrets
import time
from collections.abc import Sequence

from ledger.node.rpc import Rpc
from ledger.regtest.forge import FORGE_SCRIPT, Block, Tx

# Recent enough that the node leaves initial download, and old enough for 40,000 early blocks.
EARLIEST_AGE_SECONDS = 2 * 60 * 60


def now(rpc: Rpc) -> int:
    """The real time, whatever a test has done to this process's clock."""
    return int(rpc.call("getnettotals")["timemillis"]) // 1000


def mine_block(
    rpc: Rpc,
    parent: str,
    txs: Sequence[Tx] = (),
    *,
    at: int | None = None,
    early: bool = False,
    coinbase_script: bytes = FORGE_SCRIPT,
) -> str:
    header = rpc.call("getblockheader", parent)
    if at is None:
        earliest = header["mediantime"] + 1
        clock = _wait_until(rpc, earliest)
        at = max(earliest, clock - EARLIEST_AGE_SECONDS) if early else clock
    block = Block(parent, header["height"] + 1, at, txs, coinbase_script, secrets.token_bytes(8))
    submit(rpc, block.hex)
    return block.hash


def mine_run(rpc: Rpc, parent: str, contents: Sequence[Sequence[Tx]]) -> list[str]:
    """One block for each list of transactions, each on the one before."""
    hashes = []
    for number, txs in enumerate(contents, start=1):
        parent = mine_block(rpc, parent, txs, early=not txs and number < len(contents))
        hashes.append(parent)
    return hashes


def mine_mempool(rpc: Rpc) -> str:
    _wait_until(rpc, rpc.call("getblockchaininfo")["mediantime"] + 1)
    # A new payee each time, or the node would rebuild a block that a test has just invalidated.
    return str(rpc.call("generatetodescriptor", 1, f"raw(0020{secrets.token_hex(32)})")[0])


def submit(rpc: Rpc, block_hex: str) -> None:
    reply = rpc.call("submitblock", block_hex)
    # "inconclusive" is the answer for a branch that has not won yet.
    if reply not in (None, "inconclusive", "duplicate"):
        raise ValueError(f"The node refused the block: {reply}.")


def _wait_until(rpc: Rpc, moment: int) -> int:
    while (clock := now(rpc)) < moment:
        time.sleep(0.05)
    return clock
