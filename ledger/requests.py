"""What may be asked of a new invoice. Commands, forms and the API all check it here."""

import math
from decimal import Decimal
from fractions import Fraction
from typing import Literal, Self

from pydantic import Field, model_validator

from ledger import terms
from payments.inputs import (
    Currency,
    Description,
    Input,
    Metadata,
    OrderId,
    PositiveDecimal,
    parse,
)
from payments.providers.provider import MOST_AMOUNT


class InvoiceRequest(Input):
    """A Bitcoin invoice. Give either `amount`, or `price`, `price_currency` and `rate`."""

    rail: Literal["bitcoin"] = "bitcoin"
    amount: int | None = Field(
        None, ge=terms.DUST_SATS, le=terms.MOST_SATS, description="In satoshis."
    )
    price: PositiveDecimal | None = Field(None, description="In whole units of its currency.")
    price_currency: Currency | None = None
    rate: PositiveDecimal | None = Field(None, description="The price of 1 BTC in that currency.")
    order_id: OrderId = None
    expires_in: int = Field(
        terms.DEFAULT_SECONDS, ge=1, le=terms.MOST_SECONDS, description="In seconds."
    )
    confirmations: int | None = Field(
        None, ge=0, le=terms.MOST_CONFIRMATIONS, description="By default 2, or 6 from 0.1 BTC."
    )
    tolerance: int = Field(0, ge=0, description="How many satoshis too little is still enough.")
    description: Description = None
    metadata: Metadata = None

    @model_validator(mode="after")
    def _is_priced_once(self) -> Self:
        pricing = (self.price, self.price_currency, self.rate)
        if self.amount and any(pricing):
            raise ValueError("Give either amount, or price, price_currency and rate, but not both")
        if not (self.amount or any(pricing)):
            raise ValueError("amount is missing. Give it in satoshis")
        if not (self.amount or all(pricing)):
            raise ValueError("price, price_currency and rate go together. Give all three")
        amount_sats = self.amount_sats
        if not terms.DUST_SATS <= amount_sats <= terms.MOST_SATS:
            raise ValueError(
                f"At that rate the price is {amount_sats:,} sat, which is not from "
                f"{terms.DUST_SATS} sat to 21 million BTC. Check that rate is the price of 1 BTC"
            )
        if self.tolerance >= amount_sats:
            raise ValueError("tolerance must be less than the amount")
        return self

    @property
    def amount_sats(self) -> int:
        """A price is rounded up, so that the shop is never short."""
        if self.price and self.rate:
            bitcoins = Fraction(Decimal(self.price)) / Fraction(Decimal(self.rate))
            return math.ceil(bitcoins * terms.SATS_PER_BTC)
        return self.amount or 0

    @property
    def required_confirmations(self) -> int:
        if self.confirmations is None:
            return terms.default_confirmations(self.amount_sats)
        return self.confirmations


class Registration(Input):
    """Says that a provider's invoice is the shop's own. Only then does the shop hear of it."""

    rail: Literal["stripe", "btcpay"]
    provider_id: str = Field(
        description="Stripe's id for the payment intent, or BTCPay Server's for the invoice."
    )
    amount: int = Field(ge=1, le=MOST_AMOUNT, description="In the currency's minor unit.")
    currency: Currency
    order_id: OrderId = None
    description: Description = None
    metadata: Metadata = None


AnyRequest = InvoiceRequest | Registration


def read_request(text: bytes) -> AnyRequest:
    """The body of an API request, or a line of a batch."""
    body = parse(text)
    if body.get("rail", "bitcoin") == "bitcoin":
        return InvoiceRequest.read(body)
    return Registration.read(body)
