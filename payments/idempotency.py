"""Remembers which invoice each idempotency key made."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from payments import batch, locks
from payments.models import IdempotencyKey
from payments.refusals import Refused


class KeyReused(Refused):
    def __init__(self) -> None:
        super().__init__(
            _("This idempotency key was used for a different invoice. Use a new key for each.")
        )


class Keys:
    """Some keys, locked until the transaction ends. They are the first lock that it takes."""

    def __init__(self, keys: Collection[str]) -> None:
        self._fingerprints: dict[str, str] = {}
        self.invoice_ids: dict[str, str] = {}
        if not keys:
            return
        # A repeat waits here for the first request, and then reads what that one wrote.
        locks.take(locks.IDEMPOTENCY_KEYS, keys)
        for row in IdempotencyKey.objects.filter(key__in=keys):
            self._fingerprints[row.key], self.invoice_ids[row.key] = row.fingerprint, row.invoice_id

    def take(self, key: str, fingerprint: str) -> bool:
        """Say whether this is the key's first use."""
        is_first = key not in self._fingerprints
        self._fingerprints.setdefault(key, fingerprint)
        return is_first

    def fits(self, key: str, fingerprint: str) -> bool:
        return key in self.invoice_ids and self._fingerprints[key] == fingerprint

    def save(self, invoice_ids: dict[str, str]) -> None:
        """Given the invoice of each key that was taken."""
        self.invoice_ids |= invoice_ids
        rows = [
            {"key": key, "fingerprint": self._fingerprints[key], "invoice_id": invoice_id}
            for key, invoice_id in invoice_ids.items()
        ]
        batch.insert(IdempotencyKey, rows)
