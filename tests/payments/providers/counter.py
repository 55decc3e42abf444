"""A shop that takes payments through providers, whose events it delivers over HTTP."""

from uuid import uuid4

import orjson
import pytest
from django.db import transaction
from django.db.models import Sum
from django.test import Client
from django.utils import timezone

from console.webhooks.samples import signed
from payments.models import Actor, Approval, CauseKind, Correction, Invoice
from payments.providers.registration import register
from payments.providers.verdicts import verdicts_for
from payments.settle import lock, settle
from payments.verdicts import Cause, Settlement, Totals

SECRET = "whsec_for_tests"


class Counter:
    def __init__(self, settings):
        settings.STRIPE_WEBHOOK_SECRET = settings.BTCPAY_WEBHOOK_SECRET = SECRET
        self._client = Client()

    def post(self, request):
        path, body, headers = request
        return self._client.generic("POST", path, body, headers=headers)

    def deliver(self, *events):
        """Return what became of the last."""
        for event in events:
            response = self.post(signed(event, SECRET))
            assert response.status_code == 200, response.content
        return response.json()["outcome"]

    def register(self, payment, **terms):
        own = {"amount": payment.amount, "currency": payment.currency, "order_id": payment.order_id}
        terms = {"rail": payment.rail, "provider_id": payment.id, **own, **terms}
        return register(**terms, actor_name="shop")

    def registered(self, payment, **terms):
        self.register(payment, **terms)
        return payment

    def decide(self, payment, kind, **fields):
        """Put a correction in force."""
        correction = Correction.objects.create(
            kind=kind,
            invoice=self.invoice(payment),
            request_key=uuid4(),
            worth=0,
            needs_approval=False,
            **fields,
        )
        Approval.objects.create(correction=correction, approved=True)
        self.judge_again(payment)
        return correction

    def dismiss_cases(self, payment):
        self.invoice(payment).cases.filter(closed_at=None).update(
            closed_at=timezone.now(), muted=True
        )
        self.judge_again(payment)

    @transaction.atomic
    def judge_again(self, payment):
        [invoice] = lock([self.invoice(payment).id])
        cause = Cause(Actor.OPERATOR, "test", CauseKind.CORRECTION, None, timezone.now())
        settle([Settlement(invoice, verdicts_for([invoice])[0], cause, {})])

    def invoice(self, payment):
        return Invoice.objects.get(provider_id=payment.id)

    def status(self, payment):
        return self.invoice(payment).status

    def why(self, payment):
        return str(self.invoice(payment).why)

    def statuses(self, payment):
        return [each.to_status for each in self.invoice(payment).transitions.order_by("revision")]

    def totals(self, payment):
        totals = Totals.stored_in(self.invoice(payment))._asdict()
        return {name: total for name, total in totals.items() if total}

    def cases(self, payment):
        return sorted(case.kind for case in self.invoice(payment).cases.filter(closed_at=None))

    def events(self, payment):
        return [orjson.loads(event.body) for event in self.invoice(payment).events.order_by("id")]

    def told(self, payment):
        return [event["type"] for event in self.events(payment)]

    def lines(self, payment):
        lines = self.invoice(payment).statement_lines.order_by("id")
        return list(lines.values_list("kind", "amount"))

    def audit(self):
        invoices = list(
            Invoice.objects.exclude(rail="bitcoin").annotate(
                entered=Sum("statement_lines__amount", default=0)
            )
        )
        for invoice, verdict in zip(invoices, verdicts_for(invoices), strict=True):
            assert invoice.entered == invoice.confirmed - invoice.refunded
            assert Totals.stored_in(invoice) == verdict.totals
            assert invoice.status == verdict.status or invoice.reason == "held"


@pytest.fixture
def counter(db, settings):
    """Whatever the test does, the statement and a fresh verdict must agree with each invoice."""
    counter = Counter(settings)
    yield counter
    counter.audit()
