"""The shape of the `solo` table of `components.toml`, and the way to it from a game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from core.engine.components import Printed
from core.games.orleans.pieces import (
    CITIZEN_SPACES,
    ROLES,
    STARTING_TILES,
    TILES,
    Good,
    Hourglass,
    Place,
    Role,
    Town,
)
from core.games.orleans.solo.pieces import Objective, Progress, Scenario

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans

Count = Annotated[int, Meta(ge=0, le=40)]
Positive = Annotated[int, Meta(ge=1, le=20)]

BANK = 9999
"""The bank of a solo game has no limit, and no game comes near this one."""
MOST_FOOD = 3
_NEED_A_NUMBER = (Hourglass.GOODS_TAX, Hourglass.TECHNOLOGY_TAX, Hourglass.BANISHMENT)
MEALS = (Hourglass.FEEDING, Hourglass.GREAT_FEAST)


class Scheduled(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A round's event, with the number that is printed on it."""

    event: Hourglass
    number: Count

    def __post_init__(self) -> None:
        if self.event is Hourglass.TAXES:
            raise ValueError("a scenario's tax on goods is called goods-tax")
        if self.event in _NEED_A_NUMBER and not self.number:
            raise ValueError(f"the number of a {self.event} is at least 1")
        if self.event in MEALS and not 1 <= self.number <= MOST_FOOD:
            raise ValueError(f"a meal takes 1 to {MOST_FOOD} food")


class ScenarioValues(Printed, frozen=True, rename="kebab"):
    coins: Count
    stations: Annotated[int, Meta(ge=0, le=20)]
    technology: Count
    starting_tile: Place
    extra_followers: Annotated[tuple[Role, ...], Meta(max_length=4)]
    followers: dict[Role, Count]
    schedule: Annotated[tuple[Scheduled, ...], Meta(min_length=1, max_length=18)]

    def __post_init__(self) -> None:
        if self.starting_tile not in STARTING_TILES:
            raise ValueError("the starting tile is the stage-coach or the market-stand")
        if set(self.followers) != set(ROLES) or Role.ANY in self.extra_followers:
            raise ValueError("a scenario names each follower that it has")


class ObjectiveValues(Printed, frozen=True, rename="kebab"):
    town: Town | None = None
    """Where the merchant must stand."""
    station: Town | None = None
    coins: Count = 0
    goods: Annotated[tuple[Good, ...], Meta(max_length=6)] = ()
    goods_worth: Annotated[int, Meta(ge=0, le=14)] = 0
    points: Annotated[int, Meta(ge=0, le=99)] = 0
    """For stations and citizens."""
    last_round: Count = 0

    def __post_init__(self) -> None:
        if self.goods and self.goods_worth:
            raise ValueError("an objective names its goods or their worth, not both")

    @property
    def is_free(self) -> bool:
        return not (self.coins or self.goods or self.goods_worth)


class SoloValues(Printed, frozen=True, rename="kebab"):
    fare: Count
    trades: Annotated[int, Meta(ge=1, le=4)]
    coins_per_food: Positive
    tiles_per_stack: Positive
    citizens: Positive
    easy_citizens: Positive
    placed_citizens: Annotated[int, Meta(ge=1, le=len(CITIZEN_SPACES))]
    citizen_towns: tuple[Town, ...]
    vierzon_goods: Annotated[int, Meta(ge=0, le=200)]
    vierzon_towns: tuple[Town, ...]
    salesman_tiles: tuple[Place, ...]
    scenarios: dict[Scenario, ScenarioValues]
    objectives: dict[Objective, ObjectiveValues]

    def __post_init__(self) -> None:
        if len(self.scenarios) != len(Scenario) or len(self.objectives) != len(Objective):
            raise ValueError("a scenario or an objective is missing")
        if not set(self.salesman_tiles) <= set(TILES):
            raise ValueError("the Salesman's tiles come from the two stacks")
        if Town.ORLEANS in self.citizen_towns:
            raise ValueError("no citizen waits in Orléans, where the merchant starts")
        if self.scenarios[Scenario.DIGNITARY].starting_tile is not Place.STAGE_COACH:
            raise ValueError("the Dignitary has no goods, so it has no use for a Market Stand")


def progress(game: Orleans) -> Progress:
    assert game.solo
    return game.solo


def printed(game: Orleans) -> SoloValues:
    assert game.components.solo
    return game.components.solo


def scenario_values(game: Orleans) -> ScenarioValues:
    return printed(game).scenarios[progress(game).scenario]


def scheduled(game: Orleans) -> Scheduled:
    """This round's event."""
    return scenario_values(game).schedule[game.round - 1]


def has_goods(game: Orleans) -> bool:
    """Of any game, solo or not."""
    return not game.solo or game.solo.scenario is not Scenario.DIGNITARY
