from tests.desk import desk  # noqa: F401
from tests.faults.servers import new_database, new_server  # noqa: F401
from tests.payments.outbox.receivers import new_receiver, receiver  # noqa: F401
