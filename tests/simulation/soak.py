"""The long run. `python -m tests.simulation` hands this file to pytest, for its database."""

import logging
import time
import traceback
from collections import Counter
from contextlib import nullcontext
from itertools import count

from tests.simulation.history import STEPS, Violation, play
from tests.simulation.mirror import mirrored_node
from tests.simulation.node import SimulatedNode


def test_soak(sql, options, tmp_path):
    logging.disable(logging.WARNING)
    # Only the product crashes here, and never PostgreSQL.
    sql.superuser.execute("ALTER SYSTEM SET synchronous_commit = off")
    sql.superuser.execute("SELECT pg_reload_conf()")
    counts, start, failed = Counter(), time.monotonic(), []
    for seed in count(options.seed):
        try:
            with mirrored_node(tmp_path / "node") if options.real_node else nullcontext() as real:
                counts += play(seed, real or SimulatedNode(), sql.superuser)
        except Violation as violation:
            traceback.print_exception(violation.__cause__, limit=-3)
            print(violation, flush=True)
            failed.append(seed)
        if seed % 10 == 0:
            sql.superuser.execute("VACUUM")  # Each history deletes the last one's rows.
        seconds = time.monotonic() - start
        print(f"Seed {seed}: {counts['steps']:,} steps in {seconds:.0f} s.", flush=True)
        played = counts["steps"] + len(failed) * STEPS
        if played >= options.steps or seconds >= options.minutes * 60:
            break
    print(*(f"{number:>9,} {name}" for name, number in counts.most_common()), sep="\n")
    node = " --real-node" if options.real_node else ""
    assert not failed, f"Repeat one with scripts/soak{node} --seed {failed[0]} --steps 1"
