from django.db.models.functions import TruncMonth
from django.urls import reverse

from ledger import audit
from ledger.models import Checkpoint
from payments.models import Invoice, Transition
from tests.benchmarks.dataset import STORIES


def test_the_audit_accepts_it_and_the_console_shows_each_story(fill, admin_client):
    fill(1_500)

    assert list(audit.projection_faults(Checkpoint.objects.get())) == []
    assert Invoice.objects.count() == 1_500
    assert Transition.objects.values(month=TruncMonth("created_at")).distinct().count() >= 36
    stories = Invoice.objects.distinct("reason")
    assert len(stories) == len(STORIES) - 1  # A fee bump ends as any payment does.
    for invoice in stories:
        assert admin_client.get(reverse("admin:invoice", args=[invoice.id])).status_code == 200
