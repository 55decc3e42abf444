"""Filters and paging that never count or scan a whole table."""
