"""What can happen, and how each thing is told."""

from typing import ClassVar

from core.engine.amounts import Amount, summed, thing
from core.engine.events import Event, EventText, Moment, MomentKind
from core.engine.words import listing
from core.games.orleans import marks
from core.games.orleans import moves as m
from core.games.orleans.components import OrleansComponents
from core.games.orleans.pieces import (
    OWN,
    ROLE_OF,
    TOWER,
    Deed,
    Follower,
    Good,
    Honour,
    Hourglass,
    Place,
    Role,
    Town,
)
from core.games.orleans.texts import citizen_source, event_rule, followers_in_words, name
from core.games.orleans.units import (
    CITIZEN,
    COIN,
    DEVELOPMENT,
    GOOD_UNITS,
    ROLE_UNITS,
    STATION,
    TECHNOLOGY_TILE,
)

CENSUS = "census"
DEVELOPMENT_TRACK = "development-track"

_WHY_GAINED = {
    CENSUS: " in the census, for leading the Farmers track",
    DEVELOPMENT_TRACK: " from the development track",
    Hourglass.INCOME: " as Income",
    Hourglass.TRADING_DAY: " on Trading Day",
}
_WHY_PAID = {
    CENSUS: " in the census, for being last on the Farmers track",
    Hourglass.TAXES: " in Taxes",
    Hourglass.DUES: " in Dues",
    Hourglass.GOODS_TAX: " in Goods Tax",
    Hourglass.TECHNOLOGY_TAX: " in Technology Tax",
    Place.STAGE_COACH: " for the Stage Coach",
    Hourglass.HARVEST: " for having no food at the Harvest",
}


def _at(source: str | None) -> str:
    return f" at the {name(source)}" if source else ""


def _one(follower: Follower) -> Amount:
    return ROLE_UNITS[ROLE_OF[follower]]()


class RoundBegan(Event, frozen=True):
    uncovers: ClassVar[bool] = True
    heading: ClassVar[bool] = True

    round: int
    event: Hourglass

    def tell(self, components: OrleansComponents) -> EventText:
        title = f"Round {self.round}: {name(self.event)}"
        moment = Moment(MomentKind.NEWS, title, event_rule(self.event, components))
        return EventText(title, marks=(marks.event(self.event),), moment=moment)


class Banned(Event, frozen=True):
    tile: Place

    def tell(self, components: OrleansComponents) -> EventText:
        text = f"removed the {name(self.tile)} from the game"
        return EventText(text, marks=(marks.tile(self.tile),))


class Recalled(Event, frozen=True):
    follower: Follower
    place: Place

    def tell(self, components: OrleansComponents) -> EventText:
        return EventText(
            f"recalled {_one(self.follower)} from the {name(self.place)}",
            marks=(marks.place(self.seat, self.place), marks.market(self.seat)),
            minor=True,
        )


class Drew(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    followers: tuple[Follower, ...]
    by_chance: bool
    """False if the whole bag was drawn, or none of it."""
    source: Place | None

    def uncovers_for(self, seat: int) -> bool:
        return self.by_chance

    def tell(self, components: OrleansComponents) -> EventText:
        drawn = followers_in_words(self.followers) or "no followers"
        return EventText(f"drew {drawn}{_at(self.source)}", minor=self.source is None)


class Lodged(Event, frozen=True):
    follower: Follower

    def tell(self, components: OrleansComponents) -> EventText:
        text = f"put {_one(self.follower)} in the Gunpowder Tower"
        return EventText(text, marks=(marks.place(self.seat, TOWER),), minor=True)


class Planned(Event, frozen=True):
    ready: tuple[Place, ...]

    def tell(self, components: OrleansComponents) -> EventText:
        places = listing(map(name, self.ready))
        return EventText(
            f"planned to use the {places}" if places else "planned no action",
            marks=tuple(marks.place(self.seat, place) for place in self.ready),
        )


class Bathed(Event, frozen=True):
    follower: Follower
    place: Place

    def tell(self, components: OrleansComponents) -> EventText:
        text = f"put {_one(self.follower)} on the {name(self.place)}"
        return EventText(text, marks=(marks.place(self.seat, self.place),))


class Recruited(Event, frozen=True):
    role: Role
    space: int

    def tell(self, components: OrleansComponents) -> EventText:
        recruit = ROLE_UNITS[self.role]()
        text, gains = f"recruited {recruit}", [recruit]
        if self.role is Role.KNIGHT:
            before, after = components.tracks.knights[self.space - 1 : self.space + 1]
            if after != before:
                text += f" to draw {after} followers a round"
                gains.append(thing("draw", f"a draw of {after} followers"))
        elif self.role is Role.TRADER:
            gains.append(thing("tile", "a place tile"))
        touched = (marks.track_space(self.role, self.space),)
        return EventText(text, gains=tuple(gains), marks=touched)


class GainedCoins(Event, frozen=True):
    amount: int
    due: int
    source: str | None

    def tell(self, components: OrleansComponents) -> EventText:
        why = _WHY_GAINED.get(self.source or "") or _at(self.source)
        short = f" (not {self.due}, as the supply ran out)" if self.amount < self.due else ""
        return EventText(
            f"got {COIN(self.amount)}{why}{short}",
            gains=summed([COIN(self.amount)]),
            marks=(marks.coins(self.seat),),
        )


class PaidCoins(Event, frozen=True):
    amount: int
    missing: int
    source: str | None

    def tell(self, components: OrleansComponents) -> EventText:
        why = _WHY_PAID.get(self.source or "") or _at(self.source)
        paid, touched = summed([COIN(self.amount)]), (marks.coins(self.seat),)
        if not self.missing:
            return EventText(f"paid {COIN(self.amount)}{why}", costs=paid, marks=touched)
        return EventText(
            f"faced torture, {self.missing} short of the {COIN(self.amount + self.missing)}"
            f" due{why}",
            costs=(*paid, thing("torture", f"a possession for each of {self.missing} missing")),
            marks=touched,
            moment=Moment(MomentKind.LOSS, "Torture"),
        )


class GainedGood(Event, frozen=True):
    good: Good
    source: Place | None

    def tell(self, components: OrleansComponents) -> EventText:
        good = GOOD_UNITS[self.good]()
        text = f"got {good}{_at(self.source)}"
        return EventText(text, gains=(good,), marks=(marks.goods(self.seat),))


class GainedTechnology(Event, frozen=True):
    source: Place | None

    def tell(self, components: OrleansComponents) -> EventText:
        return EventText(
            f"got {TECHNOLOGY_TILE()}{_at(self.source)}",
            gains=(TECHNOLOGY_TILE(),),
            marks=(marks.technology(self.seat),),
        )


class Developed(Event, frozen=True):
    start: int
    end: int
    source: Place | None

    def tell(self, components: OrleansComponents) -> EventText:
        before, after = (components.development.status_at[n] for n in (self.start, self.end))
        points = DEVELOPMENT(self.end - self.start)
        rise = f" to reach status {after}" if after > before else ""
        return EventText(
            f"gained {points}{_at(self.source)}{rise}",
            gains=(points, thing("status", f"status {after}")) if rise else (points,),
            marks=(marks.development(self.end),),
        )


class WonCitizen(Event, frozen=True):
    source: Honour | Deed

    def tell(self, components: OrleansComponents) -> EventText:
        return EventText(
            f"won a citizen {citizen_source(self.source)}",
            gains=(CITIZEN(),),
            marks=(marks.citizens(self.seat),),
            moment=Moment(MomentKind.TRIUMPH, "A citizen!"),
        )


class Expanded(Event, frozen=True):
    tile: Place

    def tell(self, components: OrleansComponents) -> EventText:
        return EventText(
            f"took the {name(self.tile)} as a new place",
            gains=(thing("tile", f"the {name(self.tile)}"),),
            marks=(marks.tile(self.tile), marks.place(self.seat, self.tile)),
        )


class Travelled(Event, frozen=True):
    link: int
    town: Town
    good: Good | None

    def tell(self, components: OrleansComponents) -> EventText:
        went = "sailed" if components.map.is_waterway(self.link) else "drove"
        goods = (GOOD_UNITS[self.good](),) if self.good else ()
        found = f", picking up {goods[0]}" if goods else ""
        return EventText(
            f"{went} to {name(self.town)}{found}",
            gains=goods,
            marks=(marks.link(self.link), marks.town(self.town)),
        )


class Built(Event, frozen=True):
    town: Town

    def tell(self, components: OrleansComponents) -> EventText:
        return EventText(
            f"built {STATION()} in {name(self.town)}",
            gains=(STATION(),),
            marks=(marks.town(self.town), marks.stations(self.seat)),
        )


class Sent(Event, frozen=True):
    role: Role
    deed: Deed

    def tell(self, components: OrleansComponents) -> EventText:
        follower = ROLE_UNITS[self.role]()
        return EventText(
            f"gave {follower} to the {name(self.deed)} deed",
            costs=(follower,),
            marks=(marks.deed(self.deed), marks.deed_space(self.deed, self.role)),
        )


class Passed(Event, frozen=True):
    def tell(self, components: OrleansComponents) -> EventText:
        return EventText("passed")


class Installed(Event, frozen=True):
    place: Place
    space: Role

    def tell(self, components: OrleansComponents) -> EventText:
        return EventText(
            f"put technology on the {name(self.space)} space of the {name(self.place)}",
            costs=(TECHNOLOGY_TILE(),),
            marks=(marks.place(self.seat, self.place),),
        )


class Sheltered(Event, frozen=True):
    event: Hourglass

    def tell(self, components: OrleansComponents) -> EventText:
        text = f"escaped the {name(self.event)} in the Sacristy"
        return EventText(text, marks=(marks.place(self.seat, Place.SACRISTY),))


class Fed(Event, frozen=True):
    food: Good

    def tell(self, components: OrleansComponents) -> EventText:
        food = GOOD_UNITS[self.food]()
        text = f"paid {food} for the Harvest"
        return EventText(text, costs=(food,), marks=(marks.goods(self.seat),))


class Plagued(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    follower: Follower

    def tell(self, components: OrleansComponents) -> EventText:
        if self.follower in OWN:
            return EventText("lost nobody to the Plague, which spares starting followers")
        return EventText(
            f"lost {_one(self.follower)} to the Plague",
            costs=(_one(self.follower),),
            marks=(marks.bag(self.seat),),
            moment=Moment(MomentKind.LOSS, "The Plague"),
        )


class ForfeitedFollower(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    follower: Follower

    def tell(self, components: OrleansComponents) -> EventText:
        lost = _one(self.follower)
        return EventText(f"gave up {lost}", costs=(lost,), marks=(marks.bag(self.seat),))


class Forfeited(Event, frozen=True):
    move: m.Forfeit

    def tell(self, components: OrleansComponents) -> EventText:
        match self.move:
            case m.ForfeitStation(town) if town:
                lost = thing("built-station", f"the trading station in {name(town)}")
                mark = marks.town(town)
            case m.ForfeitStation():
                lost = thing("unbuilt-station", "an unbuilt trading station")
                mark = marks.stations(self.seat)
            case m.ForfeitGood(good):
                lost, mark = GOOD_UNITS[good](), marks.goods(self.seat)
            case m.ForfeitTile(tile):
                lost, mark = thing("tile", f"the {name(tile)}"), marks.place(self.seat, tile)
            case m.ForfeitTechnology(place) if place:
                lost = thing("placed-technology", f"the technology on the {name(place)}")
                mark = marks.place(self.seat, place)
            case m.ForfeitTechnology():
                lost, mark = TECHNOLOGY_TILE(), marks.technology(self.seat)
            case _:
                lost, mark = DEVELOPMENT(), marks.status(self.seat)
        return EventText(f"gave up {lost}", costs=(lost,), marks=(mark,))


class Forgiven(Event, frozen=True):
    owed: int

    def tell(self, components: OrleansComponents) -> EventText:
        return EventText(f"had nothing left to give for {COIN(self.owed)} still owed")
