"""What awaits an operator, and for how long."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Count, Min, Q
from django.utils import timezone

from payments.models import Case, CaseKind, Correction, Refund, RefundStatus


class Backlog(NamedTuple):
    kind: CaseKind
    total: int
    over_a_day: int
    over_a_week: int
    oldest: datetime


def awaiting_approval() -> int:
    requested = Refund.objects.filter(status=RefundStatus.REQUESTED)
    return Correction.objects.waiting().count() + requested.count()


def refunds_to_send() -> int:
    return Refund.objects.filter(status=RefundStatus.APPROVED).count()


def backlogs() -> list[Backlog]:
    """The kind that has waited longest comes first."""
    now = timezone.now()
    rows = (
        Case.objects.filter(closed_at=None)
        .values_list("kind")
        .annotate(
            total=Count("id"),
            over_a_day=Count("id", filter=Q(opened_at__lt=now - timedelta(days=1))),
            over_a_week=Count("id", filter=Q(opened_at__lt=now - timedelta(weeks=1))),
            oldest=Min("opened_at"),
        )
        .order_by("oldest", "kind")
    )
    return [Backlog(CaseKind(kind), *figures) for kind, *figures in rows]
