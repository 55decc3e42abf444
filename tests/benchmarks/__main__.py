"""Runs each benchmark beside its peer, on a throwaway cluster with every guard and fsync on."""

import argparse
import os
import pkgutil
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

import django

PREFIX = "bench_"
NAMES = [
    module.name.removeprefix(PREFIX)
    for module in pkgutil.iter_modules([str(Path(__file__).parent)])
    if module.name.startswith(PREFIX)
]


def main():
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"Of {', '.join(NAMES)}.")
    parser.add_argument("--size", type=float, default=1, help="As a fraction. Default: 1.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", type=int, default=3, help="Of each timing. Default: 3.")
    options = parser.parse_args()
    if unknown := set(options.names) - set(NAMES):
        parser.error(f"there is no benchmark {min(unknown)!r}")

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.benchmarks.bench import Bench

    for name in options.names or NAMES:
        print(f"\n{name}, at size {options.size:g} with seed {options.seed}", flush=True)
        with ExitStack() as cleanup:
            bench = Bench(cleanup, options.size, options.seed, options.runs)
            import_module(f"tests.benchmarks.{PREFIX}{name}").run(bench)


main()
