"""Finds where our chain and the node's part, and which blocks lie beyond."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ledger.node.gate import NodeState
from ledger.node.holds import Hold
from ledger.node.readings import Header, Known, Moved
from ledger.node.rpc import Rpc, RpcError

PAGE = 100


class Fork(NamedTuple):
    height: int  # Of the last block in common.
    stale: list[Header]  # Our blocks above it, where the node knows them.


def find_fork(rpc: Rpc, known: Known, ours: Header, theirs: Header) -> Fork:
    if ours.hash == theirs.hash:
        return Fork(ours.height, [])
    stale = []
    try:
        answer = rpc.call("getblockheader", ours.hash)
        # The node's own headers reach even below those that we stored.
        while answer["confirmations"] < 0:
            stale.append(_header(answer))
            answer = rpc.call("getblockheader", answer["previousblockhash"])
    except RpcError as error:
        if not error.not_found:
            raise
        return Fork(_last_in_common(rpc, known, min(ours.height, theirs.height)), [])
    return Fork(answer["height"], stale)


def _last_in_common(rpc: Rpc, known: Known, height: int) -> int:
    """For a node that never saw our tip: compare our stored blocks with its own, downwards."""
    while blocks := known.blocks_down_from(height, PAGE):
        for block, theirs in zip(blocks, hashes_at(rpc, (b.height for b in blocks)), strict=True):
            if block.hash == theirs:
                return block.height
        height = blocks[-1].height - 1
    return height


def require_work(ours: Header, theirs: Header, fork: Fork) -> None:
    """A node with less work is lagging or has been rolled back. Neither is a reorg."""
    if theirs.chainwork < ours.chainwork:
        code = "behind" if fork.height == theirs.height else "weaker_branch"
        raise Hold(code, height=theirs.height, tip=theirs.hash, checkpoint=ours.height)


def require_blocks(node: NodeState, first_height: int) -> None:
    if first_height < node.lowest_height:
        raise Hold("pruned", first=first_height, last=node.lowest_height - 1)


def hashes_at(rpc: Rpc, heights: Iterable[int]) -> list[str | None]:
    """The node's active block at each height, or None above its tip."""
    answers = rpc.batch("getblockhash", ([height] for height in heights))
    return [None if isinstance(answer, RpcError) else answer for answer in answers]


def headers(rpc: Rpc, heights: range, parent: str | None = None) -> list[Header]:
    """One unbroken run of the active chain. A batch is not atomic, so each link is checked."""
    hashes = hashes_at(rpc, heights)
    if None in hashes:
        raise Moved
    run = []
    for answer in rpc.batch("getblockheader", ([block_hash] for block_hash in hashes)):
        if isinstance(answer, RpcError) or parent not in (None, answer.get("previousblockhash")):
            raise Moved
        run.append(_header(answer))
        parent = answer["hash"]
    return run


def headers_up_to(rpc: Rpc, tip: Header, count: int) -> list[Header]:
    run = headers(rpc, range(tip.height + 1)[-count:])
    if run[-1].hash != tip.hash:
        raise Moved
    return run


def _header(answer: Mapping[str, Any]) -> Header:
    return Header(answer["hash"], answer["height"], int(answer["chainwork"], 16), answer["time"])
