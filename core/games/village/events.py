"""What can happen in the base game, and how each thing is told."""

from typing import ClassVar

from core.engine.amounts import VP, thing
from core.engine.events import Event, EventText, Moment, MomentKind
from core.engine.marks import Mark
from core.engine.words import count, listing
from core.games.village import marks
from core.games.village.components import VillageComponents
from core.games.village.pieces import (
    BAG,
    CASTLES,
    CHURCH_STAGE,
    COUNCIL_STAGE,
    FARM,
    LIGHTHOUSES,
    MARKER,
    PLAGUE,
    WORKSHOPS,
    Item,
    Items,
    Member,
    Place,
    Rest,
    Source,
    Space,
)
from core.games.village.texts import (
    CONNY,
    amounts,
    at_place,
    generation_name,
    rest_name,
    space_name,
    the_place,
)
from core.games.village.units import TIME, counted


def _actor(seat: int | None) -> str:
    return CONNY if seat is None else ""


def _stock_marks(seat: int | None, items: Items) -> tuple[Mark, ...]:
    return tuple(marks.stock(seat, item) for item in dict.fromkeys(items))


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
            text += f" ({amounts(self.lost)} lost)"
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


class Born(Event, frozen=True):
    member: Member

    def tell(self, components: VillageComponents) -> EventText:
        child = f"a {generation_name(self.member.number)} child"
        return EventText(
            "had a child",
            gains=(thing("child", child),),
            marks=(marks.member(self.seat, self.member),),
            moment=Moment(MomentKind.TRIUMPH, "A birth", f"{{{self.seat}}} had {child}."),
        )


class Moved(Event, frozen=True):
    member: Member
    """As it stood before."""
    to: Place

    def tell(self, components: VillageComponents) -> EventText:
        arrived = Member(self.member.number, self.to, self.member.bread)
        touched = [marks.member(self.seat, who) for who in (self.member, arrived)]
        return EventText(
            self._deed(),
            gains=(thing(f"member-{self.to}", f"a member {at_place(self.to)}"),),
            marks=(*touched, marks.place(self.to)),
            actor=_actor(self.seat),
        )

    def _deed(self) -> str:
        to, start = self.to, self.member.place
        if to is FARM:
            return f"brought a member home from {the_place(start)}"
        if start is BAG:
            return "got a member out of the bag into the church"
        if to in COUNCIL_STAGE or to in CHURCH_STAGE:
            return "joined the council" if start is FARM else f"raised a member to {the_place(to)}"
        if to in WORKSHOPS:
            return f"trained a member {at_place(to)}"
        if to in CASTLES:
            return f"travelled to {the_place(to)}"
        if to in LIGHTHOUSES:
            return "left a member to keep the lighthouse"
        return f"put a member {at_place(to)}"


class MarkedCastle(Event, frozen=True):
    castle: Place
    castles: int
    """How many the family has now."""

    def tell(self, components: VillageComponents) -> EventText:
        points = components.travel.points[self.castles - 1]
        more = points - (components.travel.points[self.castles - 2] if self.castles > 1 else 0)
        castles = count(self.castles, "castle")
        return EventText(
            f"reached {points} VP for {castles} visited",
            gains=(thing("castle", f"{more} more VP for castles visited"),),
            marks=(marks.place(self.castle),),
        )


class MarketOpened(Event, frozen=True):
    def tell(self, components: VillageComponents) -> EventText:
        day = thing("market-day", "a market day")
        return EventText("called a market day", gains=(day,), actor=_actor(self.seat))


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


class Died(Event, frozen=True):
    member: Member
    rest: Rest

    def tell(self, components: VillageComponents) -> EventText:
        return EventText(
            f"lost a member, who went to {rest_name(self.rest)}",
            marks=(marks.member(self.seat, self.member), marks.rest(self.rest)),
            actor=_actor(self.seat),
            moment=Moment(MomentKind.LOSS, "† A death"),
        )


class Spared(Event, frozen=True):
    def tell(self, components: VillageComponents) -> EventText:
        text = "lost nobody, having no member outside the black bag"
        return EventText(text, actor=_actor(self.seat))


class EndTriggered(Event, frozen=True):
    filled: Rest

    def tell(self, components: VillageComponents) -> EventText:
        spaces = {Rest.GRAVE: "grave", Rest.SEA: "sea grave"}
        last = spaces.get(self.filled, "space in the chronicle")
        words = f"The last {last} is filled. Only the last actions and a last mass remain."
        return EventText(
            f"brought on the end by filling the last {last}",
            marks=(marks.rest(self.filled),),
            actor=_actor(self.seat),
            moment=Moment(MomentKind.NEWS, "The end is near", words),
        )


class RolledColours(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    colours: Items

    def tell(self, components: VillageComponents) -> EventText:
        rolled = listing(self.colours)
        text = f"The die showed {rolled}" if self.seat is None else f"rolled {rolled}"
        return EventText(text, minor=True)
