"""Plays seeded histories until the steps or the minutes run out. Fails on any violation."""

import argparse
import math
import signal
import sys
from pathlib import Path

import pytest

parser = argparse.ArgumentParser("scripts/soak", description=__doc__)
parser.add_argument("--steps", type=int, default=200_000, help="a history is never cut short")
parser.add_argument("--minutes", type=float, default=math.inf)
parser.add_argument("--seed", type=int, default=1, help="of the first history")
parser.add_argument("--real-node", action="store_true", help="ask a real bitcoind and its wallet")
arguments = parser.parse_args()


class Options:
    @pytest.fixture
    def options(self):
        return arguments


signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the database is stopped too.
soak = str(Path(__file__).with_name("soak.py"))
sys.exit(pytest.main([soak, "--quiet", "--capture=no", "--tb=line"], plugins=[Options()]))
