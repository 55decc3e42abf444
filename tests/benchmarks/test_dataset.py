from django.db.models import Sum
from django.db.models.functions import TruncMonth

from ledger import audit, config
from payments.models import Invoice, StatementLine, Transition
from tests.benchmarks.dataset import STORIES


def test_the_audit_accepts_all_but_its_blocks(unaudited_shop, fill):
    fill(2_000)

    faults = [fault for fault in audit.faults(config.rpc()) if not fault.startswith("The node")]

    assert [fault for fault in faults if "is not the node's block" not in fault] == []
    assert Invoice.objects.count() == 2_000
    told = {story.changes[-1].status for story in STORIES.values()}
    assert set(Invoice.objects.values_list("status", flat=True)) == told
    assert Transition.objects.values(month=TruncMonth("created_at")).distinct().count() >= 36
    entered = StatementLine.objects.values_list("invoice").annotate(Sum("amount"))
    held = Invoice.objects.filter(confirmed__gt=0).values_list("id", "confirmed")
    assert {line for line in entered if line[1]} == set(held)
    assert all("%(" not in str(invoice.why) for invoice in Invoice.objects.all())
