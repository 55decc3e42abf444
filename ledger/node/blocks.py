"""Scans blocks for our payments and their rivals, while the next blocks are being fetched."""

from collections import deque
from collections.abc import Generator, Iterable, Mapping, Sequence, Set
from contextlib import suppress
from itertools import islice
from multiprocessing.pool import ThreadPool
from threading import Thread
from typing import NamedTuple

from ledger.node.holds import Hold
from ledger.node.raw import Malformed, Scripts, Transaction, pack_outpoint, scan_block
from ledger.node.readings import Claim, Header, Known, Rival, Sighting
from ledger.node.rpc import Rpc, RpcError

FETCHERS = 2
BLOCKS_AHEAD = 4


class Scanned(NamedTuple):
    block: Header
    sightings: list[Sighting]
    rivals: dict[str, Rival]


class HeadStart:
    """Scans blocks in a thread, while the ones before them are being written."""

    def __init__(
        self, rpc: Rpc, hashes: Sequence[str], scripts: Scripts, claims: Iterable[str], most: int
    ) -> None:
        self._script_count, self._coins = len(scripts), set(map(pack_outpoint, claims))
        self._matches: dict[str, list[Transaction]] = {}
        self._wanted = True
        Thread(target=self._run, args=[rpc, hashes, scripts, most], daemon=True).start()

    def stop(self) -> Set[str]:
        """The blocks that it has scanned."""
        self._wanted = False
        return set(self._matches)

    def matches(
        self, block_hash: str, scripts: Scripts, coins: Set[bytes]
    ) -> list[Transaction] | None:
        """None unless it looked in that block for all that is watched now."""
        looked = len(scripts) == self._script_count and coins <= self._coins
        return self._matches.get(block_hash) if looked else None

    def _run(self, rpc: Rpc, hashes: Sequence[str], scripts: Scripts, most: int) -> None:
        with suppress(Hold, Malformed, RpcError):  # The scan proper will meet it, and report it.
            for block_hash, raw in zip(hashes, _fetch(rpc, hashes), strict=True):
                self._matches[block_hash] = found = scan_block(raw, scripts, self._coins)
                most -= len(found)
                if most <= 0 or not self._wanted:
                    return


def scan(
    rpc: Rpc,
    known: Known,
    blocks: Sequence[Header],
    claims: Mapping[str, Sequence[Claim]],
    head_start: HeadStart | None = None,
) -> Generator[Scanned, None, None]:
    # Read after the headers, so that it has every address that was issued before these blocks.
    scripts = known.scripts()
    coins = {pack_outpoint(outpoint) for outpoint in claims}
    scanned = head_start.stop() if head_start else ()
    fetched = _fetch(rpc, [block.hash for block in blocks if block.hash not in scanned])
    for block in blocks:
        raw = None if block.hash in scanned else next(fetched)
        while True:
            matches = head_start.matches(block.hash, scripts, coins) if head_start else None
            if matches is None:
                raw = raw or rpc.raw_block(block.hash)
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


def _fetch(rpc: Rpc, hashes: Iterable[str]) -> Generator[bytes, None, None]:
    # Unlike an executor's, this pool's threads do not keep a stopping process waiting on the node.
    with ThreadPool(FETCHERS) as pool:
        requests = (pool.apply_async(rpc.raw_block, [block_hash]) for block_hash in hashes)
        waiting = deque(islice(requests, BLOCKS_AHEAD))
        while waiting:
            answer = waiting.popleft()
            waiting.extend(islice(requests, 1))
            yield answer.get()
