from tests.desk import desk  # noqa: F401
