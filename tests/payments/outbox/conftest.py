from tests.payments.outbox.receivers import new_receiver, receiver, sell  # noqa: F401
