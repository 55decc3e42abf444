import pytest
from django.utils import translation


@pytest.fixture(autouse=True)
def _back_to_english():
    """A request leaves its language active in the thread that served it."""
    yield
    translation.deactivate()
