"""Keeps a copy of what matters in the node's mempool, fetching each transaction once."""

from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from itertools import filterfalse
from typing import NamedTuple

from ledger.node.raw import Transaction, read_transaction
from ledger.node.readings import Claim, Known, Moved, Rival, Sighting
from ledger.node.rpc import Rpc, RpcError

COINS_A_CALL = 1_000


class _Entry(NamedTuple):
    time: int
    parents: Sequence[str]


class Mempool:
    def __init__(self, rpc: Rpc, known: Known) -> None:
        self._rpc = rpc
        self._known = known
        self._txids: set[str] = set()
        self._scripts_by_txid: dict[str, tuple[bytes, ...]] = {}  # All that have been examined.
        self._script_count = 0
        self.sightings: dict[str, Sighting] = {}

    def read(self, most: int | None) -> bool:
        """Examine up to `most` new transactions. Says whether the whole mempool is now known."""
        self._txids = set(self._rpc.call("getrawmempool"))
        while True:
            # Read after the txids, so that it has every address that was issued before them.
            scripts = self._current_scripts()
            new = list(self._txids.difference(self._scripts_by_txid))
            if len(self._txids) - len(new) < len(self._scripts_by_txid):  # Some have left.
                self.forget(filterfalse(self._txids.__contains__, self._scripts_by_txid))
            found = self._examine(new[:most], scripts)
            widened = self._known.widen(script for each in found for script in each.scripts())
            if most is not None and len(new) > most:
                return False
            if not widened:
                return True

    def forget(self, txids: Iterable[str]) -> None:
        for txid in list(txids):
            del self._scripts_by_txid[txid]
            self.sightings.pop(txid, None)

    def rivals(self, claims: Mapping[str, Sequence[Claim]], skip: Set[str]) -> dict[str, Rival]:
        """Name the rivals of those of our transactions that the mempool lacks."""
        absent = {
            outpoint: wanted
            for outpoint, all_claims in claims.items()
            if (
                wanted := [
                    c for c in all_claims if c.txid not in skip and c.txid not in self._txids
                ]
            )
        }
        rivals = {}
        for outpoint, spender in spenders(self._rpc, list(absent)).items():
            if spender not in self._txids:
                # It is newer than our copy. It may pay us, and must land with what it replaces.
                raise Moved
            for claim in absent[outpoint]:
                if claim.spender != spender:
                    rivals[claim.txid] = Rival(spender, None)
        return rivals

    def _current_scripts(self) -> Set[bytes]:
        """The watched scripts. Transactions that pay a newly watched one are examined again."""
        scripts = self._known.scripts()
        if self._scripts_by_txid and len(scripts) > self._script_count:
            added = self._known.scripts_after(self._script_count)
            examined = self._scripts_by_txid.items()
            self.forget(txid for txid, paid in examined if not added.isdisjoint(paid))
        self._script_count = len(scripts)
        return scripts

    def _examine(self, txids: Sequence[str], scripts: Set[bytes]) -> list[Sighting]:
        transactions = _transactions(self._rpc, txids)
        ours = {
            txid: vouts
            for txid, transaction in transactions.items()
            if (vouts := Sighting.paid_by(transaction, scripts))
        }
        entries = _entries_with_ancestors(self._rpc, ours)
        family = transactions | _transactions(self._rpc, entries.keys() - transactions.keys())
        found = []
        for txid, vouts in ours.items():
            lineage = _lineage(txid, entries)
            if all(member in entries and member in family for member in lineage):
                ancestors = [family[member] for member in lineage[1:]]
                found.append(Sighting(family[txid], vouts, None, entries[txid].time, ancestors))
            else:
                del transactions[txid]
        # What left while we read was mined or replaced. It is examined if it ever returns.
        self._txids -= set(txids) - transactions.keys()
        self.sightings |= {sighting.transaction.txid: sighting for sighting in found}
        for txid, transaction in transactions.items():
            self._scripts_by_txid[txid] = tuple(output.script for output in transaction.outputs)
        return found


def spenders(rpc: Rpc, outpoints: Sequence[str]) -> dict[str, str]:
    """The mempool's transaction that spends each of these coins, where there is one."""
    found = {}
    for start in range(0, len(outpoints), COINS_A_CALL):
        coins = (outpoint.split(":") for outpoint in outpoints[start : start + COINS_A_CALL])
        question = [{"txid": txid, "vout": int(vout)} for txid, vout in coins]
        for coin in rpc.call("gettxspendingprevout", question):
            if "spendingtxid" in coin:
                found[f"{coin['txid']}:{coin['vout']}"] = coin["spendingtxid"]
    return found


def unconfirmed_family(rpc: Rpc, txid: str) -> list[Transaction]:
    """A transaction of the mempool and then its ancestors there, or nothing if it is gone."""
    entries = _entries_with_ancestors(rpc, [txid])
    lineage, family = _lineage(txid, entries), _transactions(rpc, entries)
    return [family[member] for member in lineage if member in family] if txid in family else []


def _transactions(rpc: Rpc, txids: Collection[str]) -> dict[str, Transaction]:
    answers = rpc.batch("getrawtransaction", ([txid] for txid in txids))
    read = (read_transaction(bytes.fromhex(raw)) for raw in answers if _is_there(raw))
    return {transaction.txid: transaction for transaction in read}


def _entries_with_ancestors(rpc: Rpc, txids: Collection[str]) -> dict[str, _Entry]:
    """Ancestors are saved at first sight: once one is replaced, the node cannot name it."""
    entries: dict[str, _Entry] = {}
    asked: set[str] = set()
    while txids:
        asked.update(txids)
        answers = rpc.batch("getmempoolentry", ([txid] for txid in txids))
        generation = {
            txid: _Entry(answer["time"], answer["depends"])
            for txid, answer in zip(txids, answers, strict=True)
            if _is_there(answer)
        }
        entries |= generation
        txids = {parent for entry in generation.values() for parent in entry.parents} - asked
    return entries


def _is_there(answer: object) -> bool:
    """Only "not found" means gone. Any other error must not pass for an absence."""
    if isinstance(answer, RpcError) and not answer.not_found:
        raise answer
    return not isinstance(answer, RpcError)


def _lineage(txid: str, entries: Mapping[str, _Entry]) -> list[str]:
    """The transaction, then its unconfirmed ancestors."""
    lineage = [txid]
    for member in lineage:
        if member in entries:
            lineage += [parent for parent in entries[member].parents if parent not in lineage]
    return lineage
