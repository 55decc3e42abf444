"""`serve` with the peers' views added, and a client that takes little of the machine from it."""

import re
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from tests.conftest import MANAGE_PY
from tests.console.processes import children_of

SECRET = "whsec_for_benchmarks"


class Server:
    def __init__(self, process):
        self.process = process
        self.address = re.search(r"http://(.+?)/", process.stdout.readline())[1]

    def connect(self):
        return closing(HTTPConnection(self.address))

    def workers(self):
        children = children_of(self.process.pid)
        (gunicorn,) = (pid for pid, command in children.items() if "gunicorn" in command)
        return list(children_of(gunicorn))


@contextmanager
def serving(bench):
    """It runs a poller only if the benchmark has already asked for a chain."""
    env = {
        "DJANGO_SETTINGS_MODULE": "tests.benchmarks.peers.settings",
        "PYTHONPATH": MANAGE_PY.parent,
        "STRIPE_WEBHOOK_SECRET": SECRET,
    }
    process = bench.satdesk.start("serve", "--bind=127.0.0.1:0", env=env, stderr=None)
    yield Server(process)
    process.terminate()
    process.wait()


def peak_megabytes(pid):
    """The most memory that a process has had so far, or 0 once it has ended."""
    peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(peak[1]) / 1024 if peak else 0
