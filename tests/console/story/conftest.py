import pytest

from tests.console.reader import Reader
from tests.desk import desk
from tests.payments.providers.conftest import counter

__all__ = ["counter", "desk"]


@pytest.fixture
def read(staff):
    return Reader(staff.client("Support"))
