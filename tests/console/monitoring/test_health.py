import math
import re
from pathlib import Path

import pytest
from django.db import connection
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from payments.models import ApiKey, Delivery
from payments.outbox.endpoints import add_endpoint

ALERTS = Path(__file__).parents[3] / "deploy" / "alerts.yml"


@pytest.fixture
def key(db):
    return ApiKey.issue("prometheus", read_only=True)


@pytest.fixture
def scrape(client, key):
    def scrape():
        text = client.get("/metrics", headers={"Authorization": f"Bearer {key}"}).text
        return {
            ":".join([sample.name.removeprefix("satdesk_"), *sample.labels.values()]): sample.value
            for family in text_string_to_metric_families(text)
            for sample in family.samples
        }

    return scrape


def health(client, query=""):
    response = client.get(f"/healthz{query}")
    return response.status_code, *response.json().values()


def test_a_stale_poller_fails_only_the_strict_check(shop, client):
    shop.poll()
    assert health(client, "?strict") == (200, "ok", "ok")
    shop.wait(minutes=2)
    assert health(client) == (200, "ok", "stale")
    assert health(client, "?strict") == (503, "ok", "stale")


def test_a_shop_of_providers_alone_has_no_poller_to_be_stale(client, settings, scrape):
    settings.STRIPE_WEBHOOK_SECRET = "whsec_test"
    assert health(client, "?strict") == (200, "ok", "unused")
    assert "poller_lag_seconds" not in scrape()


def test_health_fails_while_the_database_refuses_us(client, sql):
    connection.close()
    sql.superuser.execute("ALTER ROLE satdesk_app NOLOGIN")
    try:
        assert health(client) == (503, "down", "unknown")
    finally:
        sql.superuser.execute("ALTER ROLE satdesk_app LOGIN")
    assert health(client)[0] == 200


def test_metrics_need_a_live_key(client, key):
    def status(header):
        return client.get("/metrics", headers={"Authorization": header}).status_code

    assert [status(header) for header in ("", key, f"Basic {key}", f"Bearer {key}0")] == [401] * 4
    assert status(f"bearer  {key} ") == 200
    ApiKey.objects.update(revoked_at=timezone.now(), revoked_by="test")
    assert status(f"Bearer {key}") == 401


def test_a_poller_that_never_ran_lags_without_end(scrape):
    assert scrape()["poller_lag_seconds"] == math.inf


def test_metrics_tell_of_lag_hold_cases_and_outbox(unaudited_shop, scrape):
    shop = unaudited_shop
    add_endpoint("http://127.0.0.1:9/nothing-is-sent")
    shop.pay(shop.invoice(100_000), 150_000)
    shop.mine(2)
    height = shop.chain.height
    Delivery.objects.filter(event__type="invoice.created").update(state="dead")
    shop.wait(minutes=10)
    shop.node.kill()
    shop.hold()

    metrics = scrape()
    assert metrics["poller_hold:unreachable"] == 1
    assert metrics["checkpoint_height"] == height
    assert (metrics["open_cases:overpaid"], metrics["open_cases:late"]) == (1, 0)
    assert (metrics["outbox_waiting"], metrics["outbox_dead"]) == (3, 1)
    for name in ("poller_lag", "block_age", "case_age", "outbox_age"):
        assert 590 < metrics[f"{name}_seconds"] < 900
    alerted = set(re.findall(r"satdesk_(\w+)", ALERTS.read_text()))
    assert alerted < {name.partition(":")[0] for name in metrics}
