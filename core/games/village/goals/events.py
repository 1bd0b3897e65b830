"""What can happen with a life goal."""

from typing import ClassVar

from core.engine.amounts import thing
from core.engine.events import Event, EventText, Moment, MomentKind
from core.games.village import marks
from core.games.village.components import VillageComponents
from core.games.village.goals.pieces import Goal
from core.games.village.goals.texts import goal_name


class DealtGoal(Event, frozen=True):
    secret: ClassVar[bool] = True
    uncovers: ClassVar[bool] = True

    goal: Goal

    def tell(self, components: VillageComponents) -> EventText:
        return EventText(f"drew the life goal {goal_name(self.goal)}", minor=True)


class MetConditions(Event, frozen=True):
    """Whether or not the family holds this goal, the others now learn which."""

    goal: Goal
    held: bool

    def uncovers_for(self, seat: int) -> bool:
        return seat != self.seat

    def tell(self, components: VillageComponents) -> EventText:
        if not self.held:
            return EventText("")
        name = goal_name(self.goal)
        return EventText(
            f"achieved the life goal {name}",
            gains=(thing("goal", f"the life goal {name}"),),
            marks=(marks.goal(self.goal),),
            moment=Moment(MomentKind.TRIUMPH, "A life goal!"),
        )
