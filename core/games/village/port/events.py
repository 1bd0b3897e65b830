"""What can happen at sea."""

from typing import ClassVar

from core.engine.events import Event
from core.engine.told import Told, loosely_told
from core.games.village.components import VillageComponents
from core.games.village.events import brief
from core.games.village.pieces import Item, Items
from core.games.village.port.pieces import HARBOUR, Spot
from core.games.village.port.texts import captain_name, captain_text, chest_text, spot_name
from core.games.village.texts import amount, amounts, price


class Hired(Event, frozen=True):
    captain: str

    def tell(self, components: VillageComponents) -> Told:
        captain = f"{captain_name(self.captain)} ({captain_text(self.captain, components)})"
        return loosely_told(
            f"signed on {captain}",
            "hired a captain",
            gain=captain,
            marks=(f"captain:{self.captain}", f"ship:{self.seat}"),
        )


class Loaded(Event, frozen=True):
    item: Item

    def tell(self, components: VillageComponents) -> Told:
        one = amount(self.item, 1)
        marks = (f"ship:{self.seat}",)
        return loosely_told(
            f"loaded {one}", f"loaded {self.item}", gain=f"{one} aboard", marks=marks
        )


class Unloaded(Event, frozen=True):
    """Cargo is given up on an island."""

    items: Items

    def tell(self, components: VillageComponents) -> Told:
        cost = f"{price(self.items)} from the ship"
        return loosely_told(
            f"landed {amounts(self.items)}", cost=cost, marks=(f"ship:{self.seat}",)
        )


class Sailed(Event, frozen=True):
    to: Spot

    def tell(self, components: VillageComponents) -> Told:
        name = spot_name(self.to, components)
        home = self.to is HARBOUR
        return loosely_told(
            "returned to the harbour" if home else f"sailed to {name}",
            "returned to harbour" if home else brief(f"to {name}"),
            gain=f"ship to {'the ' * home}{name}",
            marks=(f"spot:{self.to}",),
        )


class LookedInChest(Event, frozen=True):
    secret: ClassVar[bool] = True
    uncovers: ClassVar[bool] = True

    chest: str

    def tell(self, components: VillageComponents) -> Told:
        return loosely_told(f"found {chest_text(self.chest, components)} in the chest")


class OpenedChest(Event, frozen=True):
    def uncovers_for(self, seat: int) -> bool:
        return seat != self.seat

    def tell(self, components: VillageComponents) -> Told:
        return loosely_told("opened a chest", cost="1 chest", marks=(f"stock:{self.seat}:chest",))
