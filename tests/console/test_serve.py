import os
import re
import signal
import socket
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest
import urllib3
from axes.models import AccessAttempt

from console.listener import listen
from ledger.descriptor import Descriptor
from ledger.regtest.miner import mine_mempool
from ledger.regtest.node import RegtestNode
from ledger.regtest.wallets import DESCRIPTOR
from payments.refusals import Refused
from tests.console.processes import children_of, environment_of, eventually, is_alive, refusal

WORKERS = ("gunicorn", "pollnode", "sendoutbox")


@pytest.fixture(scope="module")
def node_url(tmp_path_factory):
    with RegtestNode(tmp_path_factory.mktemp("node")) as node:
        mine_mempool(node.rpc)  # Or it would be in its initial download.
        yield node.url


@pytest.fixture
def satdesk(satdesk, node_url):
    satdesk.env |= {"BITCOIN_RPC_URL": node_url, "BITCOIN_DESCRIPTOR": DESCRIPTOR}
    return satdesk


def serve(satdesk, host="127.0.0.1"):
    process = satdesk.start("serve", "--bind", f"{host}:0")
    announcement = re.fullmatch(r"The console is at (\S+)\n", process.stdout.readline())
    assert announcement, process.stderr.read()
    return process, announcement[1]


def worker(process, name):
    return next((pid for pid, line in children_of(process.pid).items() if name in line), None)


def status_of(url, **headers):
    return urllib3.request("GET", url, headers=headers, timeout=60).status


def test_serve_shows_the_console_and_stops_leaving_nothing(satdesk):
    process, url = serve(satdesk)
    with ExitStack() as idle:
        for _ in range(6):  # As many as a browser opens ahead of need.
            idle.enter_context(socket.create_connection(("127.0.0.1", urlsplit(url).port)))
        assert status_of(url) == 200
    gunicorn = worker(process, "gunicorn")
    family = [*(worker(process, name) for name in WORKERS), *children_of(gunicorn)]
    assert all(map(is_alive, family))
    process.terminate()
    _, stderr = process.communicate()
    assert process.returncode == 0
    assert "satdesk createsuperuser" in stderr
    assert "Traceback" not in stderr
    assert not any(map(is_alive, family))


def test_a_new_wallets_addresses_are_shown_once_and_no_advice_on_logins(satdesk, admin_user):
    process, _ = serve(satdesk)
    assert any("This wallet is new" in line for line in process.stderr)
    shown = [process.stderr.readline().strip() for _ in range(3)]
    assert shown == [address for address, _ in Descriptor(DESCRIPTOR).derive("regtest", 0, 3)]

    again, _ = serve(satdesk)
    again.terminate()
    assert not re.search("wallet|createsuperuser", again.communicate()[1])


def test_a_shop_of_providers_alone_needs_no_node(satdesk):
    satdesk.env = {"BTCPAY_WEBHOOK_SECRET": "for tests only"}
    process, _ = serve(satdesk)
    assert [name for name in WORKERS if worker(process, name)] == ["gunicorn", "sendoutbox"]


def test_behind_an_https_proxy(satdesk):
    satdesk.env["SATDESK_URL"] = "https://pay.example.com"
    process, url = serve(satdesk)
    assert url == "https://pay.example.com/admin/"
    told = next(line for line in process.stderr if "The proxy should" in line)
    direct = urllib3.connection_from_url("http://" + told.split()[-1].rstrip("."), retries=False)
    assert direct.request("GET", "/admin/").headers["Location"] == url
    assert direct.request("GET", "/healthz").status == 200

    proxy = {"Host": "pay.example.com", "X-Forwarded-Proto": "https"}
    page = direct.request("GET", "/admin/login/", headers=proxy)
    assert "max-age" in page.headers["Strict-Transport-Security"]
    token = re.search(r"csrftoken=(\w+);.*; Secure", page.headers["Set-Cookie"])[1]
    browser = {"Cookie": f"csrftoken={token}", "Origin": "https://pay.example.com"}
    form = {"csrfmiddlewaretoken": token, "username": "nobody", "password": "wrong"}
    headers = proxy | browser | {"X-Forwarded-For": "192.0.2.7"}
    assert direct.request("POST", "/admin/login/", fields=form, headers=headers).status == 200
    assert AccessAttempt.objects.get().ip_address == "192.0.2.7"


def test_the_bound_host_is_allowed_and_no_stranger(satdesk):
    process, url = serve(satdesk, host="127.0.0.2")
    assert status_of(url) == 200
    assert status_of(url, Host="stranger.test") == 400
    process.terminate()
    assert "Invalid HTTP_HOST header: 'stranger.test'" in process.communicate()[1]


def test_killed_workers_come_back(satdesk):
    process, url = serve(satdesk)
    killed = {name: worker(process, name) for name in WORKERS}
    for pid in killed.values():
        os.kill(pid, signal.SIGKILL)
    assert eventually(lambda: all(worker(process, n) not in (None, killed[n]) for n in WORKERS))
    assert status_of(url) == 200


def test_workers_are_not_given_the_owners_login(satdesk, cluster):
    (satdesk.cwd / ".env").write_text(
        f"DATABASE_URL={cluster.app_url}\nDATABASE_OWNER_URL={cluster.owner_url}\n"
    )
    process, _ = serve(satdesk)
    for name in WORKERS:
        environment = environment_of(worker(process, name))
        assert "satdesk_owner" not in environment
        assert "DATABASE_OWNER_URL=" in environment.split()  # Set, so `.env` cannot supply it.


def test_a_bad_descriptor_is_refused_before_anything_starts(satdesk):
    result = satdesk("serve", "--bind", "127.0.0.1:0", env={"BITCOIN_DESCRIPTOR": "wpkh(typo)"})
    assert "descriptor" in refusal(result).lower()


def test_a_busy_address_is_refused(satdesk):
    with closing(listen("127.0.0.1:0")) as rival:
        result = satdesk("serve", "--bind", f"127.0.0.1:{rival.port}")
    assert "already in use" in refusal(result)


@pytest.mark.parametrize("bind", ["", "8000", ":8000", "localhost", "127.0.0.1:65536", "::1:8000"])
def test_a_malformed_address_is_refused(bind):
    with pytest.raises(Refused, match="Give --bind HOST:PORT"):
        listen(bind)
