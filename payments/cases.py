"""Opens a case when its cause appears, and closes it when the cause is gone."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from django.contrib.postgres.functions import TransactionNow

from payments import batch
from payments.documents import for_programs
from payments.events import case_event
from payments.models import Case, CaseKind, OutboxEvent
from payments.reasons import Reason

Causes = Mapping[CaseKind, Reason]


class OpenCases:
    """The open cases of some subjects, with the changes to them that are yet to be saved."""

    def __init__(self, subjects: Collection[str]) -> None:
        self._kinds: defaultdict[str, set[CaseKind]] = defaultdict(set)
        self._ids: dict[tuple[str, CaseKind], int] = {}
        self._opened: list[batch.Row] = []
        self._closed: list[int] = []
        cases = Case.objects.filter(subject__in=subjects, closed_at=None)
        for case_id, subject, kind in cases.values_list("id", "subject", "kind"):
            self._kinds[subject].add(CaseKind(kind))
            self._ids[subject, CaseKind(kind)] = case_id

    def kinds(self, subject: str) -> set[CaseKind]:
        return self._kinds[subject]

    def match(self, subject: str, causes: Causes, *, invoice_id: str | None) -> Causes:
        """Make the subject's open cases match `causes`, and return those that are new."""
        kinds = self._kinds[subject]
        # A conflict is seen once and not again, so its absence now proves nothing.
        for kind in kinds - causes.keys() - {CaseKind.DATA_CONFLICT}:
            kinds.remove(kind)
            self._closed.append(self._ids[subject, kind])
        new = {kind: reason for kind, reason in causes.items() if kind not in kinds}
        for kind, reason in new.items():
            kinds.add(kind)
            self._opened.append(
                {"kind": kind, "subject": subject, "invoice_id": invoice_id, **reason.columns()}
            )
        return new

    def save(self) -> None:
        Case.objects.filter(id__in=self._closed).update(closed_at=TransactionNow())
        batch.insert(Case, self._opened)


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
