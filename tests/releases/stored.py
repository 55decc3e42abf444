"""The files that `seed.py` leaves for each release."""

from pathlib import Path

FOLDER = Path(__file__).parent


class Release:
    def __init__(self, folder):
        self.folder = folder
        self.database = folder / "database.sql"
        self.blocks = folder / "blocks.hex"  # Of the regtest chain that it followed, one a line.
        self.invoices = folder / "invoices.jsonl"  # As `showinvoice` printed them.
