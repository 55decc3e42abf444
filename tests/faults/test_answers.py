"""Each part of each answer that one reading needs is spoiled in turn."""

from contextlib import suppress
from functools import cache

from ledger.known import StoredLedger
from ledger.models import Checkpoint
from ledger.node.follower import Follower
from ledger.node.holds import Hold
from ledger.node.readings import Moved
from ledger.node.rpc import Rpc
from tests.faults.effort import ROUNDS

MISSING = object()
NONSENSE = [None, "", MISSING, -2, 1.5, 10**18, "zz", {}, [None]][: 2 * ROUNDS]


class Replay(Rpc):
    """Asks the real node each question once. `spoiled` replaces some of its answers."""

    def __init__(self, url):
        super().__init__(url)
        self.answers, self.spoiled = {}, {}

    def _post(self, method, request):
        if request not in self.answers:
            self.answers[request] = super()._post(method, request)
        return self.spoiled.get(request, self.answers[request])


def spoilings(value, path=()):
    """Copies of some JSON that each differ in one place."""
    parts = dict(enumerate(value)) if isinstance(value, list) else value
    for key, part in parts.items() if isinstance(parts, dict) else ():
        here = (*path, key)
        changes = [(here, each) for each in NONSENSE if "result" in here]
        for where, changed in [*changes, *spoilings(part, here)]:
            copy = value.copy()
            copy[key] = changed
            if changed is MISSING:
                if isinstance(copy, list) or key == "spendingtxid":  # A well-formed lie.
                    continue
                del copy[key]
            yield where, copy


def test_nonsense_in_any_field_is_a_hold_or_changes_nothing(shop):
    mined, bumped, canceled = (shop.invoice() for _ in range(3))
    shop.pay(mined)
    shop.mine()
    first, second = shop.pay(bumped), shop.pay(canceled)
    shop.chain.reorg(1)
    shop.chain.bump(first)
    shop.chain.cancel(second)

    rpc, known, start = Replay(shop.node.url), StoredLedger(), Checkpoint.objects.get()
    rpc.raw_block = cache(shop.chain.rpc.raw_block)
    for name in ("scripts", "unsettled", "blocks_down_from"):
        setattr(known, name, cache(getattr(known, name)))

    def read():
        return Follower(rpc, known, lambda *_: None).read_since(start.network, start.header)

    truth, believed, count = read(), set(), 0
    assert (len(truth.rivals), truth.fork_height, truth.complete) == (2, start.height - 1, True)
    for request, answer in list(rpc.answers.items()):
        for where, rpc.spoiled[request] in spoilings(answer):
            count += 1
            with suppress(Hold, Moved):
                if (reading := read()) != truth and not reading.doubt:
                    believed.add((request[:70], where))
        del rpc.spoiled[request]
    assert believed == set()
    print(f"{count} spoiled answers.")
    shop.poll()
