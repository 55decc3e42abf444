"""The only writer of a refund's status and history. Callers hold its invoice's lock."""

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from payments import batch, statement
from payments.models import LineKind, Refund, RefundStatus, RefundStep
from payments.reasons import Reason
from payments.refusals import Refused
from payments.statement import Line


def require_status(refund: Refund, *allowed: RefundStatus) -> None:
    if refund.status not in allowed:
        raise Refused(
            _("The refund is “%(status)s” by now. Reload it.")
            % {"status": RefundStatus(refund.status).label}
        )


def begin(refund: Refund, reason: Reason) -> None:
    refund.save(force_insert=True)
    _add_step(refund, None, reason, refund.author)


def advance(
    refund: Refund,
    status: RefundStatus,
    reason: Reason,
    *,
    operator: User | None = None,
    outpoint: str | None = None,
) -> None:
    """Change the refund's status, or the output that pays it, or both."""
    previous, paid_by = refund.status, outpoint or refund.outpoint or ""
    if status != previous:
        refund.become(status)
        refund.revision += 1
    refund.outpoint = outpoint
    row = {"id": refund.id, "status": status, "previous_status": previous, "outpoint": outpoint}
    batch.update(Refund, [row], where="old.status = new.previous_status")
    _add_step(refund, previous, reason, operator)
    if status != previous and RefundStatus.CONFIRMED in (status, previous):
        line = Line(LineKind.REFUND, refund.invoice_id, "BTC", -refund.amount, paid_by)
        undone = line._replace(kind=LineKind.REFUND_REVERSAL, amount=refund.amount)
        statement.enter([line if status == RefundStatus.CONFIRMED else undone])


def _add_step(refund: Refund, previous: str | None, reason: Reason, operator: User | None) -> None:
    RefundStep.objects.create(
        refund=refund,
        revision=refund.revision,
        from_status=previous,
        to_status=refund.status,
        outpoint=refund.outpoint,
        operator=operator,
        actor_name=operator.get_username() if operator else "",
        **reason.columns(),
    )
