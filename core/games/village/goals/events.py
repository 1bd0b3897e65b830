"""What can happen with a life goal."""

from typing import ClassVar

from core.engine.events import Event
from core.engine.told import Told, loosely_told
from core.games.village.components import VillageComponents
from core.games.village.events import brief
from core.games.village.goals.pieces import Goal
from core.games.village.goals.texts import goal_name, goal_text


class DealtGoal(Event, frozen=True):
    secret: ClassVar[bool] = True
    uncovers: ClassVar[bool] = True

    goal: Goal

    def tell(self, components: VillageComponents) -> Told:
        return loosely_told(
            f"drew the goal {goal_name(self.goal)} ({goal_text(self.goal, components)})"
        )


class MetConditions(Event, frozen=True):
    """Whether or not the family holds this goal, the others now learn which."""

    goal: Goal
    held: bool

    def uncovers_for(self, seat: int) -> bool:
        return seat != self.seat

    def tell(self, components: VillageComponents) -> Told:
        if not self.held:
            return loosely_told("")
        name = goal_name(self.goal)
        return loosely_told(
            f"achieved the life goal {name}",
            brief(f"goal: {name}"),
            gain=f"the goal {name}",
            marks=(f"goal:{self.goal}",),
        )
