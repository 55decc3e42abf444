from ledger.models.address import Address, Series
from ledger.models.chain import Block, Checkpoint, Reorg
from ledger.models.health import BlindSpell, PollerHold, PollerLead
from ledger.models.operations import Payout, Placement, Rebuild
from ledger.models.output import Observation, Output, SavedInputs, Source, State
from ledger.models.restore import Restore

__all__ = [
    "Address",
    "BlindSpell",
    "Block",
    "Checkpoint",
    "Observation",
    "Output",
    "Payout",
    "Placement",
    "PollerHold",
    "PollerLead",
    "Rebuild",
    "Reorg",
    "Restore",
    "SavedInputs",
    "Series",
    "Source",
    "State",
]
