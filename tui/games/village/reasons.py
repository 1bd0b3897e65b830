"""What sets one line of Village apart from another."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from core.bots.lines import Span, Stretch
from core.bots.strategy import Moves
from core.engine.events import Event
from core.games.village import death
from core.games.village import events as e
from core.games.village import moves as m
from core.games.village.pieces import (
    BAG,
    CHURCH_STAGE,
    COIN,
    COLOURS,
    COUNCIL_STAGE,
    GRAIN,
    HORSE,
    KEPT,
    MARKER,
    OX,
    PLAGUE,
    PLOW,
    SCROLL,
    WAGON,
    Item,
    Place,
    Rest,
    Source,
    noun,
)
from core.games.village.scoring import by_table
from core.games.village.state import Village
from core.games.village.texts import amounts, at_place, space_name, the_place
from tui.games.village import reasons_expansions as expansions
from tui.session.reasons.topics import (
    Claim,
    Counts,
    Fact,
    Reasons,
    Score,
    Topic,
    Win,
    Words,
    each,
    growth,
    in_all,
)

Line = Stretch[Village]

_MAKES = {
    Place.WAINWRIGHT: "wagons",
    Place.STABLES: "horses and oxen",
    Place.OFFICE: "scrolls",
    Place.SMITHY: "plows",
    Place.BREWERY: "beer",
}
_USES = {
    Item.GREEN: "for the council or a sale at the market",
    Item.BROWN: "for the church or a journey",
    Item.ORANGE: "towards a wagon or a plow",
    Item.PINK: "towards a scroll, a wagon or a plow",
    GRAIN: "for the mill, the stables or a rise in the church",
    COIN: "worth 1 VP or any cube",
    SCROLL: "which pays for a step in the council",
    WAGON: "which a journey needs",
    PLOW: "for a larger harvest with a horse or an ox",
    HORSE: "for a larger harvest with a plow",
    OX: "for the largest harvest with a plow",
    MARKER: "to choose first in the next round",
}
_SOURCES = {
    Source.MASS: "for leading the church at mass",
    Source.COUNCIL: "with a coin in the council",
    Source.VILLAGERS: "for playing villagers",
    Source.SEA: "at sea",
    Source.IMPORTS: "for cocoa and tea",
    Source.SMUGGLER: "for bread and tools",
    Source.CEREMONY: "at the wedding ceremony",
}


def _time_to_use(game: Village) -> float:
    return 0.2 if game.ending else 1


def _part(game: Village, seat: int, source: str) -> int:
    return sum(part.points for part in game.score_parts(seat) if part.source == source)


class Customers(Topic[Village]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        return growth(line, lambda game: _part(game, seat, "Customers"))

    def worth(self, game: Village, fact: Fact) -> float:
        return 0.8

    def words(self, game: Village, claim: Claim) -> Words:
        return Words("earn", f"{claim.points} at the market")


class Customer(Topic[Village]):
    """One who is already in sight."""

    is_aim = is_contested = names_the_move = True

    def count(self, line: Line, seat: int | None) -> Counts:
        tiles, waiting = line.start.components.customers, (*line.start.stalls, *line.start.queue)
        served = (tiles[x.customer] for x in line.of(seat, e.Served) if x.customer in waiting)
        return each({(tile.wants, tile.points) for tile in served})

    def worth(self, game: Village, fact: Fact) -> float:
        return 0 if fact.owner is None else float(0.85 * fact.subject[1])

    def words(self, game: Village, claim: Claim) -> Words:
        wants, points = claim.subject
        return Words("sell", f"{amounts(wants)} for {points} VP")

    def themes(self, fact: Fact) -> set[Hashable]:
        return {Customers}


class Chronicle(Topic[Village]):
    is_aim = is_contested = True

    def count(self, line: Line, seat: int | None) -> Counts:
        return growth(line, lambda game: death.in_chronicle(game, seat))

    def worth(self, game: Village, fact: Fact) -> float:
        return 0 if fact.owner is None else 2.2

    def words(self, game: Village, claim: Claim) -> Words:
        table, known = game.components.points.chronicle, death.in_chronicle(game, claim.fact.owner)
        scoring = (
            n
            for n in range(known + 1, len(table) + 1)
            if by_table(table, n) > by_table(table, known)
        )
        goal = next(scoring, None)
        meaning = f"where {goal} members score {by_table(table, goal)} VP" if goal else ""
        return Words("get", f"{claim.counted('member')} into the chronicle", meaning)


class Graves(Topic[Village]):
    def count(self, line: Line, seat: int) -> Counts:
        return in_all(sum(x.rest in (Rest.GRAVE, Rest.GONE) for x in line.of(seat, e.Died)))

    def worth(self, game: Village, fact: Fact) -> float:
        return -2

    def words(self, game: Village, claim: Claim) -> Words:
        return Words("lose", f"{claim.counted('member')} to a grave", "which scores nothing")


class Departed(Topic[Village]):
    """A member whose place was worth something."""

    def count(self, line: Line, seat: int) -> Counts:
        places = (x.member.place for x in line.of(seat, e.Died))
        return each(place for place in places if _standing(line.start, place) or place in _MAKES)

    def worth(self, game: Village, fact: Fact) -> float:
        return -0.6 * (_standing(game, fact.subject) or _time_to_use(game))

    def words(self, game: Village, claim: Claim) -> Words:
        points, place = _standing(game, claim.subject), claim.subject
        meaning = f"worth {points} VP alive" if points else f"who makes {_MAKES[place]}"
        return Words("lose", f"the member {at_place(place)}", meaning)


def _standing(game: Village, place: Place) -> int:
    """What a living member in that place scores at the end."""
    if place in COUNCIL_STAGE:
        return game.components.council.points[COUNCIL_STAGE[place] - 1]
    return game.components.church.points[CHURCH_STAGE[place] - 1] if place in CHURCH_STAGE else 0


class Career(Topic[Village]):
    """A member who reaches a workshop, the black bag, or a stage of the council or the church."""

    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        places = (x.to for x in line.of(seat, e.Moved))
        return each(p for p in places if p in (*_MAKES, *COUNCIL_STAGE, *CHURCH_STAGE, BAG))

    def worth(self, game: Village, fact: Fact) -> float:
        return 0.3 * _standing(game, fact.subject) + 1.1 * _time_to_use(game)

    def words(self, game: Village, claim: Claim) -> Words:
        place, members = claim.subject, claim.counted("member")
        if place in _MAKES:
            meaning = f"to make {_MAKES[place]} for time alone"
            return Words("train", f"{members} {at_place(place)}", meaning)
        if place is BAG:
            meaning = "the way into the church at mass"
            return Words("put", f"{members} into the black bag", meaning)
        points = _standing(game, place)
        meaning = f"worth {points} VP at the end" if points else "the first step to its privileges"
        return Words("bring", f"{members} to {the_place(place)}", meaning)

    def themes(self, fact: Fact) -> set[Hashable]:
        if fact.subject in COUNCIL_STAGE:
            return {Rest.COUNCIL}
        return {Rest.CRAFTS if fact.subject in _MAKES else Rest.CHURCH}


class Prestige(Topic[Village]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        before, after = (game.families[seat].prestige for game in (line.start, line.end))
        return {source: after.get(source, 0) - before.get(source, 0) for source in _SOURCES}

    def worth(self, game: Village, fact: Fact) -> float:
        return 1

    def words(self, game: Village, claim: Claim) -> Words:
        return Words("score", f"{claim.points} {_SOURCES[claim.subject]}")

    def themes(self, fact: Fact) -> set[Hashable]:
        return {(Prestige, fact.subject)}


class Journeys(Topic[Village]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        return growth(line, lambda game: _part(game, seat, "Travel"))

    def worth(self, game: Village, fact: Fact) -> float:
        return 0.9

    def words(self, game: Village, claim: Claim) -> Words:
        points = game.components.travel.points
        meaning = f"on the way to {points[-1]} for all {len(points)} castles"
        return Words("score", f"{claim.points} by travelling", "" if game.ending else meaning)


class Births(Topic[Village]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        return in_all(len(list(line.of(seat, e.Born))))

    def worth(self, game: Village, fact: Fact) -> float:
        return 1.2 * _time_to_use(game)

    def words(self, game: Village, claim: Claim) -> Words:
        meaning = "to work on when the elders die"
        return Words("have", claim.counted("child", "children"), meaning)


class Stock(Topic[Village]):
    is_stock = True

    def count(self, line: Line, seat: int) -> Counts:
        return {item: line.end.families[seat].stock[item] for item in KEPT}

    def worth(self, game: Village, fact: Fact) -> float:
        if fact.subject is COIN:
            return 1.1
        if fact.subject in (*COLOURS, GRAIN, MARKER):
            return 0.45 * _time_to_use(game)
        return (1.6 if _best_offer(game, fact.subject) else 1.1) * _time_to_use(game)

    def words(self, game: Village, claim: Claim) -> Words:
        item = claim.subject
        if item is MARKER:
            return Words("have", "the start marker", _USES[item])
        cube = " cube" if item in COLOURS else ""
        many = noun(item, 2) + (" cubes" if cube else "")
        return Words(claim.have, claim.counted(noun(item, 1) + cube, many), _use_of(game, item))

    def unspent(self, claim: Claim) -> str:
        return "" if claim.subject is COIN else super().unspent(claim)

    def themes(self, fact: Fact) -> set[Hashable]:
        return {fact.subject}


def _use_of(game: Village, item: Item) -> str:
    offer = "" if item in (*COLOURS, COIN) else _best_offer(game, item)
    return offer or expansions.use_of(game, item) or _USES.get(item, "")


def _best_offer(game: Village, item: Item) -> str:
    tiles = (game.components.customers[name] for name in game.stalls if name)
    best = max((t for t in tiles if item in t.wants), key=lambda t: t.points, default=None)
    if best is None:
        return ""
    if len(best.wants) == 1:
        return f"for which a customer pays {best.points} VP"
    return f"as a customer pays {best.points} VP for {amounts(best.wants)}"


class Crafted(Topic[Village]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        gained = (item for event in line.of(seat, e.Gained) for item in event.items)
        return each(item for item in gained if item in (SCROLL, HORSE, OX, PLOW, WAGON))

    def worth(self, game: Village, fact: Fact) -> float:
        return 0.8 * _time_to_use(game)

    def words(self, game: Village, claim: Claim) -> Words:
        item = claim.subject
        return Words("get", claim.counted(item, noun(item, 2)), _use_of(game, item))

    def themes(self, fact: Fact) -> set[Hashable]:
        return {fact.subject}


class Time(Topic[Village]):
    spans = (Span.NOW, Span.ROUND)

    def count(self, line: Line, seat: int) -> Counts:
        return in_all(sum(event.time for event in line.of(seat, e.SpentTime)))

    def worth(self, game: Village, fact: Fact) -> float:
        return -0.25 * _time_to_use(game)

    def words(self, game: Village, claim: Claim) -> Words:
        meaning = "which brings the next death nearer"
        return Words("spend", claim.counted("time", "time"), meaning)


class Unused(Topic[Village]):
    spans = (Span.NOW, Span.ROUND)

    def count(self, line: Line, seat: int) -> Counts:
        return in_all(len(list(line.of(seat, e.LeftUnused))))

    def worth(self, game: Village, fact: Fact) -> float:
        return -0.8

    def words(self, game: Village, claim: Claim) -> Words:
        return Words("waste", claim.counted("action"))


class Turns(Topic[Village]):
    spans = (Span.ROUND,)

    def count(self, line: Line, seat: int) -> Counts:
        return in_all(len([*line.of(seat, e.TookCube), *line.of(seat, e.UsedWell)]))

    def worth(self, game: Village, fact: Fact) -> float:
        return 0.8

    def words(self, game: Village, claim: Claim) -> Words:
        return Words("get", claim.counted("turn", is_more=True))


def _titles(game: Village, moves: Moves, events: Sequence[Event]) -> Iterator[str]:
    for move in moves:
        if isinstance(move, m.Take | m.Go):
            yield space_name(move.space)
    for move in moves:
        match move:
            case m.Make(good=good) | m.Buy(good=good):
                yield f"the {good}"
            case m.Mill():
                yield "the mill"
            case m.Travel(castle=castle):
                yield the_place(castle)
            case m.Serve():
                yield "the sale"
            case m.Gain(items=items):
                yield amounts(items)
    yield from expansions.titles(game, events)
    for move in moves:
        match move:
            case m.Take(cube=cube):
                yield "the plague cube" if cube is PLAGUE else f"the {cube} cube"
            case m.Well():
                yield "the well"
            case m.Pass() if len(moves) == 1:
                yield "a pass"


_TOPICS: tuple[Topic[Any], ...] = (
    *(Customers(), Customer(), Chronicle(), Graves(), Departed(), Career(), Prestige()),
    *(Journeys(), Births(), Stock(), Crafted(), Time(), Unused(), Turns()),
    Score(),
    *expansions.TOPICS,
)

REASONS = Reasons[Village](
    topics=lambda game: _TOPICS if game.conny else (*_TOPICS, Win()), titles=_titles
)
