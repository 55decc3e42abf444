"""The wheel, installed away from the checkout, is a whole Satdesk."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import orjson
import pytest
import urllib3
from django.utils import translation

from console.database.cluster import TEMPORARY_FOLDER
from ledger.regtest.chain import DESCRIPTOR
from tests.conftest import MANAGE_PY
from tests.console.processes import eventually, processes_naming


@pytest.fixture
def folder():
    folder = Path(tempfile.mkdtemp(dir=TEMPORARY_FOLDER))
    folder.chmod(0o711)  # Under root, the database's own account has to pass through.
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def program(folder):
    """pip builds the wheel on the way. The dependencies are those of the tests."""
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    install = [sys.executable, "-m", "pip", "install", *offline, "--target", folder / "site"]
    subprocess.run([*install, MANAGE_PY.parent], check=True)
    return folder / "site" / "bin" / "satdesk"


def test_with_a_node_and_a_descriptor_it_takes_a_payment(program, folder, chain):
    env = {
        "PATH": os.defpath,
        "PYTHONPATH": folder / "site",
        "SATDESK_HOME": folder / "home",
        "BITCOIN_RPC_URL": chain.node.url,
        "BITCOIN_DESCRIPTOR": DESCRIPTOR,
    }
    options = {"cwd": folder, "env": env, "text": True}

    def satdesk(*arguments):
        return subprocess.check_output([program, *arguments], **options)

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    with subprocess.Popen([program, "serve", "--bind=127.0.0.1:0"], **options, **pipes) as serve:
        try:
            origin = re.search(r"http://[^/]+", serve.stdout.readline())[0]
            invoice = orjson.loads(satdesk("createinvoice", "--amount=30000"))
            chain.pay(invoice["address"], 30_000)
            chain.mine(2)
            eventually(lambda: '"status":"paid"' in satdesk("showinvoice", invoice["id"])[:200])

            page = get(f"{origin}/pay/{invoice['id']}") + get(f"{origin}/admin/login/")
            with translation.override("ru"):
                assert translation.gettext("Thank you. You can close this page.") in page
            assets = set(re.findall(r'"(/static/[^"]+)"', page))
            assert "/static/satdesk/console.css" in assets
            assert all(get(origin + path) for path in assets)
        finally:
            os.killpg(serve.pid, signal.SIGINT)  # As Ctrl-C does.
        _, said = serve.communicate(timeout=60)
    assert serve.returncode == 0
    assert "satdesk createsuperuser" in said
    assert "Traceback" not in said
    assert processes_naming(str(folder / "home")) == []


def get(url):
    response = urllib3.request("GET", url, headers={"Accept-Language": "ru"}, timeout=60)
    assert response.status == 200
    return response.data.decode()
