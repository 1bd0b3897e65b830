"""What can happen only in a scenario, and how each thing is told."""

from typing import ClassVar

from core.engine.amounts import in_words, summed, thing
from core.engine.events import Event, EventText, Moment, MomentKind
from core.engine.words import listing
from core.games.orleans import marks
from core.games.orleans.components import OrleansComponents
from core.games.orleans.pieces import (
    ROLE_OF,
    Deed,
    Follower,
    Good,
    Honour,
    Hourglass,
    Place,
    Town,
)
from core.games.orleans.solo import marks as solo_marks
from core.games.orleans.solo.pieces import DELIVERIES, Ending, Objective
from core.games.orleans.solo.texts import citizen_space, event_rule, goods_amounts, objective_name
from core.games.orleans.solo.values import Scheduled
from core.games.orleans.texts import name
from core.games.orleans.units import CITIZEN, COIN, GOOD_UNITS, ROLE_UNITS


class CitizensWait(Event, frozen=True):
    towns: tuple[Town, ...]

    def tell(self, components: OrleansComponents) -> EventText:
        text = f"Citizens wait in {listing(map(name, self.towns)) or 'no town'}"
        return EventText(text, marks=tuple(map(marks.town, self.towns)))


class Appointed(Event, frozen=True):
    space: Honour | Deed

    def tell(self, components: OrleansComponents) -> EventText:
        text = f"put a citizen on {citizen_space(self.space, components)}"
        return EventText(text, marks=(solo_marks.citizen_space(self.space),), minor=True)


class TilesDealt(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    tiles: tuple[Place, ...]

    def tell(self, components: OrleansComponents) -> EventText:
        tiles = listing(map(name, self.tiles)) or "none"
        return EventText(f"The place tiles on offer are {tiles}", minor=True)


class RoundOpened(Event, frozen=True):
    """It uncovers nothing, since the schedule is known from the start."""

    heading: ClassVar[bool] = True

    round: int
    entry: Scheduled

    def tell(self, components: OrleansComponents) -> EventText:
        title = f"Round {self.round}: {name(self.entry.event)}"
        moment = Moment(MomentKind.NEWS, title, event_rule(self.entry, components))
        return EventText(title, marks=(solo_marks.scheduled(self.round),), moment=moment)


class MetCitizen(Event, frozen=True):
    town: Town

    def tell(self, components: OrleansComponents) -> EventText:
        return EventText(
            "won the citizen who waited there",
            gains=(CITIZEN(),),
            marks=(marks.citizens(self.seat), marks.town(self.town)),
            moment=Moment(MomentKind.TRIUMPH, "A citizen!", f"One joins you in {name(self.town)}."),
        )


class Traded(Event, frozen=True):
    good: Good
    buys: bool

    def tell(self, components: OrleansComponents) -> EventText:
        good, price = GOOD_UNITS[self.good](), COIN(components.goods[self.good].points)
        given, taken = (price, good) if self.buys else (good, price)
        return EventText(
            f"{'bought' if self.buys else 'sold'} {good} for {price}",
            costs=(given,),
            gains=(taken,),
            marks=(marks.goods(self.seat), marks.coins(self.seat), solo_marks.stock(self.good)),
        )


class Claimed(Event, frozen=True):
    objective: Objective
    coins: int
    goods: tuple[Good, ...]

    def tell(self, components: OrleansComponents) -> EventText:
        costs = summed([COIN(self.coins), *goods_amounts(self.goods)])
        title = objective_name(self.objective)
        if self.objective in DELIVERIES:
            text = f"delivered {in_words(costs) or 'the order'} to {name(self.objective)}"
        else:
            text = f"claimed the objective {title}" + (f" for {in_words(costs)}" if costs else "")
        return EventText(
            text,
            costs=costs,
            gains=(thing("objective", f"the objective {title}"),),
            marks=(solo_marks.objective(self.objective),),
            moment=Moment(MomentKind.TRIUMPH, f"{title}!"),
        )


class Dined(Event, frozen=True):
    event: Hourglass
    coins: int
    food: tuple[Good, ...]

    def tell(self, components: OrleansComponents) -> EventText:
        costs = summed([COIN(self.coins), *goods_amounts(self.food)])
        touched = marks.goods(self.seat) if self.food else marks.coins(self.seat)
        text = f"paid {in_words(costs)} for the {name(self.event)}"
        return EventText(text, costs=costs, marks=(touched,))


class Banished(Event, frozen=True):
    follower: Follower

    def tell(self, components: OrleansComponents) -> EventText:
        text = f"banished {ROLE_UNITS[ROLE_OF[self.follower]]()} to the bag"
        return EventText(text, marks=(marks.market(self.seat), marks.bag(self.seat)))


class Dismantled(Event, frozen=True):
    place: Place

    def tell(self, components: OrleansComponents) -> EventText:
        lost = thing("placed-technology", f"the technology on the {name(self.place)}")
        return EventText(f"lost {lost}", costs=(lost,), marks=(marks.place(self.seat, self.place),))


_ENDINGS = {
    Ending.WON: "reached the goal",
    Ending.OUT_OF_TIME: "ran out of rounds",
    Ending.DEADLINE: "missed an objective's last round",
    Ending.STARVED: "could not pay for the meal",
}


class Ended(Event, frozen=True):
    ending: Ending

    def tell(self, components: OrleansComponents) -> EventText:
        return EventText(_ENDINGS[self.ending], marks=(solo_marks.GOAL,))
