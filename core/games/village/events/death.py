"""Deaths, and the end that they bring on."""

from core.engine.events import Event, EventText, Moment, MomentKind
from core.games.village import marks
from core.games.village.components import VillageComponents
from core.games.village.events.members import actor_of
from core.games.village.pieces import (
    Member,
    Rest,
)
from core.games.village.texts import (
    rest_name,
)


class Died(Event, frozen=True):
    member: Member
    rest: Rest

    def tell(self, components: VillageComponents) -> EventText:
        return EventText(
            f"lost a member, who went to {rest_name(self.rest)}",
            marks=(marks.member(self.seat, self.member), marks.rest(self.rest)),
            actor=actor_of(self.seat),
            moment=Moment(MomentKind.LOSS, "† A death"),
        )


class Spared(Event, frozen=True):
    def tell(self, components: VillageComponents) -> EventText:
        text = "lost nobody, having no member outside the black bag"
        return EventText(text, actor=actor_of(self.seat))


class EndTriggered(Event, frozen=True):
    filled: Rest

    def tell(self, components: VillageComponents) -> EventText:
        spaces = {Rest.GRAVE: "grave", Rest.SEA: "sea grave"}
        last = spaces.get(self.filled, "space in the chronicle")
        words = f"The last {last} is filled. Only the last actions and a last mass remain."
        return EventText(
            f"brought on the end by filling the last {last}",
            marks=(marks.rest(self.filled),),
            actor=actor_of(self.seat),
            moment=Moment(MomentKind.NEWS, "The end is near", words),
        )
