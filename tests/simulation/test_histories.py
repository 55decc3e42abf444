"""A few seeded histories. `scripts/soak` plays as many as asked."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from payments.rules import Account
from tests.simulation.history import Violation, play
from tests.simulation.mirror import mirrored_node
from tests.simulation.node import SimulatedNode


def test_histories_agree_with_the_model(sql):
    counts = sum((play(seed, SimulatedNode(), sql.superuser) for seed in (1, 2, 3)), Counter())
    for happening in ("bump", "reorg", "correct", "crashes", "interruptions", "ended paid"):
        assert counts[happening] > 0


def test_a_history_on_a_real_node_agrees_with_its_wallet(sql, tmp_path):
    with mirrored_node(tmp_path / "node") as node:
        counts = play(1, node, sql.superuser, steps=150)
    assert counts["reorg"] > 0
    assert node.outputs_judged > 0


def test_a_failure_names_its_seed_and_the_seed_repeats_it(sql, monkeypatch):
    totals = Account.totals
    monkeypatch.setattr(Account, "totals", lambda self: totals(self)._replace(unconfirmed=0))
    failures = []
    for _ in range(2):
        with pytest.raises(Violation, match=r"^Seed 1, step \d+.*wrong totals") as failure:
            play(1, SimulatedNode(), sql.superuser)
        failures.append((str(failure.value).split(":")[0], str(failure.value).splitlines()[-1]))
    assert failures[0] == failures[1]


def test_the_model_shares_no_code_with_the_product():
    script = "import sys, tests.simulation.checks; print(*sys.modules)"
    root = Path(__file__).parents[2]
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).split()
    assert "tests.simulation.model" in modules
    assert not {"console", "ledger", "payments"} & set(modules)
