import pytest

from tests.console.reader import Reader


@pytest.fixture
def read(staff):
    return Reader(staff.client("Support"))
