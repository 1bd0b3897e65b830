"""The life goals in words, and how far a family has come with one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from core.engine.words import count, listing
from core.games.village.components import VillageComponents
from core.games.village.goals.pieces import SILVER, Goal
from core.games.village.texts import amounts
from core.games.village.units import counted

if TYPE_CHECKING:
    from core.games.village.state import Village

_GOLD = {
    Goal.GOVERNESS: "members in the ceremony, a bakery or shop, the parents' area and the farm",
    Goal.SALESMAN: "a member at Fern Castle, and {number} customers served",
    Goal.MERCHANT: "{number} customers served",
    Goal.SAINT: "a member on each of church stages 1, 2 and 3",
    Goal.HISTORIAN: "members in {number} parts of the chronicle",
    Goal.LIGHTHOUSE_KEEPER: "members on {number} lighthouses",
    Goal.MASTER: "{number} members in the craft buildings and the Crafts chronicle together",
    Goal.ALTAR_SERVER: "a member of the 4th generation on a church stage",
    Goal.SECRETARY: "a member on council stage 4, and the start marker",
    Goal.LANDLADY: "{number} villagers in your hand",
}


class Progress(Struct, frozen=True):
    what: str
    have: int
    """Never more than is needed."""
    needed: int

    def __str__(self) -> str:
        return f"{self.have} of {self.needed} {self.what}"


def goal_name(goal: Goal) -> str:
    return goal.replace("-", " ").title()


def goal_text(goal: Goal, components: VillageComponents) -> str:
    """ "Have 2 horses and a wagon: 5 VP"."""
    values = components.goals
    if goal in SILVER:
        card = values.silver[goal]
        asked = [amounts(card.shows)] if card.shows else []
        aboard = [str(amount) for amount in counted(card.cargo)]
        if card.passengers:
            aboard.append(count(card.passengers, "member"))
        if aboard:
            asked.append(f"{listing(aboard)} on your ship")
    else:
        asked = [_GOLD[goal].format(number=values.gold[goal].number)]
    return f"Have {listing(asked)}: {values.points(goal)} VP"


def progress(game: Village, seat: int, goal: Goal) -> list[Progress]:
    """One entry for each thing that the goal asks for."""
    family = game.families[seat]
    return [
        Progress(one.what, min(one.tally(game, seat, family), one.needed), one.needed)
        for one in game.components.goals.conditions[goal]
    ]
