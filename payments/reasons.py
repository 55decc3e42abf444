"""Reasons are stored as a stable code with its values, and put into words when shown."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext, gettext_noop

from payments import money

Value = str | int

_sentences: dict[str, str] = {}


class Reason(NamedTuple):
    code: str
    values: Mapping[str, Value]

    def __str__(self) -> str:
        sentence = _sentences.get(self.code)
        if sentence is None:  # Written by a newer version, which is running beside this one.
            return f"{self.code} {self.values}"
        return gettext(sentence) % {name: _show(name, value) for name, value in self.values.items()}

    def columns(self) -> dict[str, object]:
        return {"reason": self.code, "reason_values": self.values}


class Wording:
    """The sentence for one code. Call it with the sentence's values to make a `Reason`.

    A value named `*_sats` is shown with its thousands grouped, `*_money` ("1250 USD", in minor
    units) as an amount, and `*_at` as a time in the reader's zone. Codes and value names are stored
    for ever; sentences may change.
    """

    def __init__(self, code: str, sentence: str) -> None:
        if code in _sentences:
            raise ValueError(f"The reason {code!r} has two wordings.")
        self.code = code
        _sentences[code] = sentence

    def __call__(self, **values: Value | datetime) -> Reason:
        stored = {k: v.isoformat() if isinstance(v, datetime) else v for k, v in values.items()}
        return Reason(self.code, stored)


def _show(name: str, value: Value) -> Value:
    if name.endswith("_sats"):
        return money.grouped(int(value))
    if name.endswith("_money"):
        amount, currency = str(value).split()
        return money.shown(int(amount), currency)
    if name.endswith("_at"):
        return f"{timezone.localtime(datetime.fromisoformat(str(value))):%Y-%m-%d %H:%M:%S %Z}"
    return value


CREATED = Wording("created", gettext_noop("The invoice was created."))
HELD = Wording(
    "held", gettext_noop("Enough has arrived, but an operator must review the invoice first.")
)
UNDER_REVIEW = Wording("under_review", gettext_noop("An operator asked for a manual review."))
ORDER_PAID_TWICE = Wording(
    "order_paid_twice", gettext_noop("The order was already paid by invoice %(invoice)s.")
)
