"""What operators do by hand: corrections, cases, refunds and rebuilds."""
