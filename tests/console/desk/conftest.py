from tests.browser import page  # noqa: F401
from tests.desk import desk  # noqa: F401
