"""What Conny does, and how it is told."""

from enum import StrEnum

from core.engine.events import Event, EventText
from core.games.village import marks
from core.games.village.components import VillageComponents
from core.games.village.events import took
from core.games.village.pieces import Item, Space
from core.games.village.texts import CONNY


class Why(StrEnum):
    """Why Conny takes the cube that she does."""

    SAME_SPACE = "same-space"
    NEXT_WITH_COLOUR = "next-with-colour"
    ANY_HERE = "any-here"
    ANY_NEXT = "any-next"


class ConnyTook(Event, frozen=True):
    space: Space
    cube: Item
    why: Why
    by_die: bool
    slot: int

    def tell(self, components: VillageComponents) -> EventText:
        text = f"{took(self.cube, self.space)} {self._reason()}"
        turns_tile = any(self.slot in slots for slots in components.solo.fate)
        if not turns_tile and self.space not in (Space.MARKET, Space.CHURCH):
            text += ", with no further effect"
        touched = marks.cube(self.space, self.cube), marks.conny_slot(self.slot)
        return EventText(text, marks=touched, actor=CONNY)

    def _reason(self) -> str:
        if self.why in (Why.ANY_HERE, Why.ANY_NEXT):
            return (
                "with too few colours to roll" if self.by_die else "as no cube matched {0}'s cube"
            )
        return "as her die showed" if self.by_die else "to match {0}'s cube"


class ConnyLeads(Event, frozen=True):
    def tell(self, components: VillageComponents) -> EventText:
        return EventText("led in the church, so nobody scored", actor=CONNY)


class FateTurned(Event, frozen=True):
    quill: bool
    by_chance: bool
    """The tiles turned before it did not give it away."""

    def uncovers_for(self, seat: int) -> bool:
        return self.by_chance

    def tell(self, components: VillageComponents) -> EventText:
        text = "turned up a deadly fate tile" if self.quill else "turned up a harmless fate tile"
        return EventText(text, actor=CONNY)
