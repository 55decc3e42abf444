"""What every benchmark is given: a database, the real commands, and a way to report."""

import os
import random
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

import psycopg
from django.conf import settings
from django.core.management import call_command
from django.db import connections

from console.database.cluster import Cluster
from console.database.server import DATABASE
from ledger.regtest.chain import Chain, descriptor
from ledger.regtest.node import RegtestNode
from tests.conftest import Satdesk


class Bench:
    def __init__(self, cleanup, size, seed, runs):
        self.cleanup, self.size, self.seed, self.runs = cleanup, size, seed, runs
        self.dice = random.Random(seed)
        self.folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        settings.SATDESK_HOME.mkdir(mode=0o700)
        cleanup.callback(shutil.rmtree, settings.SATDESK_HOME)
        self.cluster = cleanup.enter_context(Cluster(settings.SATDESK_HOME))
        cleanup.callback(self.cluster.stop)
        cleanup.callback(connections.close_all)
        call_command("migrate", verbosity=0)
        self.satdesk = Satdesk(self.folder, cleanup)

    def scaled(self, count):
        return max(1, round(count * self.size))

    def chain(self, *flags):
        """A funded node, which the commands and this process are then set up for."""
        node = self.cleanup.enter_context(RegtestNode(self.folder / "node", *flags))
        wallet = {"BITCOIN_RPC_URL": node.url, "BITCOIN_DESCRIPTOR": descriptor(self.seed)}
        self.satdesk.env |= wallet
        for name, value in wallet.items():
            setattr(settings, name, value)
        return Chain(node)

    def superuser(self, **options):
        return psycopg.connect(self.cluster.superuser_url, autocommit=True, **options)

    def command(self, *arguments, input=""):
        """Seconds from the start of the process to its end."""
        started = time.perf_counter()
        process = self.satdesk.start(*arguments, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
        _, errors = process.communicate(input)
        assert process.returncode == 0, errors
        return time.perf_counter() - started

    @contextmanager
    def rewinding(self):
        """Gives a function that puts the database back as it is now."""
        self.copy_database(DATABASE, "earlier")
        yield lambda: self.copy_database("earlier", DATABASE)

    def copy_database(self, source, target):
        connections.close_all()
        with self.superuser(dbname="template1") as sql:
            sql.execute(f"DROP DATABASE IF EXISTS {target} WITH (FORCE)")
            sql.execute(f"CREATE DATABASE {target} TEMPLATE {source} STRATEGY FILE_COPY")
        os.sync()


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def p95(samples):
    return quantiles(samples, n=20, method="inclusive")[-1]


def spread(samples, unit=""):
    """The median, and the range."""
    middle, low, high = (
        f"{float(f'{value:.3g}'):,g}" for value in (median(samples), min(samples), max(samples))
    )
    return f"{middle}{unit}" + (f" ({low} to {high})" if len(samples) > 1 else "")


def compare(work, ours, peer, theirs, *, target=None, unit=" s"):
    """Times, taken in pairs. The ratio is how many times as fast we are."""
    ratios = [their / our for our, their in zip(ours, theirs, strict=True)]
    verdict = _verdict(f"{target:.3g}x", median(ratios) >= target) if target else ""
    print(
        f"  {work}: {spread(ours, unit)}; {peer}: {spread(theirs, unit)}; "
        f"{spread(ratios, 'x')}{verdict}",
        flush=True,
    )


def measure(work, samples, unit, *, under=None):
    verdict = _verdict(f"under {under:g}{unit}", median(samples) < under) if under else ""
    print(f"  {work}: {spread(samples, unit)}{verdict}", flush=True)


def _verdict(target, met):
    return f"; target {target}: {'met' if met else 'MISSED'}"
