"""Made-up events in the providers' own formats, signed as they sign them. For the demo and tests.

    card = StripePayment(4_999, order_id="A-1042")
    for event in (card.declined(), card.succeeded()):
        request = signed(event, secret)  # POST its body and headers to its path.

Each event of a payment happens a second after the one made before it, unless `at` says when.
"""

import secrets
import time
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

import orjson

from payments import money
from payments.models import Rail
from payments.providers import btcpay, stripe

Event = dict[str, Any]


class Request(NamedTuple):
    path: str
    body: bytes
    headers: dict[str, str]


def signed(event: Event, secret: str) -> Request:
    rail = Rail.BTCPAY if "deliveryId" in event else Rail.STRIPE
    return signed_body(rail, orjson.dumps(event, option=orjson.OPT_INDENT_2), secret)


def signed_body(rail: str, body: bytes, secret: str) -> Request:
    if rail == Rail.STRIPE:
        now = int(time.time())
        header = {"Stripe-Signature": f"t={now},v1={stripe.signature(body, now, secret)}"}
    else:
        header = {"BTCPay-Sig": btcpay.signature(body, secret)}
    return Request(f"/webhooks/{rail}", body, {"Content-Type": "application/json", **header})


def _clock() -> Iterator[int]:
    return count(int(time.time()) - 60)


def _id(prefix: str = "") -> str:
    return prefix + secrets.token_hex(12)


class StripePayment:
    rail = Rail.STRIPE

    def __init__(self, amount: int = 5_000, currency: str = "USD", order_id: str | None = None):
        self.id, self.amount, self.currency, self.order_id = _id("pi_"), amount, currency, order_id
        self._charge_id, self._clock = _id("ch_"), _clock()

    def step(self, name: str, status: str, *, at: int | None = None, **fields: Any) -> Event:
        intent = {
            "id": self.id,
            "object": "payment_intent",
            "amount": self.amount,
            "amount_received": self.amount if status == "succeeded" else 0,
            "client_secret": f"{self.id}_secret_sample",
            "last_payment_error": None,
            "metadata": {"order_id": self.order_id} if self.order_id else {},
            "receipt_email": "buyer@example.com",
            "status": status,
        }
        return self._event(f"payment_intent.{name}", intent | fields, at)

    def created(self, *, at: int | None = None) -> Event:
        return self.step("created", "requires_payment_method", at=at)

    def processing(self, *, at: int | None = None) -> Event:
        return self.step("processing", "processing", at=at)

    def declined(self, code: str = "insufficient_funds", *, at: int | None = None) -> Event:
        error = {"type": "card_error", "code": "card_declined", "decline_code": code}
        status = "requires_payment_method"
        return self.step("payment_failed", status, at=at, last_payment_error=error)

    def succeeded(self, *, at: int | None = None) -> Event:
        return self.step("succeeded", "succeeded", at=at)

    def canceled(self, *, at: int | None = None) -> Event:
        return self.step("canceled", "canceled", at=at)

    def refund(self, amount: int, status: str = "succeeded", *, number: int = 1) -> Event:
        """Events with one `number` concern one refund."""
        refund = {"id": f"re_{self.id[3:]}{number}", "object": "refund", "amount": amount}
        name = "refund.failed" if status == "failed" else "refund.updated"
        return self._event(name, refund | self._links() | {"status": status})

    def charge_refunded(self, total: int) -> Event:
        charge = {"id": self._charge_id, "object": "charge", "payment_intent": self.id}
        return self._event("charge.refunded", charge | {"amount_refunded": total})

    def dispute(self, status: str = "needs_response") -> Event:
        dispute = {"id": f"du_{self.id[3:]}", "object": "dispute", "amount": self.amount}
        name = "closed" if status in ("lost", *stripe.DISPUTE_ENDED) else "created"
        fields = self._links() | {"reason": "fraudulent", "status": status}
        return self._event(f"charge.dispute.{name}", dispute | fields)

    def _links(self) -> Event:
        return {"charge": self._charge_id, "payment_intent": self.id}

    def _event(self, event_type: str, subject: Event, at: int | None = None) -> Event:
        return {
            "id": _id("evt_"),
            "object": "event",
            "type": event_type,
            "created": at or next(self._clock),
            "livemode": True,
            "data": {"object": {"currency": self.currency.lower(), **subject}},
        }


class BtcpayInvoice:
    rail, currency = Rail.BTCPAY, "BTC"

    def __init__(self, amount: int = 100_000, order_id: str | None = None):
        self.id, self.amount, self.order_id = _id(), amount, order_id
        self._clock = _clock()
        self._payments: dict[int, Event] = {}

    def event(self, event_type: str, *, at: int | None = None, **fields: Any) -> Event:
        delivery_id = _id()
        return {
            "deliveryId": delivery_id,
            "webhookId": "sample",
            "originalDeliveryId": delivery_id,
            "isRedelivery": False,
            "type": event_type,
            "timestamp": at or next(self._clock),
            "storeId": "sample",
            "invoiceId": self.id,
            "metadata": {"orderId": self.order_id, "buyerEmail": "buyer@example.com"},
            **fields,
        }

    def created(self) -> Event:
        return self.event("InvoiceCreated")

    def payment(
        self,
        sats: int | None = None,
        *,
        settled: bool = False,
        number: int = 1,
        method: str = "BTC-CHAIN",
        late: bool = False,
    ) -> Event:
        """Events with one `number` concern one payment."""
        first = {"id": f"{secrets.token_hex(32)}-0", "receivedDate": next(self._clock)}
        payment = self._payments.setdefault(number, first) | {
            "value": money.major(sats or self.amount, "BTC"),
            "fee": "0.0",
            "status": "Settled" if settled else "Processing",
        }
        name = btcpay.PAYMENT_SETTLED if settled else btcpay.PAYMENT_SEEN
        return self.event(name, afterExpiration=late, paymentMethodId=method, payment=payment)

    def processing(self, *, over_paid: bool = False) -> Event:
        return self.event("InvoiceProcessing", overPaid=over_paid)

    def settled(self, *, by_hand: bool = False, at: int | None = None) -> Event:
        return self.event(btcpay.SETTLED, at=at, manuallyMarked=by_hand, overPaid=False)

    def expired(self, *, partly_paid: bool = False) -> Event:
        return self.event("InvoiceExpired", partiallyPaid=partly_paid)

    def invalid(self, *, by_hand: bool = False, at: int | None = None) -> Event:
        return self.event(btcpay.INVALID, at=at, manuallyMarked=by_hand)


def redelivered(event: Event) -> Event:
    """As BTCPay Server sends an event again."""
    return event | {"deliveryId": _id(), "isRedelivery": True}
