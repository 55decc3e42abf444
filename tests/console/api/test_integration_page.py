"""Follows docs/integration.md against a real server, sender and node."""

import http.client
import os
import re
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import orjson
import pytest

from payments.models import Delivery, Invoice
from payments.outbox.queue import redeliver
from tests.console.processes import eventually
from tests.payments.outbox.receivers import states

PAGE = (Path(__file__).parents[3] / "docs" / "integration.md").read_text()


def block(start):
    [code] = re.findall(rf"```\w+\n({re.escape(start)}.*?)```", PAGE, re.DOTALL)
    return code


@pytest.fixture
def url(command):
    command.start("sendoutbox")
    serving = command.start("serve", "--bind", "127.0.0.1:0")
    return re.search(r"http://[^/]+", serving.stdout.readline())[0]


@pytest.fixture
def documented_receiver(command, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    secret = command("addwebhook", f"http://127.0.0.1:{port}/").stdout.strip()
    with subprocess.Popen(
        [sys.executable, "-c", block("import os")],
        cwd=tmp_path,
        env=os.environ | {"SATDESK_SECRET": secret, "PORT": str(port)},
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        yield process
        process.terminate()


def test_the_page_takes_a_shop_from_nothing_to_paid(api, shop, documented_receiver, url):
    env = os.environ | {"SATDESK_URL": url, "SATDESK_KEY": api.key, "NO_PROXY": "127.0.0.1"}
    first, again = (
        orjson.loads(subprocess.check_output(block("curl"), shell=True, env=env)) for _ in range(2)
    )
    invoice = Invoice.objects.get()
    assert first["id"] == again["id"] == invoice.id

    shop.chain.pay(first["address"], first["amount"])
    eventually(lambda: shop.status(invoice) == "processing")
    shop.chain.mine(2)
    eventually(lambda: states() == ["delivered"] * 3)
    assert redeliver(Delivery.objects.all()) == 3
    eventually(lambda: states() == ["delivered"] * 3)
    documented_receiver.terminate()
    assert documented_receiver.stdout.read().splitlines() == [
        f"Order A-1042 is {status}" for status in ("pending", "processing", "paid")
    ]

    # Some clients send a body in chunks, without its length.
    with closing(http.client.HTTPConnection(url.removeprefix("http://"))) as client:
        chunks = iter([block('{"rail"').encode()])
        client.request("POST", "/api/v1/invoices", chunks, {"Authorization": f"Bearer {api.key}"})
        assert client.getresponse().status == 201
