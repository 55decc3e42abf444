from tests.benchmarks.plans import fill
from tests.desk import desk
from tests.payments.providers.conftest import counter

__all__ = ["counter", "desk", "fill"]
