"""Scans blocks for our payments and their rivals, while the next blocks are being fetched."""

from collections import deque
from collections.abc import Generator, Iterable, Mapping, Sequence
from itertools import islice
from multiprocessing.pool import ThreadPool
from typing import NamedTuple

from ledger.node.raw import pack_outpoint, scan_block
from ledger.node.readings import Claim, Header, Known, Rival, Sighting
from ledger.node.rpc import Rpc

FETCHERS = 2
BLOCKS_AHEAD = 4


class Scanned(NamedTuple):
    block: Header
    sightings: list[Sighting]
    rivals: dict[str, Rival]


def scan(
    rpc: Rpc, known: Known, blocks: Sequence[Header], claims: Mapping[str, Sequence[Claim]]
) -> Generator[Scanned, None, None]:
    # Read after the headers, so that it has every address that was issued before these blocks.
    scripts = known.scripts()
    coins = {pack_outpoint(outpoint) for outpoint in claims}
    for block, raw in _fetch(rpc, blocks):
        while True:
            matches = scan_block(raw, scripts, coins)
            sightings = [
                Sighting(transaction, vouts, block, block.time)
                for transaction in matches
                if (vouts := Sighting.paid_by(transaction, scripts))
            ]
            if not known.widen(script for sighting in sightings for script in sighting.scripts()):
                break
            scripts = known.scripts()  # The same block may pay the addresses just added.
        rivals = {
            claim.txid: Rival(transaction.txid, block.height)
            for transaction in reversed(matches)
            for outpoint in transaction.inputs
            for claim in claims.get(outpoint, ())
            if claim.spender != transaction.txid
        }
        yield Scanned(block, sightings, rivals)


def _fetch(rpc: Rpc, blocks: Iterable[Header]) -> Generator[tuple[Header, bytes], None, None]:
    # Unlike an executor's, this pool's threads do not keep a stopping process waiting on the node.
    with ThreadPool(FETCHERS) as pool:
        requests = ((block, pool.apply_async(rpc.raw_block, [block.hash])) for block in blocks)
        waiting = deque(islice(requests, BLOCKS_AHEAD))
        while waiting:
            block, answer = waiting.popleft()
            waiting.extend(islice(requests, 1))
            yield block, answer.get()
