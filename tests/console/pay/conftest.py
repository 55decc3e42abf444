from tests.desk import desk  # noqa: F401
from tests.payments.providers.conftest import counter  # noqa: F401
