"""Our readers against the types of the `stripe` library, which come from Stripe's OpenAPI."""

import ast
import inspect
import re
import textwrap
from itertools import pairwise

import pytest
import stripe as library

from payments.providers import stripe


def published(resource):
    """Each field's annotation, with its documentation, as text."""
    body = ast.parse(textwrap.dedent(inspect.getsource(resource))).body[0].body
    return {
        field.target.id: (ast.unparse(field.annotation), ast.unparse(after))
        for field, after in pairwise(body)
        if isinstance(field, ast.AnnAssign)
    }


def choices(annotation):
    return set(re.findall(r"'([\w.]+)'", annotation))


@pytest.mark.parametrize(
    ("reader", "resource"),
    [
        (stripe.Envelope, library.Event),
        (stripe.PaymentIntent, library.PaymentIntent),
        (stripe.PaymentError, library.PaymentIntent.LastPaymentError),
        (stripe.Success, library.PaymentIntent),
        (stripe.Charge, library.Charge),
        (stripe.Refund, library.Refund),
        (stripe.Dispute, library.Dispute),
    ],
)
def test_every_field_that_we_read_is_published_with_our_type(reader, resource):
    theirs = published(resource)
    for name, ours in reader.model_json_schema(by_alias=False)["properties"].items():
        if name == "subject":
            assert "object" in published(resource.Data)
            continue
        annotation = theirs[name][0]
        kinds = {option.get("type", "object") for option in ours.get("anyOf", [ours])}
        kind = {"int": "integer", "bool": "boolean", "Optional[LastPaymentError]": "object"}
        assert kind.get(annotation, "string") in kinds, name
        assert "null" in kinds or not annotation.startswith("Optional"), name


def test_we_read_every_published_event_of_intents_refunds_and_disputes():
    families = ("payment_intent.", "refund.", "charge.refund", "charge.dispute.")
    types = choices(published(library.Event)["type"][0])
    assert {name for name in types if name.startswith(families)} == set(stripe.SHAPES)


def test_we_know_every_status_of_a_dispute():
    still_open = {"needs_response", "under_review"}
    still_open |= {f"warning_{status}" for status in still_open}
    statuses = choices(published(library.Dispute)["status"][0])
    assert statuses == {"lost", *stripe.DISPUTE_APPEALED, *stripe.DISPUTE_ENDED, *still_open}


def test_we_know_every_status_of_a_refund():
    statuses = set(re.findall(r"`(\w+)`", published(library.Refund)["status"][1]))
    assert statuses == {"pending", "requires_action", "succeeded", *stripe.REFUND_FAILED}
