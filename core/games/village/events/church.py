"""The mass."""

from typing import ClassVar

from core.engine.events import Event, EventText, Moment, MomentKind
from core.engine.words import count, listing
from core.games.village import marks
from core.games.village.components import VillageComponents
from core.games.village.pieces import (
    BAG,
)


class MassBegan(Event, frozen=True):
    heading: ClassVar[bool] = True

    last: bool

    def tell(self, components: VillageComponents) -> EventText:
        title = "The last mass" if self.last else "Mass"
        words = (
            "Four figures leave the black bag. The family that leads in the church scores "
            f"{components.church.majority} VP."
        )
        return EventText(title, moment=Moment(MomentKind.NEWS, title, words))


class DrewFromBag(Event, frozen=True):
    figures: int
    monks: int
    by_chance: bool
    """There was more than monks in the bag."""

    def uncovers_for(self, seat: int) -> bool:
        return self.by_chance

    def tell(self, components: VillageComponents) -> EventText:
        drawn = {"monk": self.monks, "member": self.figures - self.monks}
        words = listing(count(number, kind) for kind, number in drawn.items() if number)
        return EventText(
            f"Out of the black bag came {words}",
            marks=(marks.place(BAG),),
            minor=not self.by_chance or self.monks < self.figures,
        )
