"""The Port's tables in `components.toml`."""

from collections.abc import Collection
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from core.engine.components import Printed
from core.games.village.pieces import COLOURS, CUBE, Item, Items
from core.games.village.port.pieces import ADMIRAL, HARBOUR, IMPORTS, ISLANDS, LOADABLE, Spot
from core.games.village.printed import (
    TABLE_SIZES,
    Few,
    Gift,
    Needs,
    Price,
    SixSteps,
    Small,
    Time,
    check_names,
    check_pieces,
    is_in_play,
)


class Captain(Printed, frozen=True):
    coins: Annotated[int, Meta(ge=0, le=5)]
    pay: Annotated[Items, Meta(min_length=1, max_length=2)]
    steps: Few

    def __post_init__(self) -> None:
        if not set(self.pay) <= {*COLOURS, CUBE}:
            raise ValueError("a captain is paid in influence cubes")


class Island(Printed, frozen=True):
    pile: Annotated[Items, Meta(max_length=1)]
    buys: SixSteps
    lighthouse: Price
    lighthouse_points: Small

    def __post_init__(self) -> None:
        if not set(self.pile) <= {*IMPORTS, Item.CHEST}:
            raise ValueError("a pile is of cocoa, tea or chests")
        if not set(self.lighthouse) <= {*COLOURS, *LOADABLE}:
            raise ValueError("a lighthouse costs cubes of given colours, and cargo")

    @cached_property
    def prices(self) -> dict[Item, int]:
        """The points for each kind of cargo that is bought here."""
        return {item: points for item, points in zip(LOADABLE, self.buys, strict=True) if points}


class Import(Printed, frozen=True):
    points: Small
    gift: Gift

    def __post_init__(self) -> None:
        check_pieces(self.gift)


class Chest(Printed, frozen=True):
    holds: Gift
    copies: Annotated[int, Meta(ge=0, le=6)]
    needs: Needs = ()

    def __post_init__(self) -> None:
        check_pieces(self.holds)
        if CUBE in self.holds:
            raise ValueError("a chest leaves no cube open")


class PortValues(Printed, frozen=True):
    links: Annotated[tuple[tuple[Spot, Spot], ...], Meta(max_length=24)]
    time: Time
    return_time: Time
    graves: Annotated[tuple[Small, ...], Meta(min_length=1, max_length=8)]
    piles: dict[int, Small]
    admiral: Captain
    imports: dict[Item, Import]
    islands: dict[Spot, Island]
    captains: dict[str, Captain]
    chests: dict[str, Chest]

    def __post_init__(self) -> None:
        check_names(self.piles, TABLE_SIZES)
        check_names(self.imports, IMPORTS)
        check_names(self.islands, ISLANDS)
        if len({frozenset(link) for link in self.links if link[0] != link[1]}) != len(self.links):
            raise ValueError("each link joins two different spaces, and is listed once")
        if not any(HARBOUR in link for link in self.links):
            raise ValueError("no link leads out of the harbour")

    @cached_property
    def neighbours(self) -> dict[Spot, list[Spot]]:
        """Where one step can lead. None leads back into the harbour."""
        return {
            spot: [
                other
                for other in Spot
                if other is not HARBOUR
                and ((spot, other) in self.links or (other, spot) in self.links)
            ]
            for spot in Spot
        }

    @cached_property
    def is_first_map(self) -> bool:
        """The first release's map had five time spaces, and other names for two islands."""
        return not any(Spot.T6 in link for link in self.links)

    @cached_property
    def spots(self) -> tuple[Spot, ...]:
        return tuple(spot for spot in Spot if not (spot is Spot.T6 and self.is_first_map))

    def captain(self, name: str) -> Captain:
        return self.admiral if name == ADMIRAL else self.captains[name]

    def chest_tiles(self, options: Collection[str]) -> list[str]:
        """Those in play, sorted."""
        return [
            name
            for name, chest in sorted(self.chests.items())
            if is_in_play(chest.needs, options)
            for _ in range(chest.copies)
        ]
