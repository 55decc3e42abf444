import re

import pytest
from django.contrib.auth.models import Group, User
from django.contrib.contenttypes.models import ContentType
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve

from console.webhooks.samples import StripePayment, signed
from ledger.models import Observation
from payments.models import ProviderEvent, Transition
from tests.console.access.expectations import ANYONE, EXPECTATIONS
from tests.console.access.logins import LOGIN, Visitor
from tests.desk import outpoint_of

FOREIGN_ASSET = re.compile(r"""<(?:script|link|img|iframe)\b[^>]*(?:src|href)=["'](?:\w+:)?//""")


def every_url(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern).removeprefix("^")
        if isinstance(pattern, URLResolver):
            yield from every_url(pattern.url_patterns, route)
        else:
            yield pattern.name or route, route


@pytest.fixture
def rows(shop, desk, client, settings):
    settings.STRIPE_WEBHOOK_SECRET = settings.BTCPAY_WEBHOOK_SECRET = "for tests only"
    path, body, headers = signed(StripePayment().succeeded(), "for tests only")
    client.post(path, body, content_type="application/json", headers=headers)
    invoice = shop.invoice()
    tx = shop.pay(invoice, 150_000)
    shop.mine(2)
    group = Group.objects.create(name="Night shift")
    yield {
        "invoice": invoice.id,
        "outpoint": outpoint_of(tx),
        "output": shop.output(tx).pk,
        "case": desk.case(invoice.id, "overpaid").pk,
        "refund": desk.refund(invoice, 10_000).pk,
        "correction": desk.correct("review", shop.invoice(5_000_000)).pk,
        "observation": Observation.objects.earliest("pk").pk,
        "transition": Transition.objects.earliest("pk").pk,
        "provider_event": ProviderEvent.objects.get().pk,
        "user": desk.first.pk,
        "user_type": ContentType.objects.get_for_model(User).pk,
        "group": group.pk,
    }
    group.delete()


def client_of(visitor, staff):
    if visitor == "stranger":
        return Client()
    if visitor == "password only":
        halfway = Visitor(staff.user("superuser").username)
        halfway.give_password()
        assert halfway.key_on_offer()
        return halfway.client
    return staff.client(visitor)


def gets_through(client, method, path):
    response = getattr(client, method)(path, follow=True)
    assert response.status_code < 500
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert not re.search(r"unsafe|\*|http", policy)
    assert not FOREIGN_ASSET.search(response.getvalue().decode())
    sent_to_login = any(url.startswith(LOGIN) for url, _ in response.redirect_chain)
    return response.status_code == 200 and not sent_to_login


def test_every_url_has_an_expectation():
    assert dict(every_url(get_resolver().url_patterns)).keys() == EXPECTATIONS.keys()


def test_each_visitor_gets_through_exactly_where_expected(rows, staff):
    routes = list(every_url(get_resolver().url_patterns))
    clients = {visitor: client_of(visitor, staff) for visitor in ANYONE}
    surprises = []
    for name in sorted(EXPECTATIONS, key=lambda name: name == "logout"):  # That one last.
        path = EXPECTATIONS[name].path.format(**rows)
        assert (name, resolve(path.partition("?")[0]).route) in routes
        for method in ("get", "post"):
            admitted = {
                who for who, client in clients.items() if gets_through(client, method, path)
            }
            if admitted != getattr(EXPECTATIONS[name], method):
                surprises.append(f"{method} {name}: {sorted(admitted)}")
    assert not surprises, "\n".join(surprises)
