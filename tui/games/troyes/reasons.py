"""What sets one line of Troyes apart from another."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from core.bots.lines import Span, Stretch
from core.bots.strategy import Moves
from core.engine.events import Event
from core.engine.words import count
from core.games.troyes import cathedral, news, scoring
from core.games.troyes import events as e
from core.games.troyes import moves as m
from core.games.troyes.pieces import BUILDINGS, COLOUR_OF, ROY, Character, EventName, Phase, Source
from core.games.troyes.state import Troyes
from core.games.troyes.texts import COUNTS, card_text, dice_names, event_text, name, owner_name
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
    summed,
)

Line = Stretch[Troyes]


def _left(game: Troyes) -> int:
    """The rounds whose dice have yet to be rolled."""
    return game.last_round - game.round + (game.phase is Phase.SETUP)


def _owner(seat: int | None) -> int:
    return ROY if seat is None else seat


def _known(game: Troyes, seat: int) -> list[Character]:
    """The characters that the seat knows will score."""
    return list(game.roy.characters if game.roy else filter(None, game.players[seat].characters))


def _rewarded_by(game: Troyes, character: Character, otherwise: str) -> str:
    return f"which {name(character)} rewards" if character in _known(game, game.seat) else otherwise


class Citizens(Topic[Troyes]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        start, end = line.start.buildings, line.end.buildings
        return {b: end[b].count(seat) - start[b].count(seat) for b in BUILDINGS}

    def worth(self, game: Troyes, fact: Fact) -> float:
        return 0.9 * _left(game)

    def words(self, game: Troyes, claim: Claim) -> Words:
        rounds = _left(game) - (claim.span is Span.NEXT_ROUND)
        where = f"{claim.counted('citizen', is_more=True)} in {name(claim.subject, article=True)}"
        dice = "die" if claim.number == 1 else "dice"
        rolls = f"to roll {'a ' * (claim.number == 1)}{COLOUR_OF[claim.subject]} {dice}"
        if rounds < 1:
            return Words("have", where, _rewarded_by(game, Character.CHRETIEN, ""))
        return Words("have", where, f"{rolls} for up to {count(rounds, 'round')}")


class Expels(Topic[Troyes]):
    spans = (Span.NOW,)

    def count(self, line: Line, seat: int) -> Counts:
        rivals = {ROY, *range(line.start.seat_count)} - {seat}
        entries = line.of(seat, e.Entered)
        return each((x.expelled, x.building) for x in entries if x.expelled in rivals)

    def worth(self, game: Troyes, fact: Fact) -> float:
        return 0.5 * _left(game) / max(1, game.seat_count - 1)

    def words(self, game: Troyes, claim: Claim) -> Words:
        victim, building = claim.subject
        meaning = f"taking away a {COLOUR_OF[building]} die" if _left(game) else ""
        return Words("expel", f"{owner_name(victim)} from {name(building, article=True)}", meaning)


class Tradesman(Topic[Troyes]):
    is_aim = is_contested = True

    def count(self, line: Line, seat: int | None) -> Counts:
        hired = (event for event in line.all(e.Hired) if event.owner == _owner(seat))
        return each((event.card, event.points) for event in hired)

    def worth(self, game: Troyes, fact: Fact) -> float:
        return float(fact.subject[1] + 0.3 * _left(game))

    def words(self, game: Troyes, claim: Claim) -> Words:
        card, points = claim.subject
        if not points:
            return Words("get", f"a citizen onto {name(card, article=True)}", "to use it again")
        return Words("take", f"the {points} VP space on {name(card, article=True)}")

    def themes(self, fact: Fact) -> set[Hashable]:
        return {(Tradesman, fact.subject[0])}


class Stored(Topic[Troyes]):
    spans = (Span.NOW,)

    def count(self, line: Line, seat: int) -> Counts:
        return summed((event.card, event.cubes) for event in line.of(seat, e.Stored))

    def worth(self, game: Troyes, fact: Fact) -> float:
        return 0.7 if _left(game) else 0.2

    def words(self, game: Troyes, claim: Claim) -> Words:
        uses = f"{claim.counted('later use')} of {name(claim.subject, article=True)}"
        return Words(
            "store", uses, f"to {card_text(game.components, claim.subject, bool(game.roy))}"
        )


class CardPoints(Topic[Troyes]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        points = [(x.card, x.gained.points) for x in line.of(seat, e.Activated) if x.gained]
        return summed([*points, *((x.card, x.points) for x in line.of(seat, e.Honoured))])

    def worth(self, game: Troyes, fact: Fact) -> float:
        return 1

    def words(self, game: Troyes, claim: Claim) -> Words:
        return Words("earn", f"{claim.points} from {name(claim.subject, article=True)}")


class Levels(Topic[Troyes]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        return growth(line, lambda game: -cathedral.empty_levels(game, seat))

    def worth(self, game: Troyes, fact: Fact) -> float:
        return game.components.points.empty_level

    def words(self, game: Troyes, claim: Claim) -> Words:
        saved = claim.number * game.components.points.empty_level
        levels = claim.counted("new level")
        return Words("build", f"on {levels} of the cathedral", f"which saves {saved} VP at the end")


class Building(Topic[Troyes]):
    def count(self, line: Line, seat: int) -> Counts:
        return growth(line, lambda game: game.players[seat].earned.get(Source.CATHEDRAL, 0))

    def worth(self, game: Troyes, fact: Fact) -> float:
        return 1.2

    def words(self, game: Troyes, claim: Claim) -> Words:
        meaning = _rewarded_by(game, Character.URBAIN, "with influence on top")
        return Words("earn", f"{claim.points} at the cathedral", meaning)


class EventWon(Topic[Troyes]):
    is_aim = is_contested = names_the_move = True

    def count(self, line: Line, seat: int | None) -> Counts:
        rewards = (event for event in line.all(e.Rewarded) if event.owner == _owner(seat))
        return summed((event.event, event.points) for event in rewards)

    def worth(self, game: Troyes, fact: Fact) -> float:
        return 1.1

    def words(self, game: Troyes, claim: Claim) -> Words:
        is_gone = claim.fact.owner == game.to_act and claim.subject is not EventName.MARAUDING
        meaning = "which then strikes no more" if is_gone and _left(game) else ""
        return Words("win", f"{claim.points} for fighting off {name(claim.subject)}", meaning)

    def themes(self, fact: Fact) -> set[Hashable]:
        return {fact.subject}


class EventCubes(Topic[Troyes]):
    names_the_move = True
    spans = (Span.NOW,)

    def count(self, line: Line, seat: int) -> Counts:
        return summed((x.event, x.cubes) for x in line.of(seat, e.Fought) if not x.counters)

    def worth(self, game: Troyes, fact: Fact) -> float:
        values = game.components.events[fact.subject]
        return 0.2 + 0.6 * sum(values.vp) / values.banners

    def words(self, game: Troyes, claim: Claim) -> Words:
        prize = game.components.events[claim.subject].vp[0]
        cubes = f"{claim.counted('cube')} on {name(claim.subject)}"
        return Words("have", cubes, f"where the most cubes win {prize} VP")

    def themes(self, fact: Fact) -> set[Hashable]:
        return {fact.subject}


class Struck(Topic[Troyes]):
    """By an event that takes deniers or influence."""

    def count(self, line: Line, seat: int) -> Counts:
        waiting = {threat.event for threat in line.start.queue}
        return each(x.event for x in line.of(seat, news.Suffered) if x.event in waiting)

    def worth(self, game: Troyes, fact: Fact) -> float:
        return -0.5

    def words(self, game: Troyes, claim: Claim) -> Words:
        effect = event_text(game.components, claim.subject, game.neutral)
        return Words("are", f"struck by {name(claim.subject)} again", f"as {effect}")


class Characters(Topic[Troyes]):
    """What the characters that the seat knows would give it, or have given it."""

    def count(self, line: Line, seat: int) -> Counts:
        scored = {x.character: x.yours for x in line.all(news.CharacterScored)}
        return {
            character: scored.get(character, scoring.character_points(line.end, character, seat))
            - scoring.character_points(line.start, character, seat)
            for character in _known(line.start, seat)
            if character not in (Character.THIBAUT, Character.HUGUES)
            or character in scored
            or line.end.to_act is None
        }

    def worth(self, game: Troyes, fact: Fact) -> float:
        return 0.8

    def themes(self, fact: Fact) -> set[Hashable]:
        counted = {Character.THIBAUT: Deniers, Character.HUGUES: Influence}
        return {counted.get(fact.subject, Characters)}

    def words(self, game: Troyes, claim: Claim) -> Words:
        points = f"{claim.counted('VP', 'VP', is_more=True)} from {name(claim.subject)}"
        return Words("score", points, f"who rewards {COUNTS[claim.subject]}")


class Deniers(Topic[Troyes]):
    is_stock = True

    def count(self, line: Line, seat: int) -> Counts:
        return in_all(line.end.players[seat].deniers + line.end.players[seat].pass_money)

    def worth(self, game: Troyes, fact: Fact) -> float:
        return 0.2 if _left(game) else 0.1

    def words(self, game: Troyes, claim: Claim) -> Words:
        meaning = "to buy dice and hire citizens with"
        if not _left(game):
            meaning = _rewarded_by(game, Character.THIBAUT, meaning)
        return Words(claim.have, claim.counted("denier"), meaning)


class Influence(Topic[Troyes]):
    is_stock = True

    def count(self, line: Line, seat: int) -> Counts:
        return in_all(line.end.players[seat].influence)

    def worth(self, game: Troyes, fact: Fact) -> float:
        return 0.25 if _left(game) else 0.1

    def words(self, game: Troyes, claim: Claim) -> Words:
        meaning = "to mend dice and recruit citizens with"
        if not _left(game):
            meaning = _rewarded_by(game, Character.HUGUES, meaning)
        return Words(claim.have, claim.counted("influence", "influence"), meaning)


class SpareCitizens(Topic[Troyes]):
    is_stock = True

    def count(self, line: Line, seat: int) -> Counts:
        return in_all(line.end.players[seat].spare)

    def worth(self, game: Troyes, fact: Fact) -> float:
        return 0.3 if _left(game) else 0

    def words(self, game: Troyes, claim: Claim) -> Words:
        return Words(
            claim.have, claim.counted("spare citizen"), "so that none must leave a building"
        )


class Pips(Topic[Troyes]):
    """On the dice that the seat has left, by colour."""

    spans = (Span.NOW,)

    def count(self, line: Line, seat: int) -> Counts:
        dice = [] if line.end.players[seat].passed else line.end.district(seat)
        return summed((die.colour, die.value) for die in dice)

    def worth(self, game: Troyes, fact: Fact) -> float:
        return 0.2

    def words(self, game: Troyes, claim: Claim) -> Words:
        pips = claim.counted("pip", is_more=True)
        return Words("keep", f"{pips} on {claim.subject} dice", "for later actions")


class Actions(Topic[Troyes]):
    spans = (Span.ROUND,)

    def count(self, line: Line, seat: int) -> Counts:
        return in_all(len(list(line.of(seat, e.Grouped))))

    def worth(self, game: Troyes, fact: Fact) -> float:
        return 0.8

    def words(self, game: Troyes, claim: Claim) -> Words:
        return Words("get", claim.counted("action", is_more=True))

    def themes(self, fact: Fact) -> set[Hashable]:
        return {Pips}


class Unused(Topic[Troyes]):
    """The seat's dice, if it passes at once."""

    def count(self, line: Line, seat: int) -> Counts:
        has_passed = next(line.of(seat, Event), None) == e.Passed(seat)
        return in_all(has_passed * len(line.start.district(seat)))

    def worth(self, game: Troyes, fact: Fact) -> float:
        return -1

    def words(self, game: Troyes, claim: Claim) -> Words:
        return Words("leave", f"{claim.counted('die', 'dice')} unused")


class BoughtAway(Topic[Troyes]):
    """A good die of the seat's, by a rival."""

    is_contested = True
    spans = (Span.ROUND,)

    def count(self, line: Line, seat: int | None) -> Counts:
        bought = [die for x in line.of(seat, e.Bought) for die in x.dice]
        bought += [x.die for x in line.of(seat, news.RoyBought)]
        return each(die for die in bought if die in line.start.district(line.start.seat))

    def worth(self, game: Troyes, fact: Fact) -> float:
        return float(0.3 * fact.subject.value)

    def words(self, game: Troyes, claim: Claim) -> Words:
        return Words("buy", f"{owner_name(game.seat)}'s {dice_names([claim.subject])}")


class Penalties(Topic[Troyes]):
    def count(self, line: Line, seat: int) -> Counts:
        return in_all(sum(event.points for event in line.of(seat, e.Penalised)))

    def worth(self, game: Troyes, fact: Fact) -> float:
        return -1

    def words(self, game: Troyes, claim: Claim) -> Words:
        return Words("lose", claim.points, "for a black die or a debt that goes unmet")


def _titles(game: Troyes, moves: Moves, events: Sequence[Event]) -> Iterator[str]:
    for move in moves:
        match move:
            case m.Activate(card=card):
                yield name(card, article=True)
            case m.Enter(building=building) | m.Settle(building=building):
                yield name(building, article=True)
            case m.Fight(event=event):
                yield f"the fight against {name(event)}"
            case m.Build():
                yield "the cathedral"
            case m.Farm():
                yield "farming"
            case m.Pass():
                yield "a pass"
    for move in moves:
        match move:
            case m.Flip():
                yield "the flip"
            case m.Reroll():
                yield "the reroll"
            case m.Pick(die=die):
                yield f"the {dice_names([die])}"


_TOPICS: tuple[Topic[Any], ...] = (
    *(Citizens(), Expels(), Tradesman(), Stored(), CardPoints(), Levels(), Building(), EventWon()),
    *(EventCubes(), Struck(), Characters(), Deniers(), Influence(), SpareCitizens(), Pips()),
    *(Actions(), Unused(), BoughtAway(), Penalties(), Score(), Win()),
)

REASONS = Reasons[Troyes](topics=lambda game: _TOPICS, titles=_titles)
