"""Prometheus gauges. Each is read from the database, so any web worker gives the same answer."""

import math
from collections.abc import Iterator, Mapping
from datetime import datetime

from django.db.models import Count, Min
from django.utils import timezone
from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.registry import Collector

from console.workers import takes_bitcoin
from ledger import lead, restores
from ledger.health import Health
from payments.models import Case, CaseKind, Delivery, DeliveryState


class Metrics(Collector):
    def collect(self) -> Iterator[Gauge]:
        if takes_bitcoin():
            yield from _poller()
        yield from _cases()
        yield from _outbox()


def _poller() -> Iterator[Gauge]:
    health = Health.now()
    lag = math.inf if health.lag is None else health.lag.total_seconds()
    yield Gauge("satdesk_poller_lag_seconds", "Time since the last complete poll began.", lag)
    holds = {health.hold.reason: 1} if health.hold else {}
    yield _labelled("satdesk_poller_hold", "Present while the poller holds.", "reason", holds)
    yield Gauge("satdesk_pollers", "Pollers that lead or stand by.", lead.count_pollers())
    waiting = restores.unreconciled().count()
    yield Gauge("satdesk_unreconciled_restores", "Refunds are stopped while above 0.", waiting)
    if checkpoint := health.checkpoint:
        yield Gauge("satdesk_checkpoint_height", "The last block read.", checkpoint.height)
        yield Gauge("satdesk_block_age_seconds", "Age of that block.", _age(checkpoint.mined_at))


def _cases() -> Iterator[Gauge]:
    kinds = Case.objects.filter(closed_at=None).values("kind")
    rows = kinds.annotate(count=Count("*"), oldest=Min("opened_at")).order_by()
    counts = dict.fromkeys(CaseKind.values, 0) | {row["kind"]: row["count"] for row in rows}
    oldest = min((row["oldest"] for row in rows), default=None)
    yield _labelled("satdesk_open_cases", "Cases that wait for an operator.", "kind", counts)
    yield Gauge("satdesk_case_age_seconds", "Age of the oldest open case.", _age(oldest))


def _outbox() -> Iterator[Gauge]:
    waiting = Delivery.objects.filter(state=DeliveryState.WAITING).aggregate(
        count=Count("*"), oldest=Min("queued_at")
    )
    dead = Delivery.objects.filter(state=DeliveryState.DEAD, endpoint__disabled_at=None).count()
    yield Gauge("satdesk_outbox_waiting", "Deliveries that wait.", waiting["count"])
    yield Gauge("satdesk_outbox_age_seconds", "The longest such wait.", _age(waiting["oldest"]))
    yield Gauge("satdesk_outbox_dead", "Deliveries that were given up on.", dead)


def _labelled(name: str, meaning: str, label: str, values: Mapping[str, int]) -> Gauge:
    gauge = Gauge(name, meaning, labels=[label])
    for text, value in values.items():
        gauge.add_metric([text], value)
    return gauge


def _age(moment: datetime | None) -> float:
    return max(0, (timezone.now() - moment).total_seconds()) if moment else 0
