"""What corrections and refunds share: permission, a reason, one effect a form, and four eyes."""

import re
from collections.abc import Collection, Mapping
from typing import TypeVar

from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Sum
from django.utils.translation import gettext as _

from payments.inputs import UNSTORABLE
from payments.models import Correction, Refund, RefundStatus
from payments.refusals import Refused

MOST_REASON_CHARACTERS = 2_000
DEFAULT_THRESHOLDS = {"BTC": 1_000_000}

P = TypeVar("P", Correction, Refund)


def require(operator: User, permission: str) -> None:
    if not operator.has_perm(permission):
        raise PermissionDenied


def read_reason(typed: str) -> str:
    reason = "\n".join(typed.strip().splitlines())
    if not 0 < len(reason) <= MOST_REASON_CHARACTERS or UNSTORABLE.search(reason):
        raise Refused(
            _("A reason is needed, of at most %(most)s characters. Say why, for the record.")
            % {"most": MOST_REASON_CHARACTERS}
        )
    return reason


def sign(proposal: Correction | Refund, operator: User, permission: str) -> None:
    require(operator, permission)
    proposal.author, proposal.author_name = operator, operator.get_username()
    proposal.permission, proposal.reason = permission, read_reason(proposal.reason)


def sent_before(proposal: P, *asked: str) -> P | None:
    """What the same form made when it was first sent. `asked` names the fields that must agree."""
    first = type(proposal).objects.filter(request_key=proposal.request_key).first()
    names = ("author_id", "reason", *asked)
    if first and any(getattr(first, name) != getattr(proposal, name) for name in names):
        raise Refused(_("This form was already sent, with other values. Open a new one."))
    return first


def thresholds() -> Mapping[str, int]:
    """The worth, in minor units, from which a second operator must approve."""
    found = dict(DEFAULT_THRESHOLDS)
    for entry in re.split("[,;]", settings.APPROVAL_THRESHOLDS):
        if parts := re.fullmatch(r"\s*([A-Za-z]{3})\s*[=:]\s*([0-9]{1,18})\s*", entry):
            found[parts[1].upper()] = int(parts[2])
        elif entry.strip():
            raise Refused(
                f"APPROVAL_THRESHOLDS has {entry.strip()[:40]!r}. Give whole minor units without "
                "separators, such as BTC=1000000,USD=50000."
            )
    return found


def needs_approval(worth: int, currency: str | None, invoice_ids: Collection[str]) -> bool:
    """Earlier work on the same invoice is added in, so that splitting does not evade approval.

    In a currency that has no threshold, anything of worth needs it.
    """
    earlier = max(map(_worth_so_far, invoice_ids), default=0)
    return worth > 0 and earlier + worth >= thresholds().get(currency or "", 0)


def _worth_so_far(invoice_id: str) -> int:
    corrections = Correction.objects.about(invoice_id).exclude(approval__approved=False)
    refunds = Refund.objects.filter(invoice=invoice_id).exclude(status=RefundStatus.REJECTED)
    return sum(
        rows.aggregate(sum=Sum("worth", default=0))["sum"] for rows in (corrections, refunds)
    )


def require_second_operator(proposal: Correction | Refund, approver: User) -> None:
    if proposal.author_id == approver.pk:
        raise Refused(_("You asked for this yourself. Another operator must approve it."))
    if proposal.author and not proposal.author.has_perm(proposal.permission):
        raise Refused(
            _("%(author)s may no longer ask for this. Reject it, and ask again if it is right.")
            % {"author": proposal.author_name}
        )
