"""The shape of `components.toml`."""

from functools import cached_property
from itertools import pairwise
from typing import Annotated, ClassVar

from msgspec import Meta, Struct, field

from core.engine.components import Components, Printed
from core.games.orleans.pieces import (
    ALWAYS_ON,
    BOARD_PLACES,
    DEEDS,
    HOURGLASS_TILES,
    ROLES,
    SENDERS,
    TILES,
    Deed,
    Good,
    Hourglass,
    Place,
    Role,
    Town,
)
from core.games.orleans.solo.values import SoloValues

Small = Annotated[int, Meta(ge=0, le=9)]
Positive = Annotated[int, Meta(ge=1, le=9)]
Count = Annotated[int, Meta(ge=0, le=40)]
Space = Annotated[int, Meta(ge=1, le=36)]
ByPlayers = tuple[Count, Count, Count]

FEWEST_PLAYERS = 2
MOST_PLAYERS = 4


class PlaceValues(Printed, frozen=True):
    needs: Annotated[tuple[Role, ...], Meta(max_length=3)]
    stack: Annotated[int, Meta(ge=0, le=2)] = 0
    coins: Small = 0
    development: Small = 0
    good: Good | None = None


class Bathhouse(Printed, frozen=True):
    drawn: Annotated[int, Meta(ge=1, le=4)]
    placed: Annotated[int, Meta(ge=1, le=2)]

    def __post_init__(self) -> None:
        if self.placed > self.drawn:
            raise ValueError("the Bathhouse cannot place more followers than it draws")


class Tracks(Printed, frozen=True, rename="kebab"):
    farmers: Annotated[tuple[Good, ...], Meta(min_length=1, max_length=9)]
    boatmen: Annotated[tuple[Small, ...], Meta(min_length=1, max_length=6)]
    boatmen_citizen: Positive
    craftsmen: Annotated[int, Meta(ge=1, le=6)]
    traders: Annotated[int, Meta(ge=1, le=5)]
    scholars: Annotated[tuple[Small, ...], Meta(min_length=1, max_length=6)]
    knights: Annotated[tuple[Positive, ...], Meta(min_length=2, max_length=7)]
    knights_citizen: Positive

    def __post_init__(self) -> None:
        if self.boatmen_citizen > len(self.boatmen) or self.knights_citizen >= len(self.knights):
            raise ValueError("a citizen must stand on a space of its track")

    @cached_property
    def last(self) -> dict[Role, int]:
        return {
            Role.FARMER: len(self.farmers),
            Role.BOATMAN: len(self.boatmen),
            Role.CRAFTSMAN: self.craftsmen,
            Role.TRADER: self.traders,
            Role.SCHOLAR: len(self.scholars),
            Role.KNIGHT: len(self.knights) - 1,
        }


class Development(Printed, frozen=True):
    last: Space
    status: Annotated[tuple[Space, ...], Meta(max_length=8)]
    citizens: tuple[Space, Space, Space]
    coins: tuple[tuple[Space, Positive], ...]

    def __post_init__(self) -> None:
        for spaces in (self.status, self.citizens, [space for space, _ in self.coins]):
            if any(a >= b for a, b in pairwise([*spaces, self.last + 1])):
                raise ValueError("the spaces must rise, and none may lie past the last")

    @cached_property
    def status_at(self) -> tuple[int, ...]:
        return tuple(1 + sum(s <= space for s in self.status) for space in range(self.last + 1))

    @cached_property
    def coins_at(self) -> dict[int, int]:
        return dict(self.coins)


class DeedValues(Printed, frozen=True):
    needs: Annotated[tuple[Role, ...], Meta(min_length=1, max_length=10)]
    coins: Positive
    development: Small = 0

    def __post_init__(self) -> None:
        if Role.ANY in self.needs:
            raise ValueError("a deed names each follower that it wants")


class Link(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    one: Town
    other: Town
    spaces: Annotated[tuple[Annotated[int, Meta(ge=2, le=4)], ...], Meta(max_length=2)]
    """For each goods space, the fewest players with whom it is filled."""

    @property
    def unmarked(self) -> int:
        """How many of its goods spaces bear no number."""
        return self.spaces.count(FEWEST_PLAYERS)


class Map(Printed, frozen=True):
    roads: tuple[Link, ...]
    waterways: tuple[Link, ...]

    def __post_init__(self) -> None:
        for links in (self.roads, self.waterways):
            ends = {frozenset((link.one, link.other)) for link in links if link.one != link.other}
            if len(ends) != len(links):
                raise ValueError("a link joins two different towns, and is listed once")

    @cached_property
    def links(self) -> tuple[Link, ...]:
        """A link's number is its position here."""
        return self.roads + self.waterways

    def is_waterway(self, link: int) -> bool:
        return link >= len(self.roads)

    @cached_property
    def exits(self) -> dict[tuple[Town, bool], dict[Town, int]]:
        """From a town, by water or not: the neighbouring towns, each with the link to it."""
        exits: dict[tuple[Town, bool], dict[Town, int]] = {
            (town, by_water): {} for town in Town for by_water in (False, True)
        }
        for number, link in enumerate(self.links):
            exits[link.one, self.is_waterway(number)][link.other] = number
            exits[link.other, self.is_waterway(number)][link.one] = number
        return exits


class GoodValues(Printed, frozen=True):
    count: Count
    points: Positive


class Supply(Printed, frozen=True, rename="kebab"):
    coins: Annotated[int, Meta(ge=0, le=999)]
    technology: Count
    goods_removed: ByPlayers
    starting_coins: Count
    stations: Annotated[int, Meta(ge=1, le=20)]
    market: Annotated[int, Meta(ge=4, le=10)]
    harvest_fine: Small

    def __post_init__(self) -> None:
        if self.coins < MOST_PLAYERS * self.starting_coins:
            raise ValueError("there must be enough coins for four players to start with")


class OrleansComponents(Components, frozen=True):
    package: ClassVar[str] = "core.games.orleans"

    places: dict[Place, PlaceValues]
    tracks: Tracks
    development: Development
    deeds: dict[Deed, DeedValues]
    map: Map
    followers: dict[Role, ByPlayers]
    goods: dict[Good, GoodValues]
    hourglass: dict[Hourglass, Annotated[int, Meta(ge=0, le=6)]]
    supply: Supply
    # The defaults are for saved games that hold no such tables.
    bathhouse: Bathhouse = Bathhouse(drawn=3, placed=2)
    mild_bathhouse: Bathhouse = field(name="mild-bathhouse", default=Bathhouse(drawn=2, placed=1))
    solo: SoloValues | None = None

    def __post_init__(self) -> None:
        wanted = {*BOARD_PLACES, *TILES, *DEEDS, *Good}
        is_whole = wanted <= {*self.places, *self.deeds, *self.goods}
        if not is_whole or set(self.hourglass) != set(HOURGLASS_TILES):
            raise ValueError("a place, deed, good or event is missing")
        if set(self.followers) != set(ROLES):
            raise ValueError("a follower is missing")
        for place, values in self.places.items():
            _check_place(place, values)
        if not self.hourglass[Hourglass.PILGRIMAGE]:
            raise ValueError("the first round needs a Pilgrimage")
        goods = sum(values.count for values in self.goods.values())
        for players, removed in enumerate(self.supply.goods_removed, FEWEST_PLAYERS):
            spaces = sum(n <= players for link in self.map.links for n in link.spaces)
            if removed + spaces > goods:
                raise ValueError(f"there are too few goods to fill the map for {players} players")

    @cached_property
    def rounds(self) -> int:
        return sum(self.hourglass.values())

    @cached_property
    def needs(self) -> dict[Place, tuple[Role, ...]]:
        return {place: values.needs for place, values in self.places.items()}


def _check_place(place: Place, values: PlaceValues) -> None:
    if (place in TILES) != bool(values.stack):
        raise ValueError("a place tile belongs to stack 1 or 2")
    if (place in ALWAYS_ON) == bool(values.needs):
        raise ValueError("the School and the Herb Garden have no spaces; every other place has")
    if place is Place.PHARMACY and not values.development:
        raise ValueError("the Pharmacy sells at least one development point")
    if place in SENDERS:
        if values.needs != (Role.ANY, Role.ANY):
            raise ValueError("the Town Hall and the Gunpowder Tower take any two followers")
    elif Role.ANY in values.needs and len(values.needs) > 1:
        raise ValueError("a space for any follower must be the only one of its place")
