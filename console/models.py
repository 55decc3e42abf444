from django.conf import settings
from django.contrib.postgres.functions import TransactionNow
from django.db import models
from django.utils.translation import gettext_lazy as _

from payments.models import Invoice


class Note(models.Model):
    """What a member of staff wrote on an invoice. Append-only."""

    invoice = models.ForeignKey(Invoice, models.PROTECT, related_name="notes")
    request_key = models.UUIDField(unique=True)  # The form's, so that sending it twice is harmless.
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, db_index=False, related_name="+"
    )
    author_name = models.TextField(_("author"))
    text = models.TextField(_("note"))
    created_at = models.DateTimeField(_("recorded"), db_default=TransactionNow())

    class Meta:
        db_table = "notes"
        verbose_name = _("note")
        verbose_name_plural = _("notes")
        default_permissions = ("add", "view")

    def __str__(self) -> str:
        return f"note #{self.pk}"
