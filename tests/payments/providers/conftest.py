import pytest

from tests.payments.providers.counter import Counter


@pytest.fixture
def counter(db, settings):
    """Whatever the test does, the statement and a fresh verdict must agree with each invoice."""
    counter = Counter(settings)
    yield counter
    counter.audit()
