"""Operators take, resolve and dismiss cases."""

from hashlib import sha256

from django.contrib.auth.models import User
from django.contrib.postgres.functions import TransactionNow
from django.utils.translation import gettext as _

from ledger.operators.operations import Changed, by_operator, exclusively
from ledger.verdicts import resettle
from payments import proposals
from payments.models import Case, CaseAction, CaseActionKind, CaseKind, CauseKind
from payments.refusals import Refused
from payments.settle import lock_with_orders

WORK = "payments.work_case"


def take(operator: User, case_id: int) -> None:
    proposals.require(operator, WORK)
    with exclusively():
        case = _lock(case_id)
        if case.closed_at:
            raise _closed()
        if case.owner_id != operator.pk:
            Case.objects.filter(pk=case_id).update(owner=operator)
            _note(case, CaseActionKind.TAKE, operator, reason="")


def close(
    operator: User, case_id: int, how: CaseActionKind, reason: str, *, seen: str | None = None
) -> None:
    """Resolve or dismiss a case. `seen` is its `facts` as the operator read them."""
    proposals.require(operator, WORK)
    reason = proposals.read_reason(reason)
    with exclusively():
        case = _lock(case_id)
        if case.actions.filter(kind=how, author=operator, reason=reason).exists():
            return
        if case.closed_at:
            raise _closed()
        if case.kind == CaseKind.MANUAL:
            raise Refused(_("A review ends when the invoice is released. Release it instead."))
        if seen not in (None, facts(case)):
            raise Changed(_("The case changed while this form was open. Read it again."))
        Case.objects.filter(pk=case_id).update(closed_at=TransactionNow(), muted=True)
        _note(case, how, operator, reason)
        if case.invoice_id:  # A data conflict was keeping it from becoming paid.
            cause = by_operator(operator.get_username(), CauseKind.CASE, case_id)
            resettle([case.invoice_id], cause)


def facts(case: Case) -> str:
    why = (case.reason, sorted(case.reason_values.items()))
    return sha256(repr(why).encode()).hexdigest()


def _lock(case_id: int) -> Case:
    """Its order first: a refund of another invoice holds that while it closes this case."""
    cases = Case.objects.filter(pk=case_id)
    lock_with_orders(list(cases.exclude(invoice=None).values_list("invoice", flat=True)))
    return cases.select_for_update(no_key=True).get()


def _note(case: Case, kind: CaseActionKind, operator: User, reason: str) -> None:
    CaseAction.objects.create(
        case=case, kind=kind, author=operator, author_name=operator.get_username(), reason=reason
    )


def _closed() -> Refused:
    return Refused(_("The case is already closed. Reload it to see how."))
