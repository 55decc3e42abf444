"""CSV files and the accountant's statement."""
