"""Reads what has happened on the node since a checkpoint. Asks only; records nothing."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from ledger.node import blocks, branches
from ledger.node.branches import Fork
from ledger.node.gate import NodeState, examine
from ledger.node.holds import Hold
from ledger.node.mempool import Mempool
from ledger.node.readings import Header, Known, Moved, Reading, Sighting, Unsettled
from ledger.node.rpc import Rpc, RpcError
from payments.refusals import Refused

# What one reading takes on, so that transactions stay short and blocks never wait long.
RUN_BLOCKS = 50
RUN_PAYMENTS = 10_000
RUN_MEMPOOL = 20_000

# Called with the height just read, and the height that is to be reached.
Progress = Callable[[int, int], None]


@contextmanager
def doubting_answers() -> Iterator[None]:
    """An answer that is an error, or of the wrong shape, is a reason to hold."""
    try:
        yield
    except RpcError as error:
        raise Hold("bad_answer", cause=str(error)) from error
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise Hold("bad_answer", cause=repr(error)[:200]) from error


class Follower:
    def __init__(self, rpc: Rpc, known: Known, progress: Progress) -> None:
        self._rpc = rpc
        self._known = known
        self._progress = progress
        self._mempool = Mempool(rpc, known)
        self._head_start: blocks.HeadStart | None = None

    @doubting_answers()
    def read_since(self, network: str, ours: Header, accepted: str | None = None) -> Reading:
        """`accepted` is a block of the node's that an operator chose to follow back to."""
        node = examine(self._rpc, network)
        fork = branches.find_fork(self._rpc, self._known, ours, node.tip)
        if not (accepted and self._is_active_above(accepted, fork.height)):
            branches.require_work(ours, node.tip, fork)
        if fork.height < node.tip.height:
            branches.require_blocks(node, fork.height + 1)
        unsettled = self._known.unsettled(fork.height)
        if fork.height < ours.height:
            return self._read_reorg(node, fork, unsettled)

        reading = Reading(ours, fork.height)
        self._read_run(reading, node, unsettled)
        if reading.tip.hash == node.tip.hash:
            # Blocks that were read are good even if the mempool will not keep still.
            with suppress(*([Moved] if reading.blocks else [])):
                self._read_mempool(reading, node, unsettled, RUN_MEMPOOL)
        else:
            following = branches.hashes_at(
                self._rpc, _run_of(reading.tip.height + 1, node.tip.height)
            )
            self._head_start = blocks.HeadStart(
                self._rpc,
                list(filter(None, following)),
                self._known.scripts(),
                unsettled.claims,
                RUN_PAYMENTS,
            )
        return reading

    @doubting_answers()
    def read_again(self, network: str, ours: Header, first_height: int) -> Reading | None:
        """One run of the blocks that we have passed, or None if the node is not on our chain."""
        node = examine(self._rpc, network)
        if first_height > max(node.tip.height, ours.height):
            raise Refused(
                f"There is no block {first_height} to rescan from. "
                f"Give a height of at most {node.tip.height}."
            )
        if first_height < node.lowest_height:  # A hold would stop polling, and never end.
            raise Refused(
                f"The node has pruned blocks {first_height} to {node.lowest_height - 1}. "
                f"Rescan from {node.lowest_height}, or use a node that has them."
            )
        run = branches.headers(self._rpc, _run_of(first_height, min(ours.height, node.tip.height)))
        if branches.hashes_at(self._rpc, [ours.height]) != [ours.hash]:
            return None
        reading = Reading(ours, ours.height)
        with closing(blocks.scan(self._rpc, self._known, run, {})) as scanned:
            for block, sightings, _ in scanned:
                reading.blocks.append(block)
                reading.passed += sightings
                self._progress(block.height, ours.height)
                if len(reading.passed) >= RUN_PAYMENTS:
                    break
        return reading

    def _read_reorg(self, node: NodeState, fork: Fork, unsettled: Unsettled) -> Reading:
        """Read on to the tip and the mempool, however far, so that only the net change lands."""
        (base,) = branches.headers(self._rpc, range(fork.height, fork.height + 1))
        ours = self._known.blocks_down_from(fork.height, 1)
        if ours and ours[0].height == base.height and ours[0].hash != base.hash:
            raise Moved
        reading = Reading(base, fork.height, passed=self._payments_in(fork.stale))
        self._mempool.forget(self._mempool.sightings)  # Their parents may be unconfirmed again.
        while not reading.mempool_read:
            while reading.tip.height < node.tip.height:
                self._read_run(reading, node, unsettled)
            if reading.tip.hash != node.tip.hash:
                raise Moved
            with suppress(Moved):
                self._read_mempool(reading, node, unsettled, None)
            if not reading.mempool_read:
                if reading.doubt:
                    raise reading.doubt
                node = examine(self._rpc, node.network)
        return reading

    def _payments_in(self, stale: list[Header]) -> list[Sighting]:
        """A wallet's old income must be known as old before a reorg can bring it round again."""
        sightings = []
        with suppress(RpcError):  # The node may have only the headers.
            for scanned in blocks.scan(self._rpc, self._known, stale, {}):
                sightings += scanned.sightings
        return sightings

    def _read_run(self, reading: Reading, node: NodeState, unsettled: Unsettled) -> None:
        heights = _run_of(reading.tip.height + 1, node.tip.height)
        if not heights:
            return
        run = branches.headers(self._rpc, heights, parent=reading.tip.hash)
        most = len(reading.sightings) + RUN_PAYMENTS
        head_start, self._head_start = self._head_start, None
        scanned = blocks.scan(self._rpc, self._known, run, unsettled.claims, head_start)
        with closing(scanned):
            for block, sightings, rivals in scanned:
                reading.tip = block
                reading.blocks.append(block)
                reading.sightings += sightings
                reading.rivals = rivals | reading.rivals
                self._progress(block.height, node.tip.height)
                if len(reading.sightings) >= most:
                    break

    def _read_mempool(
        self, reading: Reading, node: NodeState, unsettled: Unsettled, most: int | None
    ) -> None:
        self._require_loaded(reading)
        if reading.doubt or not self._mempool.read(most):
            return
        mined = {sighting.transaction.txid for sighting in reading.sightings}
        explained = {*mined, *reading.rivals, *unsettled.replaced}
        rivals = self._mempool.rivals(unsettled.claims, skip=explained)
        # A payment that was mined meanwhile looks just like one that was dropped.
        if self._rpc.call("getbestblockhash") != reading.tip.hash:
            raise Moved
        # And so does every payment, if the node restarted.
        self._require_loaded(reading)
        if not reading.doubt:
            reading.sightings += self._mempool.sightings.values()
            reading.rivals |= rivals
            reading.mempool_read, reading.doubt = True, node.doubt

    def _require_loaded(self, reading: Reading) -> None:
        if not self._rpc.call("getmempoolinfo")["loaded"]:
            reading.doubt = Hold("mempool_loading")

    def _is_active_above(self, block_hash: str, height: int) -> bool:
        try:
            header = self._rpc.call("getblockheader", block_hash)
        except RpcError:
            return False
        return bool(header["confirmations"] > 0 and header["height"] >= height)


def _run_of(first_height: int, last_height: int) -> range:
    return range(first_height, last_height + 1)[:RUN_BLOCKS]
