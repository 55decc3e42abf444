"""Reads what a shop sends: JSON, the fields that any rail takes, and their limits."""

import re
from codecs import BOM_UTF8
from collections.abc import Mapping
from decimal import Decimal
from hashlib import sha256
from typing import Annotated, Any, Self

import orjson
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from payments.refusals import Refused

MOST_BODY_BYTES = 65_536
MOST_ORDER_ID_CHARACTERS = 200
MOST_TEXT_CHARACTERS = 1_000
MOST_METADATA_BYTES = 4_096
MOST_METADATA_LEVELS = 5

# PostgreSQL can store neither NUL nor half of a surrogate pair.
UNSTORABLE = re.compile("[\0\ud800-\udfff]")
NOT_ONE_LINE = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
CONTROLS = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")

EXAMPLE = 'Write a JSON object, such as {"amount": 30000}.'

DECIMAL = r"^[0-9]{1,18}(\.[0-9]{1,18})?$"
CURRENCY = "^[A-Za-z]{3,5}$"


class Input(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)

    @classmethod
    def read(cls, values: Mapping[str, object]) -> Self:
        """Refuses in one line."""
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise Refused(cls._first_fault(error)) from None

    @property
    def fingerprint(self) -> str:
        """The same however the body was laid out, and after a new optional field is added."""
        asked = self.model_dump(exclude_defaults=True)
        return sha256(orjson.dumps(asked, option=orjson.OPT_SORT_KEYS)).hexdigest()

    @classmethod
    def _first_fault(cls, error: ValidationError) -> str:
        # A wrong rail is the cause of wrong names, and a misspelt name of the missing one.
        fault = min(
            error.errors(),
            key=lambda fault: (
                fault["type"] != "literal_error",
                fault["type"] != "extra_forbidden",
            ),
        )
        name = ".".join(map(str, fault["loc"]))
        match fault["type"], fault.get("ctx", {}):
            case "literal_error", _:
                return f"{name} must be bitcoin, stripe or btcpay."
            case "extra_forbidden", _:
                return f"{name[:40]!r} is not a field. Use {', '.join(cls.model_fields)}."
            case "missing", _:
                return f"{name} is missing. Add it."
            case "int_type", _:
                return f"{name} must be a whole number, without quotes or a decimal point."
            case "string_type", _:
                return f"{name} must be text. Put it in quotes."
            case "dict_type", _:
                return f'{name} must be a JSON object, such as {{"cart": 7}}.'
            case "greater_than_equal", {"ge": least}:
                return f"{name} must be at least {least:,}."
            case "less_than_equal", {"le": most}:
                return f"{name} must be at most {most:,}."
            case "value_error", {"error": problem}:
                return f"{name} {problem}.".strip()
        return f"{name}: {fault['msg']}."


def parse(text: bytes) -> dict[str, Any]:
    try:
        body = orjson.loads(text.removeprefix(BOM_UTF8).decode())
    except UnicodeDecodeError:
        raise Refused("It is not UTF-8. Encode it as UTF-8.") from None
    except orjson.JSONDecodeError as error:
        raise Refused(f"It is not JSON ({error.msg}). {EXAMPLE}") from None
    if not isinstance(body, dict):
        raise Refused(f"It is not an object. {EXAMPLE}")
    return body


def _within(text: str, most: int) -> str | None:
    if len(text) > most:
        raise ValueError(f"must have at most {most:,} characters")
    return text or None


def _order_id(text: str | None) -> str | None:
    order_id = _within((text or "").strip(), MOST_ORDER_ID_CHARACTERS)
    if order_id and NOT_ONE_LINE.search(order_id):
        raise ValueError("must be one line of text, without control characters")
    return order_id


def _text(typed: str | None) -> str | None:
    text = _within(re.sub("\r\n?", "\n", (typed or "").strip()), MOST_TEXT_CHARACTERS)
    if text and CONTROLS.search(text):
        raise ValueError("must be text without control characters")
    return text


def _decimal(text: str) -> str:
    if not (re.match(DECIMAL, text := text.strip()) and Decimal(text)):
        raise ValueError('must be a decimal above zero, with a point and no commas: "1250.50"')
    return text


def _currency(text: str) -> str:
    if not re.match(CURRENCY, text := text.strip()):
        raise ValueError("must be a currency's code, such as USD")
    return text.upper()


def _metadata(metadata: dict[str, Any] | None) -> dict[str, Any] | None:
    _check_storable(metadata, MOST_METADATA_LEVELS)
    if len(orjson.dumps(metadata)) > MOST_METADATA_BYTES:
        raise ValueError(f"must be at most {MOST_METADATA_BYTES:,} bytes as JSON")
    return metadata


def _check_storable(value: object, levels: int) -> None:
    match value:
        case dict() | list() if not levels:
            raise ValueError(f"must be at most {MOST_METADATA_LEVELS} levels deep")
        case dict():
            _check_storable([*value, *value.values()], levels)
        case list():
            for item in value:
                _check_storable(item, levels - 1)
        case str() if UNSTORABLE.search(value):
            raise ValueError("must not hold a NUL character")
        case int() | float() if not abs(value) < 2**63:
            raise ValueError("must not hold a number of 2^63 or more. Put it in quotes")


def _documented(**schema: Any) -> Any:
    """A limit for the OpenAPI document. The field's own check enforces it, in plainer words."""
    return Field(json_schema_extra=schema)


OrderId = Annotated[
    str | None, AfterValidator(_order_id), _documented(maxLength=MOST_ORDER_ID_CHARACTERS)
]
Description = Annotated[
    str | None, AfterValidator(_text), _documented(maxLength=MOST_TEXT_CHARACTERS)
]
PositiveDecimal = Annotated[str, AfterValidator(_decimal), _documented(pattern=DECIMAL)]
Currency = Annotated[str, AfterValidator(_currency), _documented(pattern=CURRENCY)]
Metadata = Annotated[
    dict[str, Any] | None,
    AfterValidator(_metadata),
    Field(
        description=f"Any JSON object of at most {MOST_METADATA_BYTES:,} bytes and "
        f"{MOST_METADATA_LEVELS} levels."
    ),
]
