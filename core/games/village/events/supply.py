"""What a family pays, gains and scores."""

from core.engine.amounts import VP
from core.engine.events import Event, EventText
from core.engine.marks import Mark
from core.games.village import marks
from core.games.village.components import VillageComponents
from core.games.village.pieces import (
    GRAIN,
    MARKER,
    Items,
    Source,
)
from core.games.village.texts import (
    amounts,
)
from core.games.village.units import TIME, counted


def _stock_marks(seat: int | None, items: Items) -> tuple[Mark, ...]:
    return tuple(marks.stock(seat, item) for item in dict.fromkeys(items))


class Paid(Event, frozen=True):
    items: Items

    def tell(self, components: VillageComponents) -> EventText:
        return EventText(
            f"paid {amounts(self.items)}",
            costs=counted(self.items),
            marks=_stock_marks(self.seat, self.items),
            minor=True,
        )


class Gained(Event, frozen=True):
    items: Items
    lost: Items = ()
    """What the farm had no room for, or the supply lacked."""

    def tell(self, components: VillageComponents) -> EventText:
        text = f"gained {amounts(self.items)}"
        if self.items == (MARKER,):
            text = "took the start marker for the next round"
        if self.lost:
            reason = "the farm had no room for" if GRAIN in self.lost else "the supply lacked"
            text += f" ({reason} {amounts(self.lost)})"
        return EventText(text, gains=counted(self.items), marks=_stock_marks(self.seat, self.items))


class SpentTime(Event, frozen=True):
    time: int
    lands: int
    """The marker's new space."""
    deaths: int
    """How often it passed the quill."""

    def tell(self, components: VillageComponents) -> EventText:
        quill = ["", ", passing the quill", ", passing the quill twice"][min(self.deaths, 2)]
        return EventText(
            f"spent {self.time} time{quill}",
            costs=(TIME(self.time),),
            marks=(marks.time(self.seat, self.lands),),
            minor=True,
        )


class Scored(Event, frozen=True):
    points: int
    source: Source

    def tell(self, components: VillageComponents) -> EventText:
        reasons = {
            Source.MASS: " for leading in the church",
            Source.IMPORTS: " for goods from overseas",
            Source.SMUGGLER: " for bread or tools",
        }
        return EventText(
            f"scored {self.points} VP{reasons.get(self.source, '')}",
            gains=(VP(self.points),),
            marks=(marks.prestige(self.seat),),
        )
