"""The shop claims a provider's payment as its own, before or after the first event."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from django.db import transaction
from django.utils import timezone

from payments import money
from payments.models import Actor, CaseKind, CauseKind, Invoice, Rail
from payments.partitions import keep_partitions_ahead
from payments.providers import invoices, reasons
from payments.providers.provider import MOST_AMOUNT
from payments.providers.verdicts import PROVIDERS, verdicts_for
from payments.refusals import Refused
from payments.settle import settle
from payments.verdicts import Cause, Settlement

Terms = dict[str, Any]


class Contradiction(Refused):
    """The payment is known with other terms, and terms never change."""


class Registration(NamedTuple):
    invoice: Invoice
    is_new: bool  # False for a repeat.


def register(
    *,
    rail: str,
    provider_id: str,
    amount: int,
    currency: str,
    order_id: str | None = None,
    description: str | None = None,
    metadata: Mapping[str, Any] | None = None,
    actor_name: str,
) -> Registration:
    """From now on the shop gets the invoice's events, beginning with its current state.

    `amount` is in minor units. The caller has checked the order id, description and metadata.
    A contradiction may open a case, so catch it inside any transaction of your own.
    """
    provider_id = _checked_id(rail, provider_id)
    binding = {**_price(rail, amount, currency.strip().upper()), "order_id": order_id}
    terms = {**binding, "description": description, "metadata": metadata}
    cause = Cause(Actor.SYSTEM, actor_name, CauseKind.REQUEST, None, timezone.now())
    keep_partitions_ahead()
    with transaction.atomic():
        [invoice] = invoices.lock_or_draft(rail, [provider_id])
        clash = _clash(invoice, binding)
        if not clash:
            return _claim(invoice, terms, cause)
        if not invoice.registered and clash in ("amount", "currency"):
            _open_conflict(invoice, binding, cause)
    raise Contradiction(
        f"{provider_id} is already known as {invoice.id}, with another {clash}. "
        "Check the payment's id, or make a new payment at the provider."
    )


def _checked_id(rail: str, provider_id: str) -> str:
    if rail not in PROVIDERS:
        raise Refused(f"rail is {rail[:40]!r}. Give {' or '.join(PROVIDERS)}.")
    provider_id = provider_id.strip()
    if not re.fullmatch("[!-~]{1,255}", provider_id):
        raise Refused("provider_id is not an id. Give 1 to 255 ASCII characters, without spaces.")
    if "_secret_" in provider_id:
        raise Refused("provider_id is a client secret. Give the payment intent's id instead.")
    return provider_id


def _price(rail: str, amount: int, currency: str) -> Terms:
    if not 0 < amount <= MOST_AMOUNT:
        raise Refused(f"amount is out of range. Give 1 to {MOST_AMOUNT:,}, in minor units.")
    if not re.fullmatch("[A-Z]{3}", currency):
        raise Refused(f"currency is {currency[:40]!r}. Give a code of three letters, such as USD.")
    if rail == Rail.BTCPAY and currency != "BTC":
        # BTCPay Server sets the rate and reports only bitcoin, so the amount stays unknown.
        price = money.major(amount, currency)
        return {"amount": None, "currency": "BTC", "price": price, "price_currency": currency}
    return {"amount": amount, "currency": currency, "price": None}


def _clash(invoice: Invoice, binding: Terms) -> str | None:
    """The first term that the invoice has otherwise."""
    for name, asked in binding.items():
        known = getattr(invoice, name)
        if known is not None and known != asked and (asked or name != "order_id"):
            return name
    return None


def _claim(invoice: Invoice, terms: Terms, cause: Cause) -> Registration:
    is_new = not invoice.registered
    learned = invoices.learn(invoice, terms)
    if invoice._state.adding:
        invoice.registered = True
        settle([invoices.creation(invoice, cause)])
    elif is_new or learned:
        news = {"registered": True} if is_new else {}
        [verdict] = verdicts_for([invoice])
        invoices.update([Settlement(invoice, verdict, cause, {}, {**learned, **news})])
    return Registration(invoice, is_new)


def _open_conflict(invoice: Invoice, binding: Terms, cause: Cause) -> None:
    """The provider has already taken another amount. The shop is never told that this paid."""
    [verdict] = verdicts_for([invoice])
    conflict = reasons.CONTRADICTED(
        asked_money=f"{binding['amount']} {binding['currency']}",
        taken_money=f"{invoice.amount} {invoice.currency}",
    )
    cases = {**verdict.cases, CaseKind.DATA_CONFLICT: conflict}
    invoices.update([Settlement(invoice, verdict._replace(cases=cases), cause, {})])
