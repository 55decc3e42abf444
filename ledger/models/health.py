from django.db import models

from payments.models.columns import Explained


class PollerHold(Explained):
    """Why the poller is holding. There is one row while it does, and none otherwise."""

    id = models.IntegerField(primary_key=True, default=1)
    since = models.DateTimeField()

    class Meta:
        db_table = "poller_hold"
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.why)


class PollerLead(models.Model):
    """Which poller leads. There is at most one row."""

    id = models.IntegerField(primary_key=True, default=1)
    name = models.TextField()  # The application_name of its sessions in PostgreSQL.
    renewed_at = models.DateTimeField()

    class Meta:
        db_table = "poller_lead"
        default_permissions = ()

    def __str__(self) -> str:
        return self.name


class BlindSpell(models.Model):
    """A long time between two complete polls. Append-only."""

    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(db_index=True)

    class Meta:
        db_table = "blind_spells"
        default_permissions = ()

    def __str__(self) -> str:
        return f"blind from {self.started_at} to {self.ended_at}"
