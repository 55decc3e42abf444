import secrets
from hashlib import sha256

from django.contrib.postgres.functions import TransactionNow
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from payments.models.columns import KeyField

PREFIX = "sdk_"


class ApiKey(models.Model):
    """A program's access to the API. The key itself is shown once, and stored nowhere."""

    name = models.TextField(_("name"))
    digest = KeyField(unique=True)
    ending = models.TextField(_("ends in"))  # Enough to tell one key from another.
    read_only = models.BooleanField(_("read-only"), default=False)
    created_at = models.DateTimeField(_("created"), db_default=TransactionNow())
    revoked_at = models.DateTimeField(_("revoked"), null=True)
    revoked_by = models.TextField(_("revoked by"), null=True)

    class Meta:
        db_table = "api_keys"
        verbose_name = _("API key")
        verbose_name_plural = _("API keys")
        default_permissions = ("view",)
        permissions = [("revoke_apikey", "Can revoke an API key")]
        constraints = [
            models.UniqueConstraint(
                fields=["name"], condition=Q(revoked_at=None), name="one_live_key_for_each_name"
            )
        ]

    def __str__(self) -> str:
        return str(self.name)

    @classmethod
    def issue(cls, name: str, *, read_only: bool = False) -> str:
        """Make a key, and return it."""
        key = PREFIX + secrets.token_hex(32)
        cls.objects.create(name=name, digest=_digest(key), ending=key[-4:], read_only=read_only)
        return key

    @classmethod
    def for_bearer(cls, key: str) -> "ApiKey | None":
        """The row of a key that was issued and is not revoked."""
        # Every request pays for this query, and the ORM takes longer to build it than to run it.
        live = "SELECT * FROM api_keys WHERE digest = %s AND revoked_at IS NULL"
        return next(iter(cls.objects.raw(live, [_digest(key.strip())])), None)


def _digest(key: str) -> str:
    """A key is 256 random bits, so a salt or a slow hash would add nothing."""
    return sha256(key.encode(errors="replace")).hexdigest()
