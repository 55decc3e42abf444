"""Operators' pages: corrections, approvals, cases and refunds."""
