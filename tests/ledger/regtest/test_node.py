import os

import pytest

from ledger.node.holds import Hold
from ledger.node.rpc import Rpc
from ledger.regtest.chain import Chain
from ledger.regtest.node import RegtestNode, find_bitcoind
from payments.refusals import Refused


def test_password_and_cookie_both_log_in_before_and_after_a_restart(tmp_path):
    with RegtestNode(tmp_path) as node:
        tip = Chain(node).tip
        clients = [Rpc(node.url), Rpc(node.cookie_url, node.cookie)]
        assert [rpc.call("getbestblockhash") for rpc in clients] == [tip, tip]
        node.restart()
        assert [rpc.call("getbestblockhash") for rpc in clients] == [tip, tip]


def test_extra_flags_last_for_one_start(tmp_path):
    with RegtestNode(tmp_path, "-maxmempool=50") as node:
        node.restart("-maxmempool=5")
        assert node.rpc.call("getmempoolinfo")["maxmempool"] == 5_000_000
        node.restart()
        assert node.rpc.call("getmempoolinfo")["maxmempool"] == 50_000_000


def test_the_node_is_out_of_reach_of_ctrl_c_and_stops_after_an_exception(tmp_path):
    with pytest.raises(KeyboardInterrupt), RegtestNode(tmp_path) as node:  # noqa: PT012
        pid = int((tmp_path / "regtest" / "bitcoind.pid").read_text())
        assert os.getsid(pid) != os.getsid(0)
        raise KeyboardInterrupt
    assert not node.cookie.exists()
    with pytest.raises(Hold):
        node.rpc.call("getblockcount")


def test_a_node_that_cannot_start_says_why(tmp_path):
    with pytest.raises(Refused, match="-nosuchflag"):
        RegtestNode(tmp_path, "-nosuchflag").start()


def test_bitcoind_is_sought_in_the_setting_then_on_path_then_in_the_cache(tmp_path, monkeypatch):
    monkeypatch.delenv("BITCOIND", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with pytest.raises(Refused, match="scripts/get-bitcoind"):
        find_bitcoind()

    for folder in ("satdesk", "bin"):
        program = tmp_path / folder / "bitcoind"
        program.parent.mkdir()
        program.touch(0o755)
        assert find_bitcoind() == str(program)

    monkeypatch.setenv("BITCOIND", str(tmp_path / "satdesk" / "bitcoind"))
    assert find_bitcoind() == str(tmp_path / "satdesk" / "bitcoind")
    monkeypatch.setenv("BITCOIND", str(tmp_path / "typo"))
    with pytest.raises(Refused, match="not a program"):
        find_bitcoind()
