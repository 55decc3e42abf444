"""Derives, watches and issues addresses. Callers hold the checkpoint's lock."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db.models import QuerySet

from ledger.descriptor import Descriptor
from ledger.models import Address, Checkpoint, Series
from payments import batch

LOOK_AHEAD = 1_000


class Paid(NamedTuple):
    """An address to which a new output was sent."""

    id: int
    series_id: int
    position: int
    issued: bool


def series_for(descriptor: Descriptor, checkpoint: Checkpoint) -> Series:
    descriptor.check_network(checkpoint.network)
    series, _ = Series.objects.get_or_create(
        fingerprint=descriptor.fingerprint, defaults={"descriptor": descriptor.text}
    )
    watch_past(series, 0, checkpoint)
    return series


def watch_past(series: Series, count: int, checkpoint: Checkpoint) -> None:
    """Watch the first `count` addresses, and the look-ahead beyond them."""
    start, missing = series.derived_count, count + LOOK_AHEAD - series.derived_count
    if missing <= 0:
        return
    derived = Descriptor(series.descriptor).derive(checkpoint.network, start, missing)
    rows = [
        {"series_id": series.id, "index": index, "address": address, "script": script.hex()}
        for index, (address, script) in enumerate(derived, start)
    ]
    # Two wallets can share a script, as multi and sortedmulti do. It stays with the first.
    batch.insert(Address, rows, skip_known=True)
    series.derived_count += missing
    series.save(update_fields=["derived_count"])


def issue(series: Series, invoice_ids: Sequence[str], checkpoint: Checkpoint) -> list[str]:
    """Give each invoice the next unused address. Returns the addresses."""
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
