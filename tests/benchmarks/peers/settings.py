from console.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.peers.urls"
