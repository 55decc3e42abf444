import pytest
from django.utils import translation

from tests.desk import desk
from tests.payments.providers.conftest import counter

__all__ = ["counter", "desk"]


@pytest.fixture(autouse=True)
def _back_to_english():
    """A request leaves its language active in the thread that served it."""
    yield
    translation.deactivate()
