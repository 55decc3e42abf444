"""Derives, watches and issues addresses. Callers hold the checkpoint's lock."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext

from ledger.descriptor import Descriptor
from ledger.models import Address, Checkpoint, Restore, Series
from payments import batch
from payments.refusals import Refused

LOOK_AHEAD = 1_000
SLICE = 5_000  # Derived at a time, so that memory is bounded and no other poller sees a stall.


class Paid(NamedTuple):
    """An address to which a new output was sent."""

    id: int
    series_id: int
    position: int
    issued: bool


def series_for(descriptor: Descriptor, checkpoint: Checkpoint) -> Series:
    descriptor.check_network(checkpoint.network)
    known = {series.fingerprint: series for series in Series.objects.order_by("id")}
    if descriptor.fingerprint not in known:
        known[descriptor.fingerprint] = _begin_series(descriptor, checkpoint)
    watch_past_issued(known.values(), checkpoint)
    return known[descriptor.fingerprint]


def watch_past_issued(wallets: Iterable[Series], checkpoint: Checkpoint) -> None:
    """A restore moves every wallet on, and leaves the deriving to this."""
    for series in wallets:
        watch_past(series, series.issued_count, checkpoint)


def _begin_series(descriptor: Descriptor, checkpoint: Checkpoint) -> Series:
    """A wallet that a backup lacks may have come into use after it was made."""
    restore = Restore.objects.order_by("id").last()
    if restore and restore.reconciled_at and restore.complete_at != checkpoint.complete_at:
        restore = None  # It is over, so this wallet is really new.
    return Series.objects.create(
        fingerprint=descriptor.fingerprint,
        descriptor=descriptor.text,
        issued_count=restore.skipped_addresses if restore else 0,
        restore=restore,
    )


def watch_past(series: Series, count: int, checkpoint: Checkpoint) -> None:
    """Watch the first `count` addresses, and the look-ahead beyond them."""
    while (missing := min(count + LOOK_AHEAD - series.derived_count, SLICE)) > 0:
        start = series.derived_count
        derived = Descriptor(series.descriptor).derive(checkpoint.network, start, missing)
        rows = [
            {"series_id": series.id, "index": index, "address": address, "script": script.hex()}
            for index, (address, script) in enumerate(derived, start)
        ]
        # Two wallets can share a script, as multi and sortedmulti do. It stays with the first.
        batch.insert_unknown(Address, rows)
        series.derived_count += missing
        series.save(update_fields=["derived_count"])


def issue(series: Series, invoice_ids: Sequence[str], checkpoint: Checkpoint) -> list[str]:
    """Give each invoice the next unused address. Returns the addresses."""
    if series.restore:
        _resume(series, series.restore, checkpoint)
    free: list[tuple[int, int, str]] = []
    while missing := len(invoice_ids) - len(free):
        found = list(_free(series).values_list("id", "index", "address")[:missing])
        series.issued_count = found[-1][1] + 1 if found else series.derived_count
        watch_past(series, series.issued_count + missing - len(found), checkpoint)
        free += found
    series.save(update_fields=["issued_count"])
    rows = [
        {"id": address_id, "invoice_id": invoice_id, "issued_at_height": checkpoint.height}
        for (address_id, _, _), invoice_id in zip(free, invoice_ids, strict=True)
    ]
    batch.update(Address, rows, where="old.invoice_id IS NULL AND NOT old.spoiled")
    return [address for _, _, address in free]


def _resume(series: Series, restore: Restore, checkpoint: Checkpoint) -> None:
    """Only a complete poll shows which addresses have been paid since the backup."""
    if checkpoint.complete_at == restore.complete_at:
        raise Refused(
            gettext(
                "The database was restored, and has not caught up with the node yet. Try again "
                "when the poller has."
            )
        )
    if series.paid_count > series.issued_count:  # More were issued than the operator thought.
        series.issued_count = series.paid_count + restore.skipped_addresses
        watch_past(series, series.issued_count, checkpoint)
    series.restore = None
    series.save(update_fields=["issued_count", "restore"])


def of(invoice_ids: Collection[str]) -> dict[str, str]:
    """Each invoice's address, by its id."""
    issued = Address.objects.filter(invoice_id__any=invoice_ids)
    return dict(issued.values_list("invoice", "address"))


def _free(series: Series) -> QuerySet[Address]:
    unused = Address.objects.filter(series=series, invoice=None, spoiled=False)
    return unused.filter(index__gte=series.issued_count).order_by("index")


def note_paid(addresses: Iterable[Paid]) -> None:
    """Retire those that were paid before being issued, and follow the wallet's gap."""
    paid = sorted(addresses, key=lambda address: address.position)
    Address.objects.filter(id__in=[each.id for each in paid if not each.issued]).update(
        spoiled=True
    )
    for series in Series.objects.filter(id__in={each.series_id for each in paid}):
        for count in (each.position + 1 for each in paid if each.series_id == series.id):
            series.widest_gap = max(series.widest_gap, count - series.paid_count)
            series.paid_count = max(series.paid_count, count)
        series.save(update_fields=["widest_gap", "paid_count"])
