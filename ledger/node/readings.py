"""What the follower must be told, and what it reports."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from ledger.node.holds import Hold
from ledger.node.raw import Scripts, Transaction


class Moved(Exception):
    """The chain, the mempool or the checkpoint changed during a poll. Read again."""


class Header(NamedTuple):
    hash: str
    height: int
    chainwork: int
    time: int


class Sighting(NamedTuple):
    """A transaction that pays us, and where the node has it."""

    transaction: Transaction
    vouts: tuple[int, ...]  # Its outputs that are ours.
    block: Header | None
    time: int  # The block's, or that of its entry to the mempool.
    ancestors: Sequence[Transaction] = ()  # Those that are unconfirmed.

    @staticmethod
    def paid_by(transaction: Transaction, scripts: Set[bytes]) -> tuple[int, ...]:
        outputs = enumerate(transaction.outputs)
        return tuple(vout for vout, (sats, script) in outputs if sats and script in scripts)

    def scripts(self) -> Iterator[bytes]:
        return (self.transaction.outputs[vout].script for vout in self.vouts)


class Rival(NamedTuple):
    """A transaction that spent a coin which one of ours needs."""

    txid: str
    height: int | None


class Claim(NamedTuple):
    """Our transaction `txid` stands only if `spender`, itself or an ancestor, spends some coin."""

    txid: str
    spender: str


class Unsettled(NamedTuple):
    """The payments that a rival could still displace."""

    claims: Mapping[str, Sequence[Claim]]  # By the coin's outpoint.
    replaced: Set[str]  # Txids that already have a rival. Only a mined one can overrule it.


class Known(Protocol):
    """What has been recorded so far."""

    def scripts(self) -> Scripts:
        """Every script that is watched now. Scripts are only ever added."""

    def scripts_after(self, count: int) -> Set[bytes]:
        """Those that came after the first `count`."""

    def widen(self, paid: Iterable[bytes]) -> bool:
        """Watch the addresses that follow these paid scripts. Says whether any were added."""

    def blocks_down_from(self, height: int, count: int) -> Sequence[Header]: ...

    def unsettled(self, fork_height: int) -> Unsettled:
        """With every block above `fork_height` taken as undone."""


@dataclass(slots=True)
class Reading:
    """What the node showed between one checkpoint and the next."""

    tip: Header
    fork_height: int  # The last block in common. Below the checkpoint, this is a reorg.
    blocks: list[Header] = field(default_factory=list)
    sightings: list[Sighting] = field(default_factory=list)
    rivals: dict[str, Rival] = field(default_factory=dict)  # By the txid that each displaces.
    # Payments in blocks that the checkpoint had already passed, where they may have been missed.
    passed: list[Sighting] = field(default_factory=list)
    # The whole mempool was read at this tip, so an unconfirmed payment that it lacks is gone.
    mempool_read: bool = False
    # Why the node may be missing payments. What it does show is still recorded.
    doubt: Hold | None = None

    @property
    def complete(self) -> bool:
        return self.mempool_read and self.doubt is None
