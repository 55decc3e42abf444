import pytest

from payments import money


@pytest.mark.parametrize(
    ("amount", "currency", "major", "shown"),
    [
        (1, "BTC", "0.00000001", "1 sat"),
        (0, "BTC", "0.00000000", "0 sat"),
        (21 * 10**14, "BTC", "21000000.00000000", "2,100,000,000,000,000 sat"),
        (125_000, "USD", "1250.00", "1,250.00 USD"),
        (-5, "EUR", "-0.05", "-0.05 EUR"),
        (5_000, "JPY", "5000", "5,000 JPY"),
        (500, "KRW", "500", "500 KRW"),
        (1_250, "KWD", "1.250", "1.250 KWD"),
        (50_000, "ISK", "500.00", "500.00 ISK"),
        (50_000, "UGX", "500.00", "500.00 UGX"),
    ],
)
def test_an_amount_has_its_currencys_decimals(amount, currency, major, shown):
    assert (money.major(amount, currency), money.shown(amount, currency)) == (major, shown)
