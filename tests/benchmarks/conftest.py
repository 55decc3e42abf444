from tests.benchmarks.plans import fill

__all__ = ["fill"]
