"""Opens a case when its cause appears, and closes it when the cause is gone."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from django.contrib.postgres.functions import TransactionNow
from django.db.models import Q
from django.db.models.functions import Coalesce

from payments import batch
from payments.documents import for_programs
from payments.events import case_event
from payments.models import Case, CaseKind, OutboxEvent
from payments.reasons import Reason

Causes = Mapping[CaseKind, Reason]

CURRENT = Q(closed_at=None) | Q(muted=True)


class OpenCases:
    """The open cases of some subjects, with the changes to them that are yet to be saved."""

    def __init__(self, subjects: Collection[str]) -> None:
        self._current: defaultdict[str, dict[CaseKind, Case]] = defaultdict(dict)
        self._opened: list[batch.Row] = []
        self._reworded: list[batch.Row] = []
        self._ended: list[int] = []
        for case in Case.objects.filter(CURRENT, subject__any=subjects) if subjects else ():
            self._current[case.subject][CaseKind(case.kind)] = case

    def kinds(self, subject: str) -> set[CaseKind]:
        return {kind for kind, case in self._current.get(subject, {}).items() if not case.muted}

    def is_new(self, subject: str, kind: CaseKind, reason: Reason) -> bool:
        case = self._current.get(subject, {}).get(kind)
        return case is None or (case.muted and case.why != reason)

    def match(self, subject: str, causes: Causes, *, invoice_id: str | None) -> Causes:
        """Make the subject's open cases match `causes`, and return those that are new."""
        current = self._current[subject]
        new = {kind: why for kind, why in causes.items() if self.is_new(subject, kind, why)}
        for kind, case in list(current.items()):
            # A conflict is seen once and not again, so its absence now proves nothing.
            if kind in new or (kind not in causes and kind != CaseKind.DATA_CONFLICT):
                self._ended.append(current.pop(kind).id)
            elif kind in causes and causes[kind] != case.why:
                self._reworded.append({"id": case.id, **causes[kind].columns()})
        for kind, reason in new.items():
            current[kind] = Case(muted=False)
            self._opened.append(
                {"kind": kind, "subject": subject, "invoice_id": invoice_id, **reason.columns()}
            )
        return new

    def save(self) -> None:
        if self._ended:
            end(Q(id__in=self._ended))
        batch.update(Case, self._reworded)
        batch.insert(Case, self._opened)


def end(which: Q) -> None:
    """Their cause is gone: close those that are open, and let the next cause open another."""
    closed_at = Coalesce("closed_at", TransactionNow())
    Case.objects.filter(CURRENT, which).update(closed_at=closed_at, muted=False)


@for_programs()
def settle_unassigned(causes: Mapping[str, Causes]) -> None:
    """Keep the cases of money that belongs to no invoice, given the causes for each outpoint."""
    cases = OpenCases(causes)
    events = [
        case_event(kind, outpoint, reason, invoice=None, data=None)
        for outpoint in causes
        for kind, reason in cases.match(outpoint, causes[outpoint], invoice_id=None).items()
    ]
    cases.save()
    batch.insert(OutboxEvent, events)
