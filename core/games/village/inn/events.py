"""What can happen at the inn, and with its villagers."""

from typing import ClassVar

from core.engine.events import Event
from core.engine.told import Told, loosely_told
from core.games.village.components import VillageComponents
from core.games.village.events import brief
from core.games.village.inn.pieces import PileCard, Villager
from core.games.village.inn.texts import villager_name


class Slid(Event, frozen=True):
    pile: int
    card: Villager

    def tell(self, components: VillageComponents) -> Told:
        name = villager_name(self.card)
        return loosely_told(
            f"slid the {name} under pile {self.pile}",
            gain=f"the {name} goes under pile {self.pile}",
            marks=(f"pile:{self.pile}",),
        )


class CameOnTop(Event, frozen=True):
    pile: int
    top: PileCard
    """As it lay before it came on top."""

    def uncovers_for(self, seat: int) -> bool:
        return not self.top.known_to(seat)

    def tell(self, components: VillageComponents) -> Told:
        assert self.top.card is not None
        text = f"The {villager_name(self.top.card)} is now on top of pile {self.pile}"
        return loosely_told(text, marks=(f"pile:{self.pile}",))


class Recruited(Event, frozen=True):
    pile: int
    card: Villager
    public: bool

    def uncovers_for(self, seat: int) -> bool:
        return not self.public and seat != self.seat

    def tell(self, components: VillageComponents) -> Told:
        name = villager_name(self.card)
        return loosely_told(
            f"recruited the {name}",
            brief(f"got {name}"),
            gain=f"the {name}",
            marks=(f"pile:{self.pile}", f"villager:{self.card}"),
        )


class TookFromInside(Event, frozen=True):
    pile: int

    def uncovers_for(self, seat: int) -> bool:
        return seat != self.seat

    def tell(self, components: VillageComponents) -> Told:
        return loosely_told(
            f"recruited a villager from inside pile {self.pile}",
            "got a villager",
            marks=(f"pile:{self.pile}",),
        )


class KeptSecret(Event, frozen=True):
    card: Villager

    secret: ClassVar[bool] = True

    def tell(self, components: VillageComponents) -> Told:
        name = villager_name(self.card)
        return loosely_told(
            f"took the {name} in secret", gain=f"the {name}", marks=(f"villager:{self.card}",)
        )


class Revealed(Event, frozen=True):
    card: Villager

    def uncovers_for(self, seat: int) -> bool:
        return seat != self.seat

    def tell(self, components: VillageComponents) -> Told:
        return loosely_told(f"showed the Noblewoman's card, the {villager_name(self.card)}")


class Played(Event, frozen=True):
    card: Villager

    def tell(self, components: VillageComponents) -> Told:
        name = villager_name(self.card)
        return loosely_told(
            f"played the {name}",
            brief(f"played {name}"),
            cost=f"the {name}",
            marks=(f"villager:{self.card}",),
        )


class Browsed(Event, frozen=True):
    pile: int

    def uncovers_for(self, seat: int) -> bool:
        return seat == self.seat

    def tell(self, components: VillageComponents) -> Told:
        return loosely_told(f"looked through pile {self.pile}", marks=(f"pile:{self.pile}",))


class TimeSet(Event, frozen=True):
    space: int

    def tell(self, components: VillageComponents) -> Told:
        where = f"just {'before' if self.space else 'after'} the quill"
        return loosely_told(
            f"set the time marker {where}",
            gain=f"time marker {where}",
            marks=(f"time:{self.seat}:{self.space}",),
        )


class TookExtraAction(Event, frozen=True):
    def tell(self, components: VillageComponents) -> Told:
        return loosely_told("began the Juggler's extra action", gain="one more action")
