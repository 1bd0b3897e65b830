"""What sets one line of Orléans apart from another."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from core.bots.lines import Span, Stretch
from core.bots.strategy import Moves
from core.engine.events import Event
from core.engine.words import count
from core.games.orleans import drawing, planning, travel
from core.games.orleans import events as e
from core.games.orleans import moves as m
from core.games.orleans.pieces import Deed, Hourglass, Place, Role
from core.games.orleans.scoring import goods_points
from core.games.orleans.solo import moves as solo_moves
from core.games.orleans.solo.texts import objective_name
from core.games.orleans.state import Orleans
from core.games.orleans.texts import effect, name, plural
from core.games.orleans.tracks import RECRUITS
from core.games.orleans.units import GOOD_UNITS
from tui.games.orleans.solo import reasons as scenario
from tui.session.reasons.topics import (
    Claim,
    Counts,
    Fact,
    Reasons,
    Topic,
    Win,
    Words,
    each,
    growth,
    in_all,
    summed,
)

Line = Stretch[Orleans]

_TILE_USES = {
    Place.SCHOOL: "so that Scholars stand in for all but Monks",
    Place.HERB_GARDEN: "so that Boatmen stand in for Farmers, Craftsmen and Traders",
    Place.BATHHOUSE: "which draws more followers to place in mid-round",
    Place.SACRISTY: "to be spared a bad event",
    Place.GUNPOWDER_TOWER: "which holds two more followers",
}
_GIFTS = {
    Place.TOWN_HALL: "coins and citizens from the deeds",
    Place.VILLAGE: "a Boatman, a Craftsman or a Trader",
    Place.BATHHOUSE: "more followers to place",
    Place.PHARMACY: "development at a coin a step",
    Place.MARKET_STAND: "a trade in goods",
}
"""Where the menu's few words would not do in a sentence."""
_RECRUIT_A_ROUND = {Role.KNIGHT: 0.6, Role.MONK: 0.35}
"""Points for each round to come. The other followers are told by what comes with them."""


def _gift(game: Orleans, place: Place) -> str:
    return _GIFTS.get(place) or effect(place, game.components)


def _left(game: Orleans) -> int:
    return len(game.hourglass)


def _rounds_left(game: Orleans) -> str:
    return "the last round" if _left(game) == 1 else f"the {_left(game)} rounds left"


def _final_status(game: Orleans) -> float:
    """Of the seat to act, at a steady pace. Most scenarios have no use for it."""
    if game.solo and not scenario.use_of_holdings(game):
        return 0
    status = game.status(game.to_act or 0)
    return status + (len(game.components.development.status) + 1 - status) * _left(game) / 24


def _scores_status(game: Orleans, claim: Claim) -> str:
    assert claim.fact.owner is not None
    if game.solo:
        return scenario.use_of_holdings(game)
    return f"worth {claim.fact.whose} final status in VP, now {game.status(claim.fact.owner)}"


class Recruit(Topic[Orleans]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        return each(event.role for event in line.of(seat, e.Recruited))

    def worth(self, game: Orleans, fact: Fact) -> float:
        return _RECRUIT_A_ROUND.get(fact.subject, 0.1) * _left(game)

    def words(self, game: Orleans, claim: Claim) -> Words:
        role, player = claim.subject, game.player
        meaning = ""
        if role is Role.MONK:
            meaning = "who can stand in for any follower"
        elif role is Role.KNIGHT and _left(game):
            draws = game.components.tracks.knights
            most = draws[min(player.tracks[role] + claim.number + claim.is_extra, len(draws) - 1)]
            if most > drawing.draw_limit(game, player):
                meaning = f"to draw {most} followers a round for {_rounds_left(game)}"
        elif role is Role.FARMER and not game.solo:
            meaning = "who brings a good and counts in the census"
        else:
            meaning = {
                Role.BOATMAN: "whose track pays coins and leads to a citizen",
                Role.CRAFTSMAN: "who brings a technology tile",
                Role.TRADER: "who brings a new place",
                Role.SCHOLAR: "who brings development",
            }.get(role, "")
        return Words("recruit", claim.counted(name(role), plural(role)), meaning)

    def themes(self, fact: Fact) -> set[Hashable]:
        brings = {Role.CRAFTSMAN: Technology, Role.TRADER: Tile, Role.SCHOLAR: Development}
        places = (place for place, role in RECRUITS.items() if role is fact.subject)
        return {fact.subject, brings.get(fact.subject, fact.subject), *places}


class Tile(Topic[Orleans]):
    is_aim = is_contested = names_the_move = True

    def count(self, line: Line, seat: int | None) -> Counts:
        return each(event.tile for event in line.of(seat, e.Expanded))

    def worth(self, game: Orleans, fact: Fact) -> float:
        return 0.45 * _left(game)

    def words(self, game: Orleans, claim: Claim) -> Words:
        gives = f"which gives {_gift(game, claim.subject)}"
        return Words("get", f"the {name(claim.subject)}", _TILE_USES.get(claim.subject, gives))


class Technology(Topic[Orleans]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        return in_all(len(list(line.of(seat, e.GainedTechnology))))

    def worth(self, game: Orleans, fact: Fact) -> float:
        return 0.4 * _left(game)

    def words(self, game: Orleans, claim: Claim) -> Words:
        meaning = f"which does a follower's work for {_rounds_left(game)}" if _left(game) else ""
        return Words("get", claim.counted("technology tile"), meaning)


class Installed(Topic[Orleans]):
    spans = (Span.NOW,)

    def count(self, line: Line, seat: int) -> Counts:
        return each((event.place, event.space) for event in line.of(seat, e.Installed))

    def worth(self, game: Orleans, fact: Fact) -> float:
        return 0.1 * _left(game)

    def words(self, game: Orleans, claim: Claim) -> Words:
        place, role = claim.subject
        gives = f"which gives {_gift(game, place)}"
        return Words("save", f"a {name(role)} at every use of the {name(place)}", gives)


class Stations(Topic[Orleans]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        return growth(line, lambda game: len(game.players[seat].stations))

    def worth(self, game: Orleans, fact: Fact) -> float:
        return _final_status(game)

    def words(self, game: Orleans, claim: Claim) -> Words:
        return Words("build", claim.counted("trading station"), _scores_status(game, claim))


class TownTaken(Topic[Orleans]):
    """By a rival."""

    is_contested = True

    def count(self, line: Line, seat: int | None) -> Counts:
        built = line.of(seat, e.Built) if seat != line.start.to_act else ()
        return each(event.town for event in built)

    def worth(self, game: Orleans, fact: Fact) -> float:
        return 1.5

    def words(self, game: Orleans, claim: Claim) -> Words:
        return Words("build", f"in {name(claim.subject)}")


class Site(Topic[Orleans]):
    """The merchant ends the turn where a station can be built."""

    spans = (Span.NOW,)

    def count(self, line: Line, seat: int) -> Counts:
        has_moved = any(line.of(seat, e.Travelled))
        return in_all(has_moved and not travel.station_refusal(line.end, line.end.players[seat]))

    def worth(self, game: Orleans, fact: Fact) -> float:
        return 0.3 * _final_status(game) * bool(_left(game))

    def words(self, game: Orleans, claim: Claim) -> Words:
        return Words("reach", "a town with room for a trading station")

    def themes(self, fact: Fact) -> set[Hashable]:
        return {Stations}


class Citizen(Topic[Orleans]):
    is_aim = is_contested = True

    def count(self, line: Line, seat: int | None) -> Counts:
        return each(name(event.source) for event in line.of(seat, e.WonCitizen))

    def worth(self, game: Orleans, fact: Fact) -> float:
        return scenario.worth_of_a_citizen(game) if game.solo else _final_status(game) + 0.5

    def words(self, game: Orleans, claim: Claim) -> Words:
        is_deed = claim.subject in map(name, Deed)
        source = f"the {claim.subject}{' deed' if is_deed else ''}"
        meaning = _scores_status(game, claim) if claim.fact.owner == game.to_act else ""
        return Words("win", f"a citizen for {source}", meaning)


class Status(Topic[Orleans]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        return each(range(line.start.status(seat) + 1, line.end.status(seat) + 1))

    def worth(self, game: Orleans, fact: Fact) -> float:
        player = game.player
        return 0.6 * (len(player.stations) + player.citizens) + 0.1 * _left(game)

    def words(self, game: Orleans, claim: Claim) -> Words:
        meaning = "" if game.solo else "which is what each station and citizen scores"
        return Words("reach", f"status {claim.subject}", meaning)

    def themes(self, fact: Fact) -> set[Hashable]:
        return {Development}


class Development(Topic[Orleans]):
    def count(self, line: Line, seat: int) -> Counts:
        return growth(line, lambda game: game.players[seat].development)

    def worth(self, game: Orleans, fact: Fact) -> float:
        return 0.7 if _left(game) else 0

    def words(self, game: Orleans, claim: Claim) -> Words:
        meaning = "on the way to its citizens and a higher status"
        return Words("gain", claim.counted("development", "development"), meaning)


class Goods(Topic[Orleans]):
    def count(self, line: Line, seat: int) -> Counts:
        return growth(line, lambda game: goods_points(game, game.players[seat]))

    def worth(self, game: Orleans, fact: Fact) -> float:
        return scenario.worth_of_goods(game) if game.solo else 1

    def words(self, game: Orleans, claim: Claim) -> Words:
        if game.solo:
            return Words("have", f"goods worth {claim.counted('coin', is_more=True)}")
        return Words("have", f"{claim.counted('VP', 'VP', is_more=True)} in goods")


class Coins(Topic[Orleans]):
    def count(self, line: Line, seat: int) -> Counts:
        return growth(line, lambda game: game.players[seat].coins)

    def worth(self, game: Orleans, fact: Fact) -> float:
        return (0.4 if scenario.use_of_coins(game) else 0.15) if game.solo else 1

    def words(self, game: Orleans, claim: Claim) -> Words:
        meaning = scenario.use_of_coins(game) if game.solo else "at 1 VP each"
        return Words("have", claim.counted("coin", is_more=True), meaning)


class Actions(Topic[Orleans]):
    """The places that are ready when a plan is made."""

    is_summary = True

    def count(self, line: Line, seat: int) -> Counts:
        return in_all(sum(len(event.ready) for event in line.of(seat, e.Planned)))

    def worth(self, game: Orleans, fact: Fact) -> float:
        return 1.5

    def words(self, game: Orleans, claim: Claim) -> Words:
        return Words("get", claim.counted("action", is_more=claim.span is not Span.NOW))


class Ready(Topic[Orleans]):
    """A place in the next round's plan, or one that the Bathhouse fills."""

    is_aim = True
    spans = (Span.NOW, Span.NEXT_ROUND)

    def count(self, line: Line, seat: int) -> Counts:
        if line.end.round == line.start.round:
            ready = planning.activated(line.end.players[seat])
            return each(b.place for b in line.of(seat, e.Bathed) if b.place in ready)
        heading = (n for n, event in enumerate(line.events) if event.heading)
        later = Stretch(line.start, line.end, line.events[next(heading, len(line.events)) :])
        return each(place for event in later.of(seat, e.Planned) for place in event.ready)

    def worth(self, game: Orleans, fact: Fact) -> float:
        return 0.8

    def words(self, game: Orleans, claim: Claim) -> Words:
        gives = f"for {_gift(game, claim.subject)}"
        return Words("fill", f"the {name(claim.subject)}", gives)

    def themes(self, fact: Fact) -> set[Hashable]:
        return {fact.subject, Stations if fact.subject is Place.GUILDHALL else Actions}


class Drawn(Topic[Orleans]):
    def count(self, line: Line, seat: int) -> Counts:
        return in_all(sum(len(event.followers) for event in line.of(seat, e.Drew)))

    def worth(self, game: Orleans, fact: Fact) -> float:
        return 0.6

    def words(self, game: Orleans, claim: Claim) -> Words:
        return Words("draw", claim.counted("follower"), "to fill places with")

    def themes(self, fact: Fact) -> set[Hashable]:
        return {Drawn, Role.KNIGHT, Actions}


class Parted(Topic[Orleans]):
    """With a follower, for a deed."""

    def count(self, line: Line, seat: int) -> Counts:
        return each(event.role for event in line.of(seat, e.Sent))

    def worth(self, game: Orleans, fact: Fact) -> float:
        return -_RECRUIT_A_ROUND.get(fact.subject, 0.1) * _left(game) / 2

    def words(self, game: Orleans, claim: Claim) -> Words:
        follower = claim.counted(name(claim.subject), plural(claim.subject))
        return Words("give", f"{follower} away", f"with {count(_left(game), 'round')} to go")


class Torture(Topic[Orleans]):
    def count(self, line: Line, seat: int) -> Counts:
        return in_all(sum(event.missing for event in line.of(seat, e.PaidCoins)))

    def worth(self, game: Orleans, fact: Fact) -> float:
        return -2.5

    def words(self, game: Orleans, claim: Claim) -> Words:
        meaning = "and torture takes a possession for each"
        return Words("are", f"{claim.counted('coin')} short", meaning)


class Forfeit(Topic[Orleans]):
    spans = (Span.NOW,)

    def count(self, line: Line, seat: int) -> Counts:
        return each(event.move for event in line.of(seat, e.Forfeited))

    def worth(self, game: Orleans, fact: Fact) -> float:
        match fact.subject:
            case m.ForfeitStation(town):
                return -_final_status(game) if town else -0.2
            case m.ForfeitGood(good):
                return -game.components.goods[good].points
            case m.ForfeitTile() | m.ForfeitTechnology():
                return -0.4 * _left(game)
        return -0.7

    def words(self, game: Orleans, claim: Claim) -> Words:
        lost = e.Forfeited(claim.fact.owner, claim.subject).tell(game.components).costs[0]
        match claim.subject:
            case m.ForfeitStation(town) if town:
                return Words("lose", str(lost), _scores_status(game, claim))
            case m.ForfeitGood(good) if not game.solo:
                return Words("lose", str(lost), f"worth {game.components.goods[good].points} VP")
            case m.ForfeitTile() | m.ForfeitTechnology() if _left(game):
                return Words("lose", str(lost), f"which would serve for {_rounds_left(game)}")
        return Words("lose", str(lost))


class Charges(Topic[Orleans]):
    """Coins that an event takes."""

    def count(self, line: Line, seat: int) -> Counts:
        paid = (
            event for event in line.of(seat, e.PaidCoins) if isinstance(event.source, Hourglass)
        )
        return summed((event.source, event.amount + event.missing) for event in paid)

    def worth(self, game: Orleans, fact: Fact) -> float:
        return -1

    def words(self, game: Orleans, claim: Claim) -> Words:
        if claim.subject is Hourglass.HARVEST:
            return Words("owe", f"{claim.counted('coin')} at the Harvest", "for lack of food")
        return Words("owe", f"{claim.counted('coin')} in {name(claim.subject)}")


def _titles(game: Orleans, moves: Moves, events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, e.Planned):
            yield from (f"the {name(place)}" for place in event.ready)
    for move in moves:
        match move:
            case solo_moves.Trade(good=good):
                yield f"the {good} {'bought' if move.buys else 'sold'}"
            case solo_moves.Claim(objective):
                yield f"the objective {objective_name(objective)}"
            case m.Action(place):
                yield f"the {name(place)}"
                yield from _details(move)
            case m.TakeTile(tile):
                yield f"the {name(tile)}"
            case m.Pass():
                yield "a pass"
            case m.Feed(food):
                yield f"{GOOD_UNITS[food]()} paid"


def _details(move: m.Action) -> Iterator[str]:
    match move:
        case m.Hire(role=role):
            yield f"the {name(role)}"
        case m.Travel(town=town, good=good):
            yield f"the trip to {name(town)}"
            yield f"the {good}" if good else "no good"
        case m.Send(deed=deed):
            yield f"the {name(deed)} deed"


_TOPICS: tuple[Topic[Any], ...] = (
    *(Recruit(), Tile(), Technology(), Installed(), Stations(), TownTaken(), Site(), Citizen()),
    *(Status(), Development(), Goods(), Coins(), Actions(), Ready(), Drawn(), Parted()),
    *(Torture(), Forfeit(), Charges(), Win()),
)

REASONS = Reasons[Orleans](
    topics=lambda game: (*_TOPICS, *scenario.TOPICS) if game.solo else _TOPICS, titles=_titles
)
