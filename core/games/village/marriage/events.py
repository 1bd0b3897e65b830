"""What can happen at a wedding, and with bread."""

from typing import ClassVar

from core.engine.amounts import thing
from core.engine.events import Event, EventText, Moment, MomentKind
from core.games.village import marks
from core.games.village.components import VillageComponents
from core.games.village.pieces import Member, Place
from core.games.village.texts import at_place, place_name, the_place


class WeddingBegan(Event, frozen=True):
    heading: ClassVar[bool] = True

    def tell(self, components: VillageComponents) -> EventText:
        return EventText("Wedding")


class PinkCame(Event, frozen=True):
    rank: Place
    from_parents: bool

    def tell(self, components: VillageComponents) -> EventText:
        came = "left the parents' area for" if self.from_parents else "came to"
        text = f"A pink member {came} {place_name(self.rank)}"
        return EventText(text, marks=(marks.place(self.rank),), minor=True)


class PinkLeft(Event, frozen=True):
    place: Place

    def tell(self, components: VillageComponents) -> EventText:
        text = f"A pink member left {the_place(self.place)}"
        return EventText(text, marks=(marks.place(self.place),), minor=True)


class Married(Event, frozen=True):
    member: Member
    """As it stands now, in the couple's home."""
    partner: int | None
    """The other spouse's seat, or None for a pink member."""
    announced: bool
    """The story tells a wedding once, though each spouse has an event."""

    def tell(self, components: VillageComponents) -> EventText:
        partner = f"into {{{self.partner}}}'s family"
        if self.partner is None:
            partner = "a pink member"
        elif self.partner == self.seat:
            partner = "within the family"
        home = self.member.place
        return EventText(
            f"married {partner} (to live {at_place(home)})",
            marks=(marks.member(self.seat, self.member), marks.place(home)),
            minor=not self.announced,
            moment=Moment(MomentKind.TRIUMPH, "A wedding!") if self.announced else None,
        )


class MovedToParents(Event, frozen=True):
    member: Member
    """As it stands now."""

    def tell(self, components: VillageComponents) -> EventText:
        touched = (marks.member(self.seat, self.member),)
        return EventText("moved a spouse on to the parents' area", marks=touched, minor=True)


class Fed(Event, frozen=True):
    member: Member
    """As it was before."""

    def tell(self, components: VillageComponents) -> EventText:
        member = self.member
        fed = Member(member.number, member.place, True, member.couple)
        return EventText(
            f"put bread under a member {at_place(member.place)}",
            gains=(thing("youth", "a member who counts as one generation younger"),),
            marks=(marks.member(self.seat, member), marks.member(self.seat, fed)),
        )
