"""Decides whether a node may be believed at all."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ledger.node.holds import Hold
from ledger.node.readings import Header
from ledger.node.rpc import Rpc

OLDEST_VERSION = 25_00_00
MOST_PING_SECONDS = 30

GENESIS = {
    "main": "000000000019d6689c085ae165831e934ff763ae46a2a6c172b3f1b60a8ce26f",
    "test": "000000000933ea01ad0ee984209779baaec3ced90fa3f408719526f8d77f4943",
    "testnet4": "00000000da84f2bafbbc53dee25a72ae507ff4914b867c565be350b0da8bf043",
    "signet": "00000008819873e925422c1ff0f99f7cc9bbb232af63a077a480a3633bee1ef6",
    "regtest": "0f9188f13cb7b2c71f2a335e3a4fc328bf5beb436012afca590b1a11466e2206",
}

# Bitcoin Knots left Bitcoin's chain at this height, and still reports its name and its genesis.
SPLIT_HEIGHT = 961_632
BITCOIN_AT_SPLIT = "00000000000000000000d1e01392faa65ceeaed307f0a3159144b84146ff24ba"


class NodeState(NamedTuple):
    network: str
    tip: Header
    lowest_height: int  # Of the blocks that it has not pruned.
    doubt: Hold | None  # Why it may be missing payments.


def examine(rpc: Rpc, network: str | None) -> NodeState:
    """Hold unless the node is ready and on `network`. It can be swapped between any two polls."""
    chain, software = rpc.call("getblockchaininfo"), rpc.call("getnetworkinfo")
    if software["version"] < OLDEST_VERSION:
        raise Hold("too_old", version=software["version"] // 10_000)
    if chain["chain"] not in GENESIS or network not in (None, chain["chain"]):
        raise Hold("other_network", theirs=str(chain["chain"])[:20], ours=network or "Bitcoin")
    network = chain["chain"]
    if "blake2b" in (rules := rpc.call("getdeploymentinfo")) or "blake2b" in rules["deployments"]:
        raise Hold("other_coin")
    if chain["initialblockdownload"] or (network == "main" and chain["blocks"] < SPLIT_HEIGHT):
        raise Hold("initial_download", height=chain["blocks"])
    if rpc.call("getblockhash", 0) != GENESIS[network]:
        raise Hold("other_coin")
    if network == "main" and rpc.call("getblockhash", SPLIT_HEIGHT) != BITCOIN_AT_SPLIT:
        raise Hold("other_coin")

    tip = Header(
        chain["bestblockhash"], chain["blocks"], int(chain["chainwork"], 16), chain["time"]
    )
    doubt = _doubt(rpc, chain, software["localrelay"])
    return NodeState(network, tip, chain.get("pruneheight", 0), doubt)


def _doubt(rpc: Rpc, chain: Mapping[str, Any], relays: bool) -> Hold | None:
    known_height = chain["headers"]
    if chain["chain"] != "regtest":
        # A node that has just connected, or whose line has died, counts peers and looks up to date.
        if not any(
            peer["synced_headers"] >= 0 and peer.get("pingwait", 0) < MOST_PING_SECONDS
            for peer in rpc.call("getpeerinfo")
        ):
            return Hold("no_peers")
        # Their headers may have come since `chain` was read.
        known_height = rpc.call("getblockchaininfo")["headers"]
    if not relays:
        return Hold("blocks_only")
    if known_height > chain["blocks"]:
        return Hold("fetching_blocks", height=chain["blocks"], known=known_height)
    return None
