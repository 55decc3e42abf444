"""Guards against what a restored database has forgotten: addresses, events and refunds."""

from datetime import datetime

from django.contrib.auth.models import User
from django.contrib.postgres.functions import TransactionNow
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from ledger.models import Restore
from payments import proposals
from payments.refusals import Refused

RECONCILE = "payments.approve_refund"
MOST_SKIPPED = 1_000_000
EVENT_JUMP = 1_000

# SQL, because it must commit with the backup's own statements: a crash between the two would leave
# a database that works and is not guarded. For the same reason it must suit every released schema.
#
# A shop ignores an event whose number it has had. Going by the invoice's age puts the numbers past
# those of an earlier restore of the same backup too.
MARK = """
UPDATE checkpoint SET sequence = sequence + 1;
WITH restore AS (
    INSERT INTO restores (restored_by, backed_up_at, skipped_addresses, complete_at)
    VALUES (%(by)s, %(backed_up_at)s, %(skipped)s, (SELECT complete_at FROM checkpoint))
    RETURNING id
)
UPDATE address_series SET issued_count = issued_count + %(skipped)s, restore_id = restore.id
FROM restore;
UPDATE invoices
SET event_count = %(jump)s + greatest(event_count, extract(epoch FROM now() - created_at)::int)
WHERE event_count > 0;
"""


def mark_values(by: str, backed_up_at: datetime | None, skipped: int) -> dict[str, object]:
    return {"by": by, "backed_up_at": backed_up_at, "skipped": skipped, "jump": EVENT_JUMP}


def unreconciled() -> QuerySet[Restore]:
    return Restore.objects.filter(reconciled_at=None)


def forgotten_since(earliest: datetime) -> datetime | None:
    """When the history ends that came back from the restores made after `earliest`."""
    recent = Restore.objects.filter(created_at__gte=earliest).order_by("complete_at")
    return recent.values_list("complete_at", flat=True).first()


def require_reconciled() -> None:
    if unreconciled().exists():
        raise Refused(
            _(
                "The database was restored from a backup, and does not know the refunds sent "
                "since. An operator must first reconcile them with the wallet."
            )
        )


def reconcile(operator: User, last_seen_id: int, reason: str) -> None:
    """Allow refunds again. A restore later than the one that the operator saw still stops them."""
    proposals.require(operator, RECONCILE)
    unreconciled().filter(id__lte=last_seen_id).update(
        reconciled_by=operator.get_username(),
        reconciled_at=TransactionNow(),
        reason=proposals.read_reason(reason),
    )
