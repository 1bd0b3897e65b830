"""What can happen at a wedding, and with bread."""

from typing import ClassVar

from core.engine.events import Event
from core.engine.told import Told, loosely_told
from core.games.village.components import VillageComponents
from core.games.village.events import member_mark
from core.games.village.marriage.texts import favour_text
from core.games.village.pieces import Member, Place
from core.games.village.texts import member_name, place_name, the_place


class WeddingBegan(Event, frozen=True):
    heading: ClassVar[bool] = True

    def tell(self, components: VillageComponents) -> Told:
        return loosely_told("Wedding", "Wedding")


class PinkCame(Event, frozen=True):
    rank: Place
    from_parents: bool

    def tell(self, components: VillageComponents) -> Told:
        came = "left the parents' area for" if self.from_parents else "came to"
        return loosely_told(
            f"A pink member {came} {place_name(self.rank)}",
            f"pink on {self.rank.replace('-', ' ')}",
            marks=(f"place:{self.rank}",),
        )


class PinkLeft(Event, frozen=True):
    place: Place

    def tell(self, components: VillageComponents) -> Told:
        return loosely_told(
            f"A pink member left {the_place(self.place)}", marks=(f"place:{self.place}",)
        )


class Married(Event, frozen=True):
    member: Member
    """As it stands now, in the couple's home."""
    partner: int | None
    """The other spouse's seat, or None for a pink member."""

    def tell(self, components: VillageComponents) -> Told:
        partner = "a pink member" if self.partner is None else f"a member of {{{self.partner}}}"
        home = self.member.place
        return loosely_told(
            f"married {member_name(self.member)} to {partner}; they live at {the_place(home)}",
            f"married: {home}",
            gain=favour_text(home, components),
            marks=(member_mark(self.seat, self.member), f"place:{home}"),
        )


class MovedToParents(Event, frozen=True):
    member: Member
    """As it stands now."""

    def tell(self, components: VillageComponents) -> Told:
        text = f"moved {member_name(self.member)} on to the parents' area"
        return loosely_told(text, marks=(member_mark(self.seat, self.member),))


class Fed(Event, frozen=True):
    member: Member
    """As it was before."""

    def tell(self, components: VillageComponents) -> Told:
        member = self.member
        fed = Member(member.number, member.place, True, member.couple)
        return loosely_told(
            f"put bread under {member_name(member)} at {the_place(member.place)}",
            f"bread under a {member.number}",
            gain=f"that {member.number} counts as a {fed.generation}",
            marks=(member_mark(self.seat, member), member_mark(self.seat, fed)),
        )
