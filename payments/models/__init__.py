from payments.models.api_key import ApiKey
from payments.models.case import Case, CaseAction, CaseActionKind, CaseKind
from payments.models.correction import Approval, Correction, CorrectionKind
from payments.models.delivery import Attempt, Delivery, DeliveryState, Endpoint
from payments.models.idempotency import IdempotencyKey
from payments.models.invoice import Invoice, Rail, Status
from payments.models.outbox import OutboxEvent
from payments.models.provider_event import ProviderEvent
from payments.models.refund import Refund, RefundStatus, RefundStep
from payments.models.statement import LineKind, StatementLine
from payments.models.transition import Actor, CauseKind, Transition

__all__ = [
    "Actor",
    "ApiKey",
    "Approval",
    "Attempt",
    "Case",
    "CaseAction",
    "CaseActionKind",
    "CaseKind",
    "CauseKind",
    "Correction",
    "CorrectionKind",
    "Delivery",
    "DeliveryState",
    "Endpoint",
    "IdempotencyKey",
    "Invoice",
    "LineKind",
    "OutboxEvent",
    "ProviderEvent",
    "Rail",
    "Refund",
    "RefundStatus",
    "RefundStep",
    "StatementLine",
    "Status",
    "Transition",
]
