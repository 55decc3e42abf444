"""An invoice as its buyer sees it. Reasons, cases and notes are for staff, and stay out."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from console import bip21
from ledger.health import Health
from ledger.policy import deadline_of
from ledger.snapshots import Snapshot
from ledger.terms import DUST_SATS
from payments import money
from payments.decisions import Decisions
from payments.models import Invoice, Status


class Headline(NamedTuple):
    tone: str  # One of: open, busy, good, closed, bad.
    title: str
    advice: str


class Offer(NamedTuple):
    address: str
    sats: str
    coins: str
    uri: str
    qr: SafeString
    is_rounded_up: bool


class Payment(NamedTuple):
    sats: str
    confirmations: int
    required: int
    is_confirmed: bool


@dataclass(frozen=True)
class Bill:
    invoice: Invoice
    outputs: Sequence[Snapshot]
    decisions: Decisions
    order_is_paid: bool  # By another invoice.
    health: Health
    now: datetime

    @property
    def deadline(self) -> datetime:
        return deadline_of(self.invoice, self.decisions)

    @property
    def seconds_left(self) -> int:
        return int((self.deadline - self.now).total_seconds())

    @property
    def total(self) -> str:
        return _sats(self.invoice.amount or 0)

    @property
    def test_network(self) -> str | None:
        checkpoint = self.health.checkpoint
        return checkpoint.network if checkpoint and checkpoint.network != "main" else None

    @property
    def is_behind(self) -> bool:
        """The news that the buyer waits for may have happened without our seeing it."""
        return self.health.stale and self.invoice.status not in (Status.PAID, Status.REFUNDED)

    @cached_property
    def offer(self) -> Offer | None:
        """The clock ends it, although only a poll can expire the invoice."""
        invoice = self.invoice
        is_open = invoice.status == Status.PENDING and self.now < self.deadline
        if not is_open or not invoice.due or self.order_is_paid:
            return None
        address, sats = str(invoice.address), max(invoice.due, DUST_SATS)
        uri = bip21.uri(address, sats)
        return Offer(
            address, _sats(sats), bip21.coins(sats), uri, bip21.qr(uri), sats > invoice.due
        )

    @cached_property
    def payments(self) -> list[Payment]:
        height = self.health.checkpoint.height if self.health.checkpoint else 0
        return [
            Payment(
                _sats(o.amount_sats), o.confirmations_at(height), o.required_confirmations, o.mature
            )
            for o in self.outputs
            if o.live
        ]

    @cached_property
    def headline(self) -> Headline:
        match self.invoice.status:
            case Status.PAID:
                return self._paid()
            case Status.PROCESSING:
                return self._processing()
            case Status.REFUNDED:
                return Headline("closed", _("Refunded"), _("Your payment has been sent back."))
            case Status.REVERSED:
                advice = _("Do not pay again. If this does not change soon, contact the shop.")
                return Headline("bad", _("Your payment is no longer confirmed"), advice)
        return self._asking() if self.offer else self._closed()

    def _paid(self) -> Headline:
        advice = _("Thank you. You can close this page.")
        if self.invoice.surplus > DUST_SATS:
            advice = _("You sent %(surplus)s too much. Contact the shop to get it back.")
            advice %= {"surplus": _sats(self.invoice.surplus)}
        return Headline("good", pgettext("for the buyer", "Paid"), advice)

    def _processing(self) -> Headline:
        if self.invoice.unconfirmed:
            advice = _(
                "The network is confirming it. Each confirmation takes about ten minutes. "
                "You can close this page."
            )
        else:
            advice = _("The shop is checking it. There is nothing more for you to do.")
        return Headline("busy", _("Payment received"), advice)

    def _asking(self) -> Headline:
        if self.payments:
            received = _sats(self.invoice.confirmed + self.invoice.unconfirmed)
            advice = _("%(received)s of %(total)s has arrived. Send the rest to the same address.")
            advice %= {"received": received, "total": self.total}
            return Headline("open", _("Send the remainder"), advice)
        if self.outputs:
            advice = _("It was dropped or replaced. Check your wallet before you pay again.")
            return Headline("bad", _("Your payment has not gone through"), advice)
        advice = _("Scan the code with your wallet, or copy the address and the amount.")
        return Headline("open", _("Pay with Bitcoin"), advice)

    def _closed(self) -> Headline:
        tone, advice = "closed", _("Do not send anything. To pay, ask the shop for a new invoice.")
        if self.invoice.status == Status.CANCELED:
            title = _("This invoice was canceled")
        elif self.invoice.status == Status.EXPIRED:
            title = _("This invoice has expired")
        elif self.order_is_paid:
            title = _("This order is already paid")
        else:
            title = _("This invoice takes no more payments")
            advice = _(
                "If you paid in time, your payment will show here. Do not send anything now."
            )
            return Headline("busy", title, advice)
        if self.payments:
            tone = "bad"
            advice = _(
                "Your money arrived, but did not pay this invoice. Do not send more. "
                "Contact the shop, and give it the reference below."
            )
        elif self.order_is_paid:
            advice = _("The order was paid in another way. Do not send anything.")
        return Headline(tone, title, advice)


def _sats(amount: int) -> str:
    return money.shown(amount, "BTC")
