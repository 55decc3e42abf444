"""The default terms of a Bitcoin invoice, and their limits."""

from datetime import timedelta

SATS_PER_BTC = 100_000_000

DUST_SATS = 546
MOST_SATS = 21_000_000 * SATS_PER_BTC

DEFAULT_SECONDS = 15 * 60
MOST_SECONDS = 100 * 365 * 24 * 60 * 60

COINBASE_CONFIRMATIONS = 100
MOST_CONFIRMATIONS = 1_000

BLIND_AFTER = timedelta(minutes=1)  # Without a complete poll.


def default_confirmations(amount_sats: int) -> int:
    return 6 if amount_sats >= SATS_PER_BTC // 10 else 2
