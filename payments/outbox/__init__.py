"""Delivers the outbox's events to the shop: signed, at least once, in order for each invoice."""
