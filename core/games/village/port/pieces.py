"""The sea, the ships and the piles on the islands."""

from enum import StrEnum

from msgspec import Struct

from core.games.village.pieces import (
    GRAIN,
    HORSE,
    LIGHTHOUSES,
    OX,
    PLOW,
    SCROLL,
    WAGON,
    Amount,
    Item,
    Items,
)

HOLDS = 3
LOADABLE = (SCROLL, HORSE, OX, PLOW, WAGON, GRAIN)
IMPORTS = (Item.COCOA, Item.TEA)
ADMIRAL = "admiral"
"""Stands in `Ship.captain` for the villager of that name."""
UNKNOWN = ""
"""Stands in a view for a chest that the viewer has not looked into."""


class Spot(StrEnum):
    """The harbour, the water spaces that cost time, and the islands."""

    HARBOUR = "harbour"
    T1 = "t1"
    T2 = "t2"
    T3 = "t3"
    T4 = "t4"
    T5 = "t5"
    T6 = "t6"
    I1 = "i1"
    I2 = "i2"
    I3 = "i3"
    I4 = "i4"
    I5 = "i5"
    I6 = "i6"


HARBOUR = Spot.HARBOUR
ISLANDS = (Spot.I1, Spot.I2, Spot.I3, Spot.I4, Spot.I5, Spot.I6)
LIGHTHOUSE_OF = dict(zip(ISLANDS, LIGHTHOUSES, strict=True))


class Ship(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Members aboard are among the family's members, in the place `ship`."""

    spot: Spot = HARBOUR
    captain: str | None = None
    helmsman: bool = False
    cargo: Items = ()
    chests: tuple[str, ...] = ()
    """Which chests those in the cargo are."""
    landed: tuple[str, ...] = ()
    """Which chests those on the farm are."""
    sold: tuple[str, ...] = ()
    """The chests that went to a customer unopened, and so stay a secret."""


class Port(Struct, frozen=True, forbid_unknown_fields=True):
    captains: tuple[str, ...] = ()
    """Still for hire."""
    cocoa: Amount = 0
    tea: Amount = 0
    chests: tuple[str, ...] = ()
    """Face down on their island, from the top."""
    opened: tuple[str, ...] = ()

    def pile_size(self, item: Item) -> int:
        if item is Item.CHEST:
            return len(self.chests)
        return self.cocoa if item is Item.COCOA else self.tea
