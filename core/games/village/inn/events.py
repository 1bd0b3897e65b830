"""What can happen at the inn, and with its villagers."""

from typing import ClassVar

from core.engine.amounts import Amount, thing
from core.engine.events import Event, EventText
from core.games.village import marks
from core.games.village.components import VillageComponents
from core.games.village.inn.pieces import PileCard, Villager
from core.games.village.inn.texts import villager_name


def _card(card: Villager) -> Amount:
    return thing(card, f"the {villager_name(card)}")


class Slid(Event, frozen=True):
    pile: int
    card: Villager

    def tell(self, components: VillageComponents) -> EventText:
        return EventText(f"slid {_card(self.card)} under its pile", marks=(marks.pile(self.pile),))


class CameOnTop(Event, frozen=True):
    pile: int
    top: PileCard
    """As it lay before it came on top."""

    def uncovers_for(self, seat: int) -> bool:
        return not self.top.known_to(seat)

    def tell(self, components: VillageComponents) -> EventText:
        assert self.top.card is not None
        text = f"The {villager_name(self.top.card)} is now on top of pile {self.pile}"
        return EventText(text, marks=(marks.pile(self.pile),), minor=True)


class Recruited(Event, frozen=True):
    pile: int
    card: Villager
    public: bool

    def uncovers_for(self, seat: int) -> bool:
        return not self.public and seat != self.seat

    def tell(self, components: VillageComponents) -> EventText:
        touched = marks.pile(self.pile), marks.villager(self.card)
        return EventText(f"recruited {_card(self.card)}", gains=(_card(self.card),), marks=touched)


class TookFromInside(Event, frozen=True):
    pile: int

    def uncovers_for(self, seat: int) -> bool:
        return seat != self.seat

    def tell(self, components: VillageComponents) -> EventText:
        text = f"recruited a villager from inside pile {self.pile}"
        return EventText(text, marks=(marks.pile(self.pile),))


class KeptSecret(Event, frozen=True):
    card: Villager

    secret: ClassVar[bool] = True

    def tell(self, components: VillageComponents) -> EventText:
        card = _card(self.card)
        return EventText(f"took {card}", gains=(card,), marks=(marks.villager(self.card),))


class Revealed(Event, frozen=True):
    card: Villager

    def uncovers_for(self, seat: int) -> bool:
        return seat != self.seat

    def tell(self, components: VillageComponents) -> EventText:
        return EventText(f"showed the Noblewoman's card, {_card(self.card)}")


class Played(Event, frozen=True):
    card: Villager

    def tell(self, components: VillageComponents) -> EventText:
        card = _card(self.card)
        return EventText(f"played {card}", costs=(card,), marks=(marks.villager(self.card),))


class Browsed(Event, frozen=True):
    pile: int

    def uncovers_for(self, seat: int) -> bool:
        return seat == self.seat

    def tell(self, components: VillageComponents) -> EventText:
        return EventText(f"looked through pile {self.pile}", marks=(marks.pile(self.pile),))


class TimeSet(Event, frozen=True):
    space: int

    def tell(self, components: VillageComponents) -> EventText:
        where = "to just before a death" if self.space else "back to the start"
        return EventText(f"set the time marker {where}", marks=(marks.time(self.seat, self.space),))


class TookExtraAction(Event, frozen=True):
    def tell(self, components: VillageComponents) -> EventText:
        action = thing("action", "one more action")
        return EventText("began the Juggler's extra action", gains=(action,))
