"""What may be asked of a new Bitcoin invoice. Commands, forms and the API all check it here."""

import unicodedata
from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from ledger import terms
from payments.refusals import Refused

MOST_ORDER_ID_CHARACTERS = 200


def _tidy_order_id(text: str | None) -> str | None:
    order_id = (text or "").strip()
    if len(order_id) > MOST_ORDER_ID_CHARACTERS:
        raise ValueError(f"must have at most {MOST_ORDER_ID_CHARACTERS} characters")
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in order_id):
        raise ValueError("must be one line of text, without control characters")
    return order_id or None


class InvoiceRequest(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)

    amount: int = Field(ge=terms.DUST_SATS, le=terms.MOST_SATS)
    order_id: Annotated[str | None, AfterValidator(_tidy_order_id)] = None
    expires_in: int = Field(terms.DEFAULT_SECONDS, ge=1, le=terms.MOST_SECONDS)
    confirmations: int | None = Field(None, ge=0, le=terms.MOST_CONFIRMATIONS)
    tolerance: int = Field(0, ge=0)

    @model_validator(mode="after")
    def _amount_is_above_tolerance(self) -> Self:
        if self.tolerance >= self.amount:
            raise ValueError("tolerance must be less than the amount")
        return self

    @property
    def required_confirmations(self) -> int:
        if self.confirmations is None:
            return terms.default_confirmations(self.amount)
        return self.confirmations

    @classmethod
    def read(cls, source: str | Mapping[str, object]) -> Self:
        """From JSON text or from values. Refuses in one line."""
        try:
            if isinstance(source, str):
                return cls.model_validate_json(source)
            return cls.model_validate(source)
        except ValidationError as error:
            raise Refused(_first_fault(error)) from None


def _first_fault(error: ValidationError) -> str:
    # A misspelt name is the cause of the missing one.
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    name = ".".join(map(str, fault["loc"]))
    match fault["type"], fault.get("ctx", {}):
        case "extra_forbidden", _:
            return f"{name[:40]!r} is not a field. Use {', '.join(InvoiceRequest.model_fields)}."
        case "missing", _:
            return f"{name} is missing. Give it in satoshis."
        case "int_type", _:
            return f"{name} must be a whole number, without quotes or a decimal point."
        case "string_type", _:
            return f"{name} must be text. Put it in quotes."
        case "greater_than_equal", {"ge": least}:
            return f"{name} must be at least {least:,}."
        case "less_than_equal", {"le": most}:
            return f"{name} must be at most {most:,}."
        case "value_error", {"error": problem}:
            return f"{name} {problem}.".strip()
    return f'{name} {fault["msg"]}. Write a JSON object, such as {{"amount": 30000}}.'.strip()
