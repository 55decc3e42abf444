"""Blocks that were scanned early count only if all that is watched now was looked for."""

from collections import Counter
from types import SimpleNamespace

import pytest

from ledger.known import StoredLedger
from ledger.models import Output
from ledger.node import blocks, branches, follower
from ledger.node.readings import Claim
from ledger.node.rpc import Rpc


@pytest.fixture(autouse=True)
def finished_in_time(monkeypatch):
    def thread(target, args, daemon):
        return SimpleNamespace(start=lambda: target(*args))

    monkeypatch.setattr(blocks, "Thread", thread)
    monkeypatch.setattr(follower, "RUN_BLOCKS", 2)


def test_each_block_is_fetched_once(shop, monkeypatch):
    invoices, fetched, raw_block = shop.invoices(5, confirmations=1), Counter(), Rpc.raw_block
    monkeypatch.setattr(Rpc, "raw_block", lambda rpc, h: fetched.update([h]) or raw_block(rpc, h))
    mined = [shop.chain.mine_only(shop.chain.pay(str(each.address), 100_000)) for each in invoices]
    shop.poll()
    assert fetched == Counter(mined)
    assert {shop.status(invoice) for invoice in invoices} == {"paid"}


def test_an_address_that_is_watched_only_since_then_is_found(shop):
    shop.poll()
    shop.chain.mine(2)
    txs = [shop.chain.pay(shop.address(index), 5_000) for index in (999, 1_500)]
    for tx in txs:
        shop.chain.mine_only(tx)
    shop.poll()
    assert [Output.objects.get(txid=tx.txid).state for tx in txs] == ["confirmed"] * 2


def test_a_coin_that_is_watched_only_since_then_is_found(shop):
    chain, known, coin = shop.chain, StoredLedger(), shop.chain.coin()
    rival = chain.spend([coin], [])
    early = blocks.HeadStart(chain.rpc, [chain.mine_only(rival)], known.scripts(), [], 10)
    run = branches.headers(chain.rpc, range(chain.height, chain.height + 1))
    claims = {f"{coin.txid}:{coin.vout}": [Claim("ours", "ours")]}
    (scanned,) = blocks.scan(chain.rpc, known, run, claims, early)
    assert scanned.rivals["ours"].txid == rival.txid
