from tests.payments.providers.conftest import counter  # noqa: F401
