"""The transactions that pay refunds, which the merchant sends from their own wallet."""
