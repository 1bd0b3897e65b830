"""The names of things: what can be owned, where members stand, and where the dead rest."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

Amount = Annotated[int, Meta(ge=0, le=999)]
Seat = Annotated[int, Meta(ge=0, le=4)]
Owner = Seat | None
"""Whose member it is: a seat's, or None for Conny's."""

GENERATIONS = (1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4)
MONKS = 4
DRAWN_AT_MASS = 4
WELL_CUBES = 3


class Item(StrEnum):
    """Whatever a family keeps on its farm, in the order in which prices name them."""

    SCROLL = "scroll"
    HORSE = "horse"
    OX = "ox"
    PLOW = "plow"
    WAGON = "wagon"
    BEER = "beer"
    BREAD = "bread"
    TOOL = "tool"
    COCOA = "cocoa"
    TEA = "tea"
    CHEST = "chest"
    GRAIN = "grain"
    ORANGE = "orange"
    GREEN = "green"
    BROWN = "brown"
    PINK = "pink"
    COIN = "coin"
    MARKER = "marker"
    """The next-start marker."""
    PLAGUE = "plague"
    """Lies on action spaces like an influence cube, but is never kept."""
    CUBE = "cube"
    """In a price or a gift: an influence cube of any colour."""


Items = tuple[Item, ...]

SCROLL, HORSE, OX, PLOW, WAGON = Item.SCROLL, Item.HORSE, Item.OX, Item.PLOW, Item.WAGON
GRAIN, COIN, MARKER, PLAGUE, CUBE = Item.GRAIN, Item.COIN, Item.MARKER, Item.PLAGUE, Item.CUBE
COLOURS = (Item.ORANGE, Item.GREEN, Item.BROWN, Item.PINK)
CUBES = (*COLOURS, PLAGUE)
KEPT = tuple(item for item in Item if item not in (PLAGUE, CUBE))

_POSITION = {item: position for position, item in enumerate(Item)}


def in_order(items: Iterable[Item]) -> Items:
    return tuple(sorted(items, key=_POSITION.__getitem__))


def noun(item: Item, number: int) -> str:
    """The item's name as it follows that number."""
    if number == 1 or item in (*COLOURS, GRAIN, Item.BEER, Item.BREAD, Item.COCOA, Item.TEA):
        return str(item)
    return "oxen" if item is OX else f"{item}s"


class Space(StrEnum):
    """The action spaces."""

    HARVEST = "harvest"
    FAMILY = "family"
    CRAFTS = "crafts"
    MARKET = "market"
    TRAVEL = "travel"
    COUNCIL = "council"
    CHURCH = "church"
    INN = "inn"
    SMUGGLER = "smuggler"
    MARRIAGE = "marriage"


class Phase(StrEnum):
    ACTIONS = "actions"
    MARKET = "market"
    MASS = "mass"
    WEDDING = "wedding"


class Place(StrEnum):
    """Where a living member can be."""

    FARM = "farm"
    BAG = "bag"
    WAITING = "waiting"
    """Conny's younger members, who lie on the church until she sends them into the bag."""
    WAINWRIGHT = "wainwright"
    STABLES = "stables"
    OFFICE = "office"
    SMITHY = "smithy"
    BREWERY = "brewery"
    COUNCIL_1 = "council-1"
    COUNCIL_2 = "council-2"
    COUNCIL_3 = "council-3"
    COUNCIL_4 = "council-4"
    CHURCH_1 = "church-1"
    CHURCH_2 = "church-2"
    CHURCH_3 = "church-3"
    CHURCH_4 = "church-4"
    CASTLE_A = "castle-a"
    CASTLE_B = "castle-b"
    CASTLE_C = "castle-c"
    CASTLE_D = "castle-d"
    CASTLE_E = "castle-e"
    CASTLE_F = "castle-f"
    INN = "inn"
    SHIP = "ship"
    LIGHTHOUSE_1 = "lighthouse-1"
    LIGHTHOUSE_2 = "lighthouse-2"
    LIGHTHOUSE_3 = "lighthouse-3"
    LIGHTHOUSE_4 = "lighthouse-4"
    LIGHTHOUSE_5 = "lighthouse-5"
    LIGHTHOUSE_6 = "lighthouse-6"
    RANK_1 = "rank-1"
    RANK_2 = "rank-2"
    RANK_3 = "rank-3"
    RANK_4 = "rank-4"
    RANK_5 = "rank-5"
    RANK_6 = "rank-6"
    BAKERY = "bakery"
    SHOP = "shop"
    PARENTS = "parents"


def _places(kind: str) -> tuple[Place, ...]:
    return tuple(place for place in Place if place.startswith(f"{kind}-"))


FARM, BAG = Place.FARM, Place.BAG
WORKSHOPS = (Place.WAINWRIGHT, Place.STABLES, Place.OFFICE, Place.SMITHY, Place.BREWERY)
COUNCIL = _places("council")
CHURCH = _places("church")
CASTLES = _places("castle")
LIGHTHOUSES = _places("lighthouse")
RANKS = _places("rank")
HOMES = (Place.BAKERY, Place.SHOP, Place.PARENTS)
"""Where married couples live."""
COUNCIL_STAGE = {place: stage for stage, place in enumerate(COUNCIL, 1)}
CHURCH_STAGE = {place: stage for stage, place in enumerate(CHURCH, 1)}


class Member(Struct, frozen=True, order=True, array_like=True, gc=False):
    """One living member of a family. Members that are equal are interchangeable."""

    number: Annotated[int, Meta(ge=0, le=4)]
    place: Place
    bread: bool = False
    couple: Amount = 0
    """Spouses share a number, and earlier couples have lower ones. 0 is unmarried."""

    @property
    def generation(self) -> int:
        return self.number + self.bread

    def __str__(self) -> str:
        couple = f"&{self.couple}" if self.couple else ""
        return f"{self.number}{'+' * self.bread}@{self.place}{couple}"


NOBODY = Member(0, FARM)
"""Stands in a barred move for the member that the family lacks."""


class Rest(StrEnum):
    """Where the dead go."""

    COUNCIL = "council"
    CRAFTS = "crafts"
    TRAVEL = "travel"
    CHURCH = "church"
    FARM = "farm"
    BARD = "bard"
    """In the chronicle, but on no space of it."""
    GRAVE = "grave"
    SEA = "sea"
    GONE = "gone"
    """Out of the game, when the end has come and no fitting space is left."""


CHRONICLE = (Rest.COUNCIL, Rest.CRAFTS, Rest.TRAVEL, Rest.CHURCH, Rest.FARM)
CALLING = {
    **dict.fromkeys((FARM, *RANKS, *HOMES), Rest.FARM),
    **dict.fromkeys(WORKSHOPS, Rest.CRAFTS),
    **dict.fromkeys(COUNCIL, Rest.COUNCIL),
    **dict.fromkeys(CHURCH, Rest.CHURCH),
    **dict.fromkeys((*CASTLES, Place.SHIP, *LIGHTHOUSES), Rest.TRAVEL),
    Place.INN: Rest.GRAVE,
}
"""Where a member who dies in that place belongs, if there is room."""


class Dead(Struct, frozen=True, array_like=True, gc=False):
    owner: Owner
    number: Annotated[int, Meta(ge=1, le=4)]
    rest: Rest


class Ending(Struct, frozen=True, forbid_unknown_fields=True):
    """The end has been triggered."""

    by: Owner
    filled: Rest
    """Where the last free space was: in a part of the chronicle, the graves or the sea."""
    seats_left: tuple[Seat, ...]
    """Whose last action has yet to begin, in order."""
    in_own_turn: bool = True
    """If not, it was in another's market day, and whoever triggered it has a last turn too."""


class Source(StrEnum):
    """What points on the prestige track were won for."""

    TRAVEL = "travel"
    COUNCIL = "council"
    MASS = "mass"
    VILLAGERS = "villagers"
    SEA = "sea"
    IMPORTS = "imports"
    SMUGGLER = "smuggler"
    CEREMONY = "ceremony"
    GOALS = "goals"
