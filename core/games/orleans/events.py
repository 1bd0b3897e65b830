"""What can happen, and how each thing is told."""

from typing import ClassVar

from core.engine.events import Event
from core.engine.told import Told, loosely_told
from core.engine.words import count, listing
from core.games.orleans import moves as m
from core.games.orleans.components import OrleansComponents
from core.games.orleans.pieces import (
    OWN,
    ROLE_OF,
    Deed,
    Follower,
    Good,
    Honour,
    Hourglass,
    Place,
    Role,
    Town,
)
from core.games.orleans.texts import coins, effect, followers_in_words, name, short_name

CENSUS = "census"


def _from(source: str | None) -> str:
    return f" ({name(source)})" if source else ""


def _brief(source: str | None, change: str) -> str:
    """What follows from a line before it has no source, and is left out of Last moves."""
    return f"{short_name(source)}: {change}" if source else ""


class RoundBegan(Event, frozen=True):
    uncovers: ClassVar[bool] = True
    heading: ClassVar[bool] = True

    round: int
    event: Hourglass

    def tell(self, components: OrleansComponents) -> Told:
        title = f"Round {self.round}: {name(self.event)}"
        return loosely_told(title, title)


class Banned(Event, frozen=True):
    tile: Place

    def tell(self, components: OrleansComponents) -> Told:
        text = f"removed the {name(self.tile)} from the game"
        return loosely_told(text, f"banned {short_name(self.tile)}", marks=(f"tile:{self.tile}",))


class Recalled(Event, frozen=True):
    follower: Follower
    place: Place

    def tell(self, components: OrleansComponents) -> Told:
        role = name(ROLE_OF[self.follower])
        return loosely_told(
            f"recalled a {role} from the {name(self.place)}",
            gain=f"the {role} returns to your market",
            marks=(f"place:{self.seat}:{self.place}",),
        )


class Drew(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    followers: tuple[Follower, ...]
    by_chance: bool
    """False if the whole bag was drawn, or none of it."""
    source: Place | None

    def uncovers_for(self, seat: int) -> bool:
        return self.by_chance

    def tell(self, components: OrleansComponents) -> Told:
        drawn = followers_in_words(self.followers) or "no followers"
        return loosely_told(
            f"drew {drawn}{_from(self.source)}", _brief(self.source, f"drew {len(self.followers)}")
        )


class Lodged(Event, frozen=True):
    follower: Follower

    def tell(self, components: OrleansComponents) -> Told:
        marks = (f"place:{self.seat}:{Place.GUNPOWDER_TOWER}",)
        return loosely_told(
            f"put a {name(ROLE_OF[self.follower])} in the Gunpowder Tower", marks=marks
        )


class Planned(Event, frozen=True):
    ready: tuple[Place, ...]

    def tell(self, components: OrleansComponents) -> Told:
        places = listing(map(name, self.ready))
        alone = len(self.ready) == 1
        return loosely_told(
            f"planned the {places}" if places else "planned no action",
            f"planned {short_name(self.ready[0]) if alone else count(len(self.ready), 'place')}",
            marks=tuple(f"place:{self.seat}:{place}" for place in self.ready),
        )


class Bathed(Event, frozen=True):
    follower: Follower
    place: Place

    def tell(self, components: OrleansComponents) -> Told:
        return loosely_told(
            f"put a {name(ROLE_OF[self.follower])} on the {name(self.place)}",
            marks=(f"place:{self.seat}:{self.place}",),
        )


class Recruited(Event, frozen=True):
    role: Role
    space: int

    def tell(self, components: OrleansComponents) -> Told:
        gain = f"a {name(self.role)}"
        if self.role is Role.KNIGHT:
            before, after = components.tracks.knights[self.space - 1 : self.space + 1]
            gain += f"; you draw {after} instead of {before}" * (after != before)
        text = f"recruited a {name(self.role)}"
        brief = "" if self.role is Role.TRADER else text  # the line for the tile says it
        return loosely_told(text, brief, gain=gain, marks=(f"track:{self.role}:{self.space}",))


class GainedCoins(Event, frozen=True):
    amount: int
    due: int
    source: str | None

    def tell(self, components: OrleansComponents) -> Told:
        short = f" of the {self.due} due, as the supply ran out" * (self.amount < self.due)
        return loosely_told(
            f"gained {coins(self.amount)}{short}{_from(self.source)}",
            _brief(self.source, f"+{coins(self.amount)}"),
            gain=coins(self.amount) + " (the supply is short)" * bool(short),
            marks=(f"coins:{self.seat}",),
        )


class PaidCoins(Event, frozen=True):
    amount: int
    missing: int
    source: str | None

    def tell(self, components: OrleansComponents) -> Told:
        torture = f", and faced torture for {self.missing} more" * bool(self.missing)
        return loosely_told(
            f"paid {coins(self.amount)}{_from(self.source)}{torture}",
            _brief(self.source, "torture" if self.missing else f"-{coins(self.amount)}"),
            cost=coins(self.amount) + f" and torture for {self.missing}" * bool(self.missing),
            marks=(f"coins:{self.seat}",),
        )


class GainedGood(Event, frozen=True):
    good: Good
    source: Place | None

    def tell(self, components: OrleansComponents) -> Told:
        return loosely_told(
            f"gained {self.good}{_from(self.source)}",
            _brief(self.source, self.good),
            gain=f"{self.good} ({components.goods[self.good].points} VP)",
            marks=(f"goods:{self.seat}",),
        )


class GainedTechnology(Event, frozen=True):
    source: Place | None

    def tell(self, components: OrleansComponents) -> Told:
        text = f"gained a technology tile{_from(self.source)}"
        return loosely_told(text, _brief(self.source, "technology"), gain="a technology tile")


class Developed(Event, frozen=True):
    start: int
    end: int
    source: Place | None

    def tell(self, components: OrleansComponents) -> Told:
        status = components.development.status_at
        rise = f", reaching status {status[self.end]}" * (status[self.end] > status[self.start])
        points = f"{self.end - self.start} DP"
        return loosely_told(
            f"gained {points}{_from(self.source)}{rise}",
            _brief(self.source, f"+{points}"),
            gain=points + f" (status {status[self.end]})" * bool(rise),
            marks=(f"development:{self.end}",),
        )


class WonCitizen(Event, frozen=True):
    source: Honour | Deed

    def tell(self, components: OrleansComponents) -> Told:
        text = f"won a citizen{_from(self.source)}"
        return loosely_told(
            text, "won a citizen", gain="a citizen", marks=(f"citizens:{self.seat}",)
        )


class Expanded(Event, frozen=True):
    tile: Place

    def tell(self, components: OrleansComponents) -> Told:
        return loosely_told(
            f"took the {name(self.tile)}",
            f"Trader: {short_name(self.tile)}",
            gain=f"the {name(self.tile)}: {effect(self.tile, components)}",
            marks=(f"tile:{self.tile}", f"place:{self.seat}:{self.tile}"),
        )


class Travelled(Event, frozen=True):
    link: int
    town: Town
    good: Good | None

    def tell(self, components: OrleansComponents) -> Told:
        way = "water" if components.map.is_waterway(self.link) else "road"
        good = f"{self.good} ({components.goods[self.good].points} VP)" if self.good else "no good"
        brief = f"{name(self.town)}, {self.good}" if self.good else name(self.town)
        return loosely_told(
            f"went by {way} to {name(self.town)}" + f" and took {self.good}" * bool(self.good),
            f"to {brief}" if len(brief) < 20 else brief,
            gain=f"a trip by {way} to {name(self.town)}, with {good}",
            marks=(f"link:{self.link}", f"town:{self.town}"),
        )


class Built(Event, frozen=True):
    town: Town

    def tell(self, components: OrleansComponents) -> Told:
        station = f"a trading station in {name(self.town)}"
        marks = (f"town:{self.town}", f"stations:{self.seat}")
        return loosely_told(
            f"built {station}", f"built in {name(self.town)}", gain=station, marks=marks
        )


class Sent(Event, frozen=True):
    role: Role
    deed: Deed

    def tell(self, components: OrleansComponents) -> Told:
        return loosely_told(
            f"sent a {name(self.role)} to {name(self.deed)}",
            f"{name(self.role)} to {short_name(self.deed)}",
            cost=f"1 {name(self.role)}, for good",
            marks=(f"deed:{self.deed}", f"deed:{self.deed}:{self.role}"),
        )


class Passed(Event, frozen=True):
    def tell(self, components: OrleansComponents) -> Told:
        return loosely_told("passed")


class Installed(Event, frozen=True):
    place: Place
    space: Role

    def tell(self, components: OrleansComponents) -> Told:
        return loosely_told(
            f"put technology on the {name(self.place)}, in place of a {name(self.space)}",
            f"tech on {short_name(self.place)}",
            cost="1 technology tile",
            gain=f"the {name(self.place)} needs one {name(self.space)} less, for good",
            marks=(f"place:{self.seat}:{self.place}",),
        )


class Sheltered(Event, frozen=True):
    event: Hourglass

    def tell(self, components: OrleansComponents) -> Told:
        marks = (f"place:{self.seat}:{Place.SACRISTY}",)
        text = f"escaped the {name(self.event)} in the Sacristy"
        return loosely_told(text, f"escaped the {name(self.event)}", marks=marks)


class Fed(Event, frozen=True):
    food: Good

    def tell(self, components: OrleansComponents) -> Told:
        return loosely_told(
            f"paid {self.food} (Harvest)",
            f"Harvest: -{self.food}",
            cost=f"1 {self.food} ({components.goods[self.food].points} VP)",
            marks=(f"goods:{self.seat}",),
        )


class Plagued(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    follower: Follower

    def tell(self, components: OrleansComponents) -> Told:
        role = name(ROLE_OF[self.follower])
        if self.follower in OWN:
            return loosely_told(f"drew the marked {role}, whom the Plague spares", "Plague: spared")
        return loosely_told(f"lost a {role} to the Plague", f"Plague: -{role}")


class ForfeitedFollower(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    follower: Follower

    def tell(self, components: OrleansComponents) -> Told:
        return loosely_told(f"gave up a {name(self.follower)}", f"gave up a {name(self.follower)}")


class Forfeited(Event, frozen=True):
    move: m.Forfeit

    def tell(self, components: OrleansComponents) -> Told:
        match self.move:
            case m.ForfeitStation(town):
                what = f"the station in {name(town)}" if town else "an unbuilt station"
                short, mark = "a station", f"stations:{self.seat}"
            case m.ForfeitGood(good):
                what, short, mark = f"{good}", f"{good}", f"goods:{self.seat}"
            case m.ForfeitTile(tile):
                what, short = f"the {name(tile)}", short_name(tile)
                mark = f"place:{self.seat}:{tile}"
            case m.ForfeitTechnology(place):
                what = f"the technology on the {name(place)}" if place else "a technology tile"
                short, mark = "technology", f"place:{self.seat}:{place}"
            case _:
                what, short, mark = "a development point", "1 DP", f"status:{self.seat}"
        return loosely_told(f"gave up {what}", f"gave up {short}", marks=(mark,))


class Forgiven(Event, frozen=True):
    owed: int

    def tell(self, components: OrleansComponents) -> Told:
        return loosely_told(f"had nothing left to give for the last {coins(self.owed)}")
