"""Follows docs/integration.md against a real server, sender and node."""

import http.client
import os
import re
import socket
import subprocess
import sys
from contextlib import closing

import orjson
import pytest

from payments.models import ApiKey, Delivery, Invoice
from payments.outbox.queue import redeliver
from tests.conftest import MANAGE_PY
from tests.console.processes import eventually
from tests.payments.outbox.receivers import states

DOCS = MANAGE_PY.parent / "docs"


def block(start, page="integration.md"):
    [code] = re.findall(
        rf"```\w+\n({re.escape(start)}.*?)```", (DOCS / page).read_text(), re.DOTALL
    )
    return code


@pytest.fixture
def url(command):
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


def test_the_page_takes_a_shop_from_nothing_to_paid(shop, documented_receiver, url, tmp_path):
    script = (
        f'unset DJANGO_SETTINGS_MODULE; satdesk() {{ "{sys.executable}" "{MANAGE_PY}" "$@"; }}\n'
        + block("export SATDESK_API").replace("http://127.0.0.1:8000", url)
        + f"{block('curl')}echo\n" * 2
    )
    env = os.environ | {"NO_PROXY": "127.0.0.1"}
    answers = subprocess.check_output(["bash", "-ec", script], cwd=tmp_path, env=env)
    first, again = map(orjson.loads, answers.splitlines())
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
        chunks, key = iter([block('{"rail"', "providers.md").encode()]), ApiKey.issue("other")
        client.request("POST", "/api/v1/invoices", chunks, {"Authorization": f"Bearer {key}"})
        assert client.getresponse().status == 201
