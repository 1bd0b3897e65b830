"""What can happen in the base game, and how each thing is told."""

from core.games.village.events.church import DrewFromBag, MassBegan
from core.games.village.events.death import Died, EndTriggered, Spared
from core.games.village.events.market import CustomersArrived, MarketOpened, Served
from core.games.village.events.members import Born, MarkedCastle, Moved
from core.games.village.events.supply import Gained, Paid, Scored, SpentTime
from core.games.village.events.turns import (
    BecameStartPlayer,
    ChoseAction,
    LeftUnused,
    RolledColours,
    RoundBegan,
    TookCube,
    UsedWell,
    took,
)

__all__ = [
    "BecameStartPlayer",
    "Born",
    "ChoseAction",
    "CustomersArrived",
    "Died",
    "DrewFromBag",
    "EndTriggered",
    "Gained",
    "LeftUnused",
    "MarkedCastle",
    "MarketOpened",
    "MassBegan",
    "Moved",
    "Paid",
    "RolledColours",
    "RoundBegan",
    "Scored",
    "Served",
    "Spared",
    "SpentTime",
    "TookCube",
    "UsedWell",
    "took",
]
