"""The figures on the home page."""
