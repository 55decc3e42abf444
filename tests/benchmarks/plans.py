"""A filled database, and what PostgreSQL really reads in it to answer a request."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.benchmarks import dataset

INVOICES = 4_000
GROWING = (
    "addresses",
    "cases",
    "corrections",
    "deliveries",
    "delivery_attempts",
    "idempotency_keys",
    "invoices",
    "notes",
    "observation_events",
    "outbox_events",
    "payment_outputs",
    "payment_status_transitions",
    "payouts",
    "placements",
    "provider_events",
    "refunds",
    "statement_lines",
)


@pytest.fixture
def fill(sql):
    yield lambda count=INVOICES, **options: dataset.fill(sql.superuser, count, **options)
    dataset.drop_past_months(sql.superuser)


def cost_of(client, url, **query):
    """The request's queries, the most rows that one of them read, and the tables scanned."""
    return cost(plans_of(client, url, **query))


def cost(plans):
    scanned = {s["Relation Name"] for plan in plans for s in plan if s["Node Type"] == "Seq Scan"}
    return len(plans), max(sum(map(_rows_read, plan)) for plan in plans), scanned


def plans_of(client, url, **query):
    """For each query of the request, how it reads the tables that grow."""
    with CaptureQueriesContext(connection) as queries:
        response = client.get(url, query)
    assert response.status_code in (200, 302), (url, query)
    return plans_for([each["sql"] for each in queries if "SELECT" in each["sql"]])


def plans_for(reads):
    return [list(_scans(_explain(statement))) for statement in reads]


def _explain(statement):
    with connection.cursor() as cursor:
        # At this size a scan can be the cheapest way. Now it is taken only if no index will do,
        # and the count of rows shows an index that was walked from end to end instead.
        cursor.execute("SET enable_seqscan = off")
        cursor.execute(f"EXPLAIN (ANALYZE, TIMING OFF, FORMAT JSON) {statement}")
        [[explained]] = cursor.fetchone()
        cursor.execute("RESET enable_seqscan")
    return explained["Plan"]


def _scans(node):
    if node.get("Relation Name", "").startswith(GROWING):
        yield node
    for child in node.get("Plans", ()):
        yield from _scans(child)


def _rows_read(scan):
    return (scan["Actual Rows"] + scan.get("Rows Removed by Filter", 0)) * scan["Actual Loops"]
