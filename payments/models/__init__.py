from payments.models.case import Case, CaseKind
from payments.models.correction import Correction, CorrectionKind
from payments.models.invoice import Invoice, Rail, Status
from payments.models.outbox import OutboxEvent
from payments.models.provider_event import ProviderEvent
from payments.models.refund import Refund, RefundStatus
from payments.models.transition import Actor, CauseKind, Transition

__all__ = [
    "Actor",
    "Case",
    "CaseKind",
    "CauseKind",
    "Correction",
    "CorrectionKind",
    "Invoice",
    "OutboxEvent",
    "ProviderEvent",
    "Rail",
    "Refund",
    "RefundStatus",
    "Status",
    "Transition",
]
