"""Finds a transaction by its id, on a node that has no index of them."""

from ledger.node import branches
from ledger.node.mempool import unconfirmed_family
from ledger.node.raw import Transaction, read_transaction
from ledger.node.rpc import Rpc, RpcError

BLOCKS_A_CALL = 25


def find(rpc: Rpc, txid: str, lowest_height: int) -> tuple[list[Transaction], int | None]:
    """The transaction with its unconfirmed ancestors, or nothing; and its block's height.

    It asks the mempool first, as a transaction moves from there to a block and not the other way.
    """
    if family := unconfirmed_family(rpc, txid):
        return family, None
    newest_first = range(rpc.call("getblockcount"), lowest_height - 1, -1)
    for start in range(0, len(newest_first), BLOCKS_A_CALL):
        page = newest_first[start : start + BLOCKS_A_CALL]
        questions = ([txid, 0, block_hash] for block_hash in branches.hashes_at(rpc, page))
        for height, answer in zip(page, rpc.batch("getrawtransaction", questions), strict=True):
            if not isinstance(answer, RpcError):
                return [read_transaction(bytes.fromhex(answer))], height
    return [], None
