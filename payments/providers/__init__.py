"""Payments that Stripe or BTCPay Server takes for the shop, known from their webhooks."""
