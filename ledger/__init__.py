"""The Bitcoin rail: what the node showed, and what that means for each invoice."""
