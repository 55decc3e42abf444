from tests.benchmarks.plans import fill
from tests.payments.providers.conftest import counter

__all__ = ["counter", "fill"]
