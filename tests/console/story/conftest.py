import pytest

from tests.browser import page
from tests.console.reader import Reader
from tests.desk import desk
from tests.payments.providers.conftest import counter

__all__ = ["counter", "desk", "page"]


@pytest.fixture
def read(staff):
    return Reader(staff.client("Support"))
