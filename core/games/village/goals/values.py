"""The life goals' tables in `components.toml`."""

from collections.abc import Collection
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from core.engine.components import Printed
from core.games.village.goals.conditions import Condition, gold_conditions, silver_conditions
from core.games.village.goals.pieces import GOLD, SILVER, Goal
from core.games.village.pieces import KEPT, Item, Items
from core.games.village.printed import TABLE_SIZES, Needs, Small, check_names, is_in_play

MEMBER = "member"
_GOLD_NEEDS = {Goal.GOVERNESS: "marriage", Goal.LIGHTHOUSE_KEEPER: "port", Goal.LANDLADY: "inn"}


class Silver(Printed, frozen=True):
    shows: Annotated[Items, Meta(max_length=12)]
    points: Small
    needs: Needs
    aboard: Annotated[tuple[str, ...], Meta(max_length=3)] = ()

    def __post_init__(self) -> None:
        asked = {*self.shows, *self.aboard}
        if not asked or not asked <= {*KEPT, MEMBER}:
            raise ValueError("a silver goal asks for things that a family can own")

    @property
    def cargo(self) -> Items:
        return tuple(Item(piece) for piece in self.aboard if piece != MEMBER)

    @property
    def passengers(self) -> int:
        return self.aboard.count(MEMBER)


class Gold(Printed, frozen=True):
    points: Small
    number: Annotated[int, Meta(ge=1, le=12)] = 1


class GoalValues(Printed, frozen=True):
    silver: dict[Goal, Silver]
    gold: dict[Goal, Gold]

    def __post_init__(self) -> None:
        check_names(self.silver, SILVER)
        check_names(self.gold, GOLD)
        if sum(not goal.needs for goal in self.silver.values()) < max(TABLE_SIZES):
            raise ValueError("five silver goals must do without any expansion")

    @cached_property
    def conditions(self) -> dict[Goal, tuple[Condition, ...]]:
        return {
            **{
                goal: silver_conditions(it.shows, it.cargo, it.passengers)
                for goal, it in self.silver.items()
            },
            **{goal: gold_conditions(goal, it.number) for goal, it in self.gold.items()},
        }

    def points(self, goal: Goal) -> int:
        return self.silver[goal].points if goal in SILVER else self.gold[goal].points

    def in_play(self, options: Collection[str]) -> tuple[Goal, ...]:
        left_out = [goal for goal, option in _GOLD_NEEDS.items() if option not in options]
        left_out += [goal for goal in SILVER if not is_in_play(self.silver[goal].needs, options)]
        left_out += [Goal.SALESMAN] * ("port" in options)
        return tuple(goal for goal in Goal if goal not in left_out)
