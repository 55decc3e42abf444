"""What lets a merchant see that the descriptor is their own wallet's."""

from ledger import config
from ledger.models import Series

ADDRESSES_SHOWN = 3


def series_is_known() -> bool:
    return Series.objects.filter(fingerprint=config.descriptor().fingerprint).exists()


def first_addresses(network: str) -> str:
    derived = config.descriptor().derive(network, 0, ADDRESSES_SHOWN)
    heading = "Before taking payments, check that your wallet's first receiving addresses are:"
    return "\n  ".join([heading, *(address for address, _ in derived)])
