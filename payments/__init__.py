"""Any payment, on any rail. Knows nothing of blocks."""
