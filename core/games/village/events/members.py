"""Births, and where members go."""

from core.engine.amounts import thing
from core.engine.events import Event, EventText, Moment, MomentKind
from core.engine.words import count
from core.games.village import marks
from core.games.village.components import VillageComponents
from core.games.village.pieces import (
    BAG,
    CASTLES,
    CHURCH_STAGE,
    COUNCIL_STAGE,
    FARM,
    LIGHTHOUSES,
    WORKSHOPS,
    Member,
    Place,
)
from core.games.village.texts import (
    CONNY,
    at_place,
    generation_name,
    the_place,
)


def actor_of(seat: int | None) -> str:
    return CONNY if seat is None else ""


class Born(Event, frozen=True):
    member: Member

    def tell(self, components: VillageComponents) -> EventText:
        child = f"a {generation_name(self.member.number)} child"
        return EventText(
            "had a child",
            gains=(thing("child", child),),
            marks=(marks.member(self.seat, self.member),),
            moment=Moment(MomentKind.TRIUMPH, "A birth", f"{{{self.seat}}} had {child}."),
        )


class Moved(Event, frozen=True):
    member: Member
    """As it stood before."""
    to: Place

    def tell(self, components: VillageComponents) -> EventText:
        arrived = Member(self.member.number, self.to, self.member.bread)
        touched = [marks.member(self.seat, who) for who in (self.member, arrived)]
        return EventText(
            self._deed(),
            gains=(thing(f"member-{self.to}", f"a member {at_place(self.to)}"),),
            marks=(*touched, marks.place(self.to)),
            actor=actor_of(self.seat),
        )

    def _deed(self) -> str:
        to, start = self.to, self.member.place
        if to is FARM:
            return f"brought a member home from {the_place(start)}"
        if start is BAG:
            return "got a member out of the bag into the church"
        if to in COUNCIL_STAGE or to in CHURCH_STAGE:
            return "joined the council" if start is FARM else f"raised a member to {the_place(to)}"
        if to in WORKSHOPS:
            return f"trained a member {at_place(to)}"
        if to in CASTLES:
            return f"travelled to {the_place(to)}"
        if to in LIGHTHOUSES:
            return "left a member to keep the lighthouse"
        return f"put a member {at_place(to)}"


class MarkedCastle(Event, frozen=True):
    castle: Place
    castles: int
    """How many the family has now."""

    def tell(self, components: VillageComponents) -> EventText:
        points = components.travel.points[self.castles - 1]
        more = points - (components.travel.points[self.castles - 2] if self.castles > 1 else 0)
        castles = count(self.castles, "castle")
        return EventText(
            f"reached {points} VP for {castles} visited",
            gains=(thing("castle", f"{more} more VP for castles visited"),),
            marks=(marks.place(self.castle),),
        )
