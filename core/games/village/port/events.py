"""What can happen at sea."""

from typing import ClassVar

from core.engine.amounts import thing
from core.engine.events import Event, EventText
from core.games.village import marks
from core.games.village.components import VillageComponents
from core.games.village.pieces import Item, Items
from core.games.village.port.pieces import ADMIRAL, HARBOUR, Spot
from core.games.village.port.texts import chest_text, spot_name
from core.games.village.texts import amounts
from core.games.village.units import counted


class Hired(Event, frozen=True):
    captain: str

    def tell(self, components: VillageComponents) -> EventText:
        captain = "the Admiral" if self.captain == ADMIRAL else "a captain"
        return EventText(
            f"signed on {captain}",
            gains=(thing("captain", captain),),
            marks=(marks.ship(self.seat),),
        )


class Loaded(Event, frozen=True):
    item: Item

    def tell(self, components: VillageComponents) -> EventText:
        piece = amounts([self.item])
        aboard = thing(f"aboard-{self.item}", f"{piece} aboard")
        return EventText(f"loaded {piece}", gains=(aboard,), marks=(marks.ship(self.seat),))


class Unloaded(Event, frozen=True):
    """Cargo is given up on an island."""

    items: Items

    def tell(self, components: VillageComponents) -> EventText:
        cargo = amounts(self.items)
        landed = thing("cargo", f"{cargo} from the ship")
        return EventText(f"delivered {cargo}", costs=(landed,), marks=(marks.ship(self.seat),))


class Sailed(Event, frozen=True):
    to: Spot

    def tell(self, components: VillageComponents) -> EventText:
        name = spot_name(self.to, components)
        text = "returned to the harbour" if self.to is HARBOUR else f"sailed to {name}"
        return EventText(text, marks=(marks.spot(self.to),))


class LookedInChest(Event, frozen=True):
    secret: ClassVar[bool] = True
    uncovers: ClassVar[bool] = True

    chest: str

    def tell(self, components: VillageComponents) -> EventText:
        return EventText(f"found {chest_text(self.chest, components)} in the chest")


class OpenedChest(Event, frozen=True):
    def uncovers_for(self, seat: int) -> bool:
        return seat != self.seat

    def tell(self, components: VillageComponents) -> EventText:
        touched = (marks.stock(self.seat, Item.CHEST),)
        return EventText("opened a chest", costs=counted([Item.CHEST]), marks=touched)
