"""The node and the wallet that the settings name."""

from functools import lru_cache
from pathlib import Path

from django.conf import settings

from ledger.descriptor import Descriptor
from ledger.node.rpc import Rpc

_parse = lru_cache(maxsize=1)(Descriptor.parse)


def rpc() -> Rpc:
    cookie = settings.BITCOIN_RPC_COOKIE
    return Rpc(settings.BITCOIN_RPC_URL, Path(cookie).expanduser() if cookie else None)


def descriptor() -> Descriptor:
    return _parse(settings.BITCOIN_DESCRIPTOR)


def check() -> None:
    """Refuse settings that could never work, without asking the node."""
    rpc()
    descriptor()
