"""What the shop, its buyers and its staff do in a story, each through Satdesk's real entrances."""

import time
from uuid import uuid4

import urllib3
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import Group, User
from django.utils import timezone

from console.access.roles import AUDITOR, OPERATOR, SUPPORT
from console.webhooks.samples import BtcpayInvoice, Event, StripePayment, signed
from ledger import config
from ledger.invoices import create_invoices
from ledger.operators import corrections, refunds
from ledger.payouts.sending import record_sent
from ledger.poll import Poller
from ledger.regtest.chain import Chain
from ledger.regtest.forge import Tx
from ledger.requests import InvoiceRequest
from payments.models import Actor, Correction, CorrectionKind, Invoice, Refund
from payments.providers.registration import register
from payments.refusals import Refused

SHOP = "demo shop"
LOGINS = {
    "operator": OPERATOR,
    "operator2": OPERATOR,
    "support": SUPPORT,
    "auditor": AUDITOR,
    "admin": None,  # A superuser.
}


def hire_staff(password: str) -> None:
    hashed = make_password(password)  # Once, since it is slow by design.
    for name, role in LOGINS.items():
        user = User.objects.create(
            username=name, password=hashed, is_staff=True, is_superuser=role is None
        )
        user.groups.set(Group.objects.filter(name=role))


class Stage:
    def __init__(self, chain: Chain, origin: str) -> None:
        self.chain = chain
        self.origin = origin
        self.operator = User.objects.get(username="operator")
        self.second_operator = User.objects.get(username="operator2")
        # A story cannot go on until its last step has been seen, so it does not wait for pollnode.
        self.poll = Poller(config.rpc(), config.descriptor()).catch_up

    def invoice(self, order_id: str, sats: int, **terms: object) -> Invoice:
        request = InvoiceRequest.read({"order_id": order_id, "amount": sats, **terms})
        [invoice_id] = create_invoices([request], actor=Actor.SYSTEM, actor_name=SHOP)
        return Invoice.objects.select_related("address").get(id=invoice_id)

    def pay(self, invoice: Invoice, sats: int | None = None) -> Tx:
        return self.chain.pay(str(invoice.address), sats or invoice.amount or 0)

    def let_expire(self, invoice: Invoice) -> None:
        # The node dates a payment in whole seconds, rounding down.
        seconds_left = ((invoice.expires_at or timezone.now()) - timezone.now()).total_seconds()
        time.sleep(max(0, seconds_left + 1))
        self.poll()

    def correct(self, kind: CorrectionKind, reason: str, **values: object) -> Correction:
        draft = Correction(kind=kind, reason=reason, request_key=uuid4(), **values)
        return corrections.propose(self.operator, draft)

    def refund(self, invoice: Invoice, sats: int, destination: str, reason: str) -> None:
        draft = Refund(
            invoice=invoice,
            amount=sats,
            destination=destination,
            reason=reason,
            request_key=uuid4(),
        )
        refund = refunds.request(self.operator, draft)
        record_sent(self.operator, refund.pk, self.chain.pay(destination, sats).txid, config.rpc())

    def hear_from_provider(self, payment: StripePayment | BtcpayInvoice, *events: Event) -> None:
        register(
            rail=payment.rail,
            provider_id=payment.id,
            amount=payment.amount,
            currency=payment.currency,
            order_id=payment.order_id,
            actor_name=SHOP,
        )
        secret = getattr(settings, f"{payment.rail.name}_WEBHOOK_SECRET")
        for event in events:
            path, body, headers = signed(event, secret)
            url = self.origin + path
            reply = urllib3.request("POST", url, body=body, headers=headers, timeout=60)
            if reply.status != 200:
                raise Refused(f"{path} answered {reply.status}. See the log above for why.")
