from tests.benchmarks.plans import fill
from tests.browser import page
from tests.desk import desk
from tests.payments.providers.conftest import counter

__all__ = ["counter", "desk", "fill", "page"]
