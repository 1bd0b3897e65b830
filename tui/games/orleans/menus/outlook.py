"""What an action would bring as things stand: in a few words for its row, and in sentences."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from core.engine.amounts import VP, Amount, summed
from core.engine.marks import Mark
from core.engine.words import listing
from core.games.orleans import actions, events, marks, travel
from core.games.orleans import moves as m
from core.games.orleans.pieces import GOODS, VEHICLES, Place, Role
from core.games.orleans.solo.values import has_goods, printed
from core.games.orleans.state import Orleans
from core.games.orleans.texts import effect, name, plural
from core.games.orleans.units import COIN, DEVELOPMENT
from tui.games.orleans.about import track_reward, worth_of
from tui.games.orleans.guide import what_it_does
from tui.games.orleans.pieces import UNIT_COLOURS, good_word
from tui.games.orleans.solo import progress
from tui.session.wording import coloured
from tui.text.spans import Span, Text, good, joined, listed

_SCARCE = 2


class Outlook(NamedTuple):
    brief: Text
    """For a row that has little room: "a Scholar, 4 development"."""
    outcome: Text
    """What follows "you": a verb and its objects, and perhaps more sentences."""
    marks: Sequence[Mark] = ()
    costs: Sequence[Amount] = ()
    gains: Sequence[Amount] = ()
    points: int = 0
    """By how much the score would change."""
    rule: str = ""
    """In place of an outcome that cannot be foreseen."""

    def told(self, subject: str = "You") -> Text:
        return self.rule or [subject, " ", self.outcome]

    @property
    def amounts(self) -> tuple[Sequence[Amount], Sequence[Amount]]:
        return self.costs, summed([*self.gains, VP(self.points)])

    @property
    def in_full(self) -> Text:
        status_last = sorted(self.gains, key=_is_status)
        return coloured(status_last, UNIT_COLOURS) or self.brief

    @property
    def worth(self) -> Text:
        return [good("→ "), good(f"{self.points} VP")] if self.points > 0 else ""


def _is_status(gain: Amount) -> bool:
    return gain.unit.id == "status"


def of_place(game: Orleans, place: Place) -> Outlook:
    """Whether or not it is filled."""
    player, components = game.player, game.components
    ways = actions.ways_to_use(game, player, place)
    if place in VEHICLES and ways:
        return _of_travel(game, place)
    if place is Place.VILLAGE and ways:
        return _of_village(game, [way.role for way in ways if isinstance(way, m.Hire)])
    if ways == [m.Use(place)] and place is not Place.BATHHOUSE:
        return of_move(game, m.Use(place))
    return Outlook(effect(place, components), "", rule=what_it_does(place, components))


def of_move(game: Orleans, move: m.Action) -> Outlook:
    seat, after = game.pending[-1].seat, actions.rehearse(game, move)
    told = [event.tell(game.components) for event in after.events]
    costs = summed(cost for text in told for cost in text.costs)
    gains = summed(gain for text in told for gain in text.gains)
    points = 0 if game.solo else after.scores()[seat] - game.scores()[seat]
    paying = [f"pay {cost} and " for cost in costs if cost.unit == COIN]
    in_all = " in all" if after.status(seat) > game.status(seat) else ""
    scoring = [", worth ", good(f"{points} VP"), in_all] if points > 0 else ""
    getting = coloured((gain for gain in gains if not _is_status(gain)), UNIT_COLOURS) or "nothing"
    sentences = [[paying, "get ", getting, scoring, "."], *islice(_consequences(game, after), 1)]
    touched = [mark for text in told for mark in text.marks]
    return Outlook(_brief(game, after, gains), joined(sentences), touched, costs, gains, points)


def _brief(game: Orleans, after: Orleans, gains: Sequence[Amount]) -> Text:
    """The first two gains. What follows from them is left to the sentences."""
    first: list[Text] = [Span(str(gain), UNIT_COLOURS.get(gain.unit.id, "")) for gain in gains[:2]]
    match after.events:
        case [events.Built(town=town)]:
            return f"a station in {name(town)}"
        case [events.Recruited(role=Role.KNIGHT, space=space)]:
            return [first[0], f", then draw {game.components.tracks.knights[space]}"]
    return joined(first, ", ") or "nothing yet"


def _consequences(game: Orleans, after: Orleans) -> Iterator[Text]:
    """The most important first."""
    seat = game.pending[-1].seat
    status, new_status = game.status(seat), after.status(seat)
    if new_status > status and game.solo:
        yield f"Your status rises to {new_status}."
    elif new_status > status:
        player = after.players[seat]
        owned = len(player.stations) + player.citizens
        theirs = (
            f"each of your {owned} stations and citizens" if owned > 1 else "a station or citizen"
        )
        yield f"At status {new_status}, {theirs} scores {new_status} VP, not {status}."
        return
    for event in after.events:
        match event:
            case events.Recruited(role=role) if game.supply[role] <= _SCARCE:
                yield f"{plural(role)} left to recruit after that: {after.supply[role] or 'none'}."
            case events.Recruited(role=Role.MONK):
                yield "A Monk can stand in for any follower."
            case events.GainedTechnology():
                yield "Once you pass, it can fill one space of a place for good."
            case events.Built() | events.WonCitizen() | events.Developed() if game.solo:
                pass
            case events.Built() | events.WonCitizen():
                yield "Each station and citizen scores more as your status rises."
            case events.Developed(end=end):
                rises = [space for space in game.components.development.status if space > end]
                if rises:
                    yield (
                        f"With {DEVELOPMENT(rises[0] - end)} more, each station and citizen "
                        f"scores {status + 1} VP, not {status}."
                    )
            case events.GainedCoins(amount=amount, due=due) if amount < due:
                yield f"The supply is {COIN(due - amount)} short."


def _of_travel(game: Orleans, place: Place) -> Outlook:
    exits = travel.exits(game, game.player, place)
    values = game.components.goods
    near = {found for link in exits.values() for found in game.routes[link]}
    best = sorted((g for g in GOODS if g in near), key=lambda g: -values[g].points)
    verb = "sail" if travel.BY_WATER.get(place) else "drive"
    brief: Text = f"{verb}; no goods nearby"
    pickings: Text = "No good lies on the way."
    if not has_goods(game):
        brief, pickings = progress.journey_in_brief(game, place, verb), ""
    if best:
        brief = [f"{verb} for ", listed(map(good_word, best[:2]), "or")]
        worth = ([good_word(g), f" ({worth_of(game, g)})"] for g in best[:3])
        pickings = ["On the way, take ", listed(worth, "or"), "."]
    going = f"{verb} from {name(game.player.town)} to a neighbouring town. "
    if place is Place.STAGE_COACH:
        going = f"pay {COIN(printed(game).fare)} to go from {name(game.player.town)} to a "
        going += "neighbouring town, by road or water."
    touched = [marks.town(game.player.town)]
    return Outlook(brief, [going, pickings], touched)


def _of_village(game: Orleans, roles: Sequence[Role]) -> Outlook:
    spaces = {role: game.player.tracks[role] + 1 for role in roles}
    offers = (f"a {name(r)} with {track_reward(game, r, n)}" for r, n in spaces.items())
    return Outlook(
        effect(Place.VILLAGE, game.components),
        f"recruit {listing(offers, 'or')}.",
        [marks.track_space(role, space) for role, space in spaces.items()],
    )
