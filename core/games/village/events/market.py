"""Market day."""

from typing import ClassVar

from core.engine.amounts import VP, thing
from core.engine.events import Event, EventText
from core.engine.words import count
from core.games.village import marks
from core.games.village.components import VillageComponents
from core.games.village.events.members import actor_of
from core.games.village.texts import (
    CONNY,
    amounts,
)


class MarketOpened(Event, frozen=True):
    def tell(self, components: VillageComponents) -> EventText:
        day = thing("market-day", "a market day")
        return EventText("called a market day", gains=(day,), actor=actor_of(self.seat))


class Served(Event, frozen=True):
    customer: str
    spot: int
    queue: bool = False

    def tell(self, components: VillageComponents) -> EventText:
        customer = components.customers[self.customer]
        wishes, touched = amounts(customer.wants), (marks.customer(self.spot, self.queue),)
        if self.seat is None:
            text = f"took away the front customer ({wishes} for {customer.points} VP)"
            return EventText(text, marks=touched, actor=CONNY)
        return EventText(
            f"served a customer ({wishes}) for {customer.points} VP",
            gains=(VP(customer.points),),
            marks=touched,
        )


class CustomersArrived(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    customers: tuple[str, ...]

    def tell(self, components: VillageComponents) -> EventText:
        tiles = (components.customers[name] for name in self.customers)
        wishes = "; ".join(f"{amounts(tile.wants)} for {tile.points} VP" for tile in tiles)
        arrived = count(len(self.customers), "customer")
        return EventText(f"{arrived} joined the queue ({wishes})", minor=True)
