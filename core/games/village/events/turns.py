"""Rounds, cubes and actions."""

from typing import ClassVar

from core.engine.amounts import thing
from core.engine.events import Event, EventText
from core.engine.words import listing
from core.games.village import marks
from core.games.village.components import VillageComponents
from core.games.village.pieces import (
    PLAGUE,
    Item,
    Items,
    Space,
)
from core.games.village.texts import (
    space_name,
)
from core.games.village.units import counted


def took(cube: Item, space: Space) -> str:
    return f"took {'a plague cube' if cube is PLAGUE else cube} from {space_name(space)}"


class RoundBegan(Event, frozen=True):
    uncovers: ClassVar[bool] = True
    heading: ClassVar[bool] = True

    round: int

    def tell(self, components: VillageComponents) -> EventText:
        return EventText(f"Round {self.round}")


class BecameStartPlayer(Event, frozen=True):
    def tell(self, components: VillageComponents) -> EventText:
        return EventText("became the start player")


class TookCube(Event, frozen=True):
    space: Space
    cube: Item

    def tell(self, components: VillageComponents) -> EventText:
        return EventText(
            took(self.cube, self.space),
            gains=() if self.cube is PLAGUE else counted([self.cube]),
            marks=(marks.space(self.space), marks.cube(self.space, self.cube)),
        )


class LeftUnused(Event, frozen=True):
    """The action of a space was declined, or was of no use."""

    def tell(self, components: VillageComponents) -> EventText:
        return EventText("left the action unused")


class UsedWell(Event, frozen=True):
    def tell(self, components: VillageComponents) -> EventText:
        return EventText("paid at the well", gains=(thing("action", "any action"),))


class ChoseAction(Event, frozen=True):
    space: Space

    def tell(self, components: VillageComponents) -> EventText:
        return EventText(f"chose {space_name(self.space)}", marks=(marks.space(self.space),))


class RolledColours(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    colours: Items

    def tell(self, components: VillageComponents) -> EventText:
        rolled = listing(self.colours)
        text = f"The die showed {rolled}" if self.seat is None else f"rolled {rolled}"
        return EventText(text, minor=True)
