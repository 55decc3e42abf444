"""How long these tests go on. docs/scaling.md has the commands for the long runs."""

import os

KILLS = int(os.getenv("FAULT_KILLS", "3"))
ROUNDS = int(os.getenv("FAULT_ROUNDS", "1"))
SEED = int(os.getenv("FAULT_SEED", "0"))
SECONDS = float(os.getenv("FAULT_SECONDS", "20"))  # For a takeover. CI may share its machine.
