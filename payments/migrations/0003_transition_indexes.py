"""Indexes for listing transitions. Each new partition gets them as it is attached.

An invoice that is simply paid adds nothing to the two partial ones.
"""

from django.db import migrations

INDEXES = """
CREATE INDEX transitions_by_age ON payment_status_transitions (created_at, id);

CREATE INDEX transitions_by_outcome ON payment_status_transitions (to_status, created_at, id)
WHERE to_status NOT IN ('pending', 'processing', 'paid');

CREATE INDEX transitions_by_actor ON payment_status_transitions (actor, created_at, id)
WHERE actor <> 'system';
"""


class Migration(migrations.Migration):
    dependencies = [("payments", "0002_guards")]

    operations = [migrations.RunSQL(INDEXES)]
