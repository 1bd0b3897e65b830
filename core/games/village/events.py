"""What can happen in the base and solo game, and how each thing is told.

The marks of an event name what it touches, with `conny` in place of a seat where needed:

    space:SPACE  cube:SPACE:CUBE  stock:SEAT:ITEM  time:SEAT:SPACE  prestige:SEAT
    member:SEAT:MEMBER  place:PLACE  rest:REST  stall:N  queue:N  conny:SLOT
    pile:N  villager:CARD  spot:SPOT  ship:SEAT  captain:NAME  goal:GOAL

A member's mark holds its notation, and is given for where it stood and for where it stands.
"""

from enum import StrEnum
from typing import ClassVar

from core.engine.events import Event
from core.engine.told import Told, loosely_told
from core.engine.words import count, listing
from core.games.village.components import VillageComponents
from core.games.village.pieces import (
    BAG,
    CASTLES,
    CHRONICLE,
    CHURCH_STAGE,
    COUNCIL_STAGE,
    FARM,
    LIGHTHOUSES,
    RANKS,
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
    CUBE_LETTERS,
    amounts,
    customer_name,
    few_words,
    member_name,
    member_sign,
    place_name,
    price,
    rest_name,
    space_name,
    the_place,
)

BRIEF_WIDTH = 22


def brief(text: str) -> str:
    return text if len(text) <= BRIEF_WIDTH else f"{text[: BRIEF_WIDTH - 3]}..."


def by(seat: int | None, text: str) -> str:
    """Conny has no seat, so her lines carry her name."""
    return f"Conny {text}" if seat is None else text


def member_mark(owner: int | None, member: Member) -> str:
    return f"member:{'conny' if owner is None else owner}:{member}"


def stock_marks(seat: int | None, items: Items) -> tuple[str, ...]:
    return tuple(f"stock:{seat}:{item}" for item in dict.fromkeys(items))


class RoundBegan(Event, frozen=True):
    uncovers: ClassVar[bool] = True
    heading: ClassVar[bool] = True

    round: int

    def tell(self, components: VillageComponents) -> Told:
        return loosely_told(f"Round {self.round}", f"Round {self.round}")


class BecameStartPlayer(Event, frozen=True):
    def tell(self, components: VillageComponents) -> Told:
        return loosely_told("became the start player", "starts the round")


class TookCube(Event, frozen=True):
    space: Space
    cube: Item

    def tell(self, components: VillageComponents) -> Told:
        space = space_name(self.space)
        article = "an" if self.cube is Item.ORANGE else "a"
        return loosely_told(
            f"took {article} {self.cube} cube from {space}",
            f"{CUBE_LETTERS[self.cube]} {space}",
            gain="" if self.cube is Item.PLAGUE else price([self.cube]),
            marks=(f"space:{self.space}", f"cube:{self.space}:{self.cube}"),
        )


class UsedWell(Event, frozen=True):
    def tell(self, components: VillageComponents) -> Told:
        return loosely_told("went to the well", "used the well", gain="any action")


class ChoseAction(Event, frozen=True):
    space: Space

    def tell(self, components: VillageComponents) -> Told:
        space = space_name(self.space)
        return loosely_told(f"chose the {space} action", space, marks=(f"space:{self.space}",))


class Paid(Event, frozen=True):
    items: Items

    def tell(self, components: VillageComponents) -> Told:
        marks = stock_marks(self.seat, self.items)
        return loosely_told(f"paid {amounts(self.items)}", cost=price(self.items), marks=marks)


class Gained(Event, frozen=True):
    items: Items
    lost: Items = ()
    """What the farm had no room for, or the supply lacked."""

    def tell(self, components: VillageComponents) -> Told:
        lost = f" ({amounts(self.lost)} lost)" if self.lost else ""
        return loosely_told(
            f"got {amounts(self.items)}{lost}",
            brief(f"got {few_words(self.items)}"),
            gain=price(self.items) + lost,
            marks=stock_marks(self.seat, self.items),
        )


class SpentTime(Event, frozen=True):
    time: int
    lands: int
    """The marker's new space."""
    deaths: int
    """How often it passed the quill."""

    def tell(self, components: VillageComponents) -> Told:
        quill = ["", ", passing the quill", ", passing the quill twice"][min(self.deaths, 2)]
        return loosely_told(
            f"spent {self.time} time{quill}",
            cost=f"{self.time} time",
            marks=(f"time:{self.seat}:{self.lands}",),
        )


class Scored(Event, frozen=True):
    points: int
    source: Source

    def tell(self, components: VillageComponents) -> Told:
        reason = " for the majority in the church" * (self.source is Source.MASS)
        return loosely_told(
            f"scored {self.points} VP{reason}",
            f"+{self.points} VP{' at mass' * bool(reason)}",
            gain=f"{self.points} VP",
            marks=(f"prestige:{self.seat}",),
        )


class Born(Event, frozen=True):
    member: Member

    def tell(self, components: VillageComponents) -> Told:
        return loosely_told(
            f"had a child, {member_name(self.member)}",
            f"{member_name(self.member)} was born",
            gain=f"{member_name(self.member)} on the farm",
            marks=(member_mark(self.seat, self.member),),
        )


class Moved(Event, frozen=True):
    member: Member
    """As it stood before."""
    to: Place

    def tell(self, components: VillageComponents) -> Told:
        who, to = member_name(self.member), self.to
        arrived = Member(self.member.number, to, self.member.bread)
        return loosely_told(
            by(self.seat, self._deed(who)),
            self._brief(),
            gain=f"{who} to {the_place(to)}",
            marks=(
                member_mark(self.seat, self.member),
                member_mark(self.seat, arrived),
                f"place:{to}",
            ),
        )

    def _brief(self) -> str:
        """It follows the line of the cube, which has named the action already."""
        to, own = self.to, self.seat is not None
        if own and to in (*WORKSHOPS, BAG, Place.INN):
            return ""
        if own and to in (*COUNCIL_STAGE, *CASTLES, *RANKS):
            return place_name(to).removeprefix("council ").removeprefix("ceremony ")
        return brief(by(self.seat, f"{member_sign(self.member)} to {to.replace('-', ' ')}"))

    def _deed(self, who: str) -> str:
        to, place = self.to, the_place(self.to)
        if to is FARM:
            return f"brought {who} home from {the_place(self.member.place)}"
        if to in WORKSHOPS:
            return f"trained {who} at {place}"
        if self.member.place is BAG:
            return f"had {who} taken from the black bag to {place}"
        if to in COUNCIL_STAGE or to in CHURCH_STAGE:
            return f"moved {who} up to {place}"
        if to in LIGHTHOUSES:
            return f"left {who} to keep {place}"
        if to in RANKS:
            return f"betrothed {who} on {place}"
        return f"put {who} into {place}" if to is BAG else f"sent {who} to {place}"


class MarkedCastle(Event, frozen=True):
    castle: Place
    castles: int
    """How many the family has now."""

    def tell(self, components: VillageComponents) -> Told:
        points = components.travel.points[self.castles - 1]
        return loosely_told(
            f"put a marker on {place_name(self.castle)}",
            gain=f"{count(self.castles, 'castle')} ({points} VP at the end)",
            marks=(f"place:{self.castle}",),
        )


class MarketOpened(Event, frozen=True):
    def tell(self, components: VillageComponents) -> Told:
        return loosely_told(by(self.seat, "called a market day"), gain="a market day")


class Served(Event, frozen=True):
    customer: str
    spot: int
    queue: bool = False

    def tell(self, components: VillageComponents) -> Told:
        customer = components.customers[self.customer]
        mark = f"{'queue' if self.queue else 'stall'}:{self.spot}"
        if self.seat is None:
            text = f"Conny served the front customer ({customer_name(customer)})"
            return loosely_told(text, "Conny took a customer", marks=(mark,))
        return loosely_told(
            f"served a customer{' in the queue' * self.queue} ({customer_name(customer)})",
            f"customer, {customer.points} VP",
            gain=f"a customer worth {customer.points} VP",
            marks=(mark,),
        )


class CustomersArrived(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    customers: tuple[str, ...]

    def tell(self, components: VillageComponents) -> Told:
        names = "; ".join(customer_name(components.customers[name]) for name in self.customers)
        return loosely_told(f"{count(len(self.customers), 'customer')} joined the queue ({names})")


class MassBegan(Event, frozen=True):
    heading: ClassVar[bool] = True

    last: bool

    def tell(self, components: VillageComponents) -> Told:
        title = "The last mass" if self.last else "Mass"
        return loosely_told(title, title)


class DrewFromBag(Event, frozen=True):
    figures: int
    monks: int
    by_chance: bool
    """There was more than monks in the bag."""

    def uncovers_for(self, seat: int) -> bool:
        return self.by_chance

    def tell(self, components: VillageComponents) -> Told:
        drawn = {"monk": self.monks, "member": self.figures - self.monks}
        words = listing(count(number, kind) for kind, number in drawn.items() if number)
        return loosely_told(f"Drawn from the black bag: {words}", marks=("place:bag",))


class Died(Event, frozen=True):
    member: Member
    rest: Rest
    room_left: int

    def tell(self, components: VillageComponents) -> Told:
        who, rest = member_name(self.member), rest_name(self.rest)
        where = "" if self.seat is None else f" from {the_place(self.member.place)}"
        room = "" if self.rest in (Rest.BARD, Rest.GONE) else f", {self.room_left} left"
        short = "chronicle" if self.rest in (*CHRONICLE, Rest.BARD) else str(self.rest)
        sign = member_sign(self.member)
        return loosely_told(
            by(self.seat, f"lost {who}{where}, who went to {rest}"),
            f"{sign} died: {short}" if self.seat is not None else f"Conny's {sign}: {short}",
            cost=f"{who}{where} dies",
            gain=rest + room,
            marks=(member_mark(self.seat, self.member), f"rest:{self.rest}"),
        )


class Spared(Event, frozen=True):
    def tell(self, components: VillageComponents) -> Told:
        return loosely_told(by(self.seat, "lost nobody, having no member outside the black bag"))


class EndTriggered(Event, frozen=True):
    filled: Rest

    def tell(self, components: VillageComponents) -> Told:
        spaces = {Rest.GRAVE: "grave", Rest.SEA: "sea grave"}
        last = spaces.get(self.filled, "space in the chronicle")
        return loosely_told(
            by(self.seat, f"filled the last {last}, so the last actions begin"),
            "the end is triggered",
            gain="the end of the game",
            marks=(f"rest:{self.filled}",),
        )


class RolledColours(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    colours: Items

    def tell(self, components: VillageComponents) -> Told:
        rolled = listing(self.colours)
        return loosely_told(f"The die showed {rolled}" if self.seat is None else f"rolled {rolled}")


class Why(StrEnum):
    """Why Conny takes the cube that she does."""

    SAME_SPACE = "same-space"
    NEXT_WITH_COLOUR = "next-with-colour"
    ANY_HERE = "any-here"
    ANY_NEXT = "any-next"


def why_conny(why: Why, cube: Item, by_die: bool) -> str:
    if why is Why.SAME_SPACE:
        return "the rolled colour, on the same space" if by_die else "same colour, same space"
    if why is Why.NEXT_WITH_COLOUR:
        return f"the next {cube} cube clockwise"
    reason = "too few colours to roll" if by_die else "that colour is gone"
    return f"{reason}, so {'the same space' if why is Why.ANY_HERE else 'the next space'}"


class ConnyTook(Event, frozen=True):
    space: Space
    cube: Item
    why: Why
    by_die: bool
    slot: int

    def tell(self, components: VillageComponents) -> Told:
        space, why = space_name(self.space), why_conny(self.why, self.cube, self.by_die)
        return loosely_told(
            f"Conny took {self.cube} from {space}: {why}",
            f"Conny {CUBE_LETTERS[self.cube]} {space}",
            marks=(f"cube:{self.space}:{self.cube}", f"conny:{self.slot}"),
        )


class ConnyLeads(Event, frozen=True):
    def tell(self, components: VillageComponents) -> Told:
        return loosely_told(
            "Conny had the majority in the church, so nobody scored", "Conny led at mass"
        )


class FateTurned(Event, frozen=True):
    quill: bool
    by_chance: bool
    """The tiles turned before it did not give it away."""

    def uncovers_for(self, seat: int) -> bool:
        return self.by_chance

    def tell(self, components: VillageComponents) -> Told:
        return loosely_told(f"Conny turned a fate tile: {'the quill' if self.quill else 'blank'}")
