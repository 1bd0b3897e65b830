"""What sets one line of Burgundy apart from another."""

from collections.abc import Hashable, Iterator, Sequence

from core.bots.lines import Span, Stretch
from core.bots.strategy import Moves
from core.engine.events import Event
from core.games.burgundy import events as e
from core.games.burgundy import moves as m
from core.games.burgundy.actions import workers_needed
from core.games.burgundy.pieces import GOODS, KIND_OF, ROUNDS, TRIPLET, TURNS, Face, Kind, Player
from core.games.burgundy.scoring import animal_points
from core.games.burgundy.state import Burgundy
from core.games.burgundy.texts import EGON, bonus_name, effect_gain, name, one, several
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

Line = Stretch[Burgundy]


def _time_left(game: Burgundy) -> float:
    """1 while there is time to use whatever is gained, and down to 0 in the last turn."""
    player = game.player
    return min(1, ((len(ROUNDS) - game.round) * TURNS + len(player.hand) + len(player.pile)) / 6)


def _placed(player: Player, kind: Kind) -> int:
    cards = player.estate.open_set(kind)
    return len(cards.cards) if cards else 0


def _in_reach(player: Player, kind: Kind) -> int:
    """Towards its next triplet, with the projects."""
    return _placed(player, kind) + sum(KIND_OF[card.face] is kind for card in player.projects)


def _lacks(player: Player, kind: Kind) -> bool:
    return player.estate.all_seven is None and kind not in player.estate.printed_kinds()


class Triplet(Topic[Burgundy]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        return each(event.kind for event in line.of(seat, e.CompletedTriplet))

    def worth(self, game: Burgundy, fact: Fact) -> float:
        return game.components.triplets[fact.subject] + 1

    def words(self, game: Burgundy, claim: Claim) -> Words:
        points = game.components.triplets[claim.subject]
        bonus = "a bonus"
        if (
            claim.caught_up is Span.NEXT_ROUND
            and claim.span <= Span.ROUND
            and game.round < len(ROUNDS)
        ):
            bonus = "this round's richer bonus"
        three = f"three {'more ' if claim.is_extra else ''}{several(claim.subject)}"
        return Words("finish", three, f"for {points} VP and {bonus}")

    def themes(self, fact: Fact) -> set[Hashable]:
        return {Triplet, (Placing, fact.subject)}


class AnyTriplet(Topic[Burgundy]):
    spans = (Span.ROUND, Span.NEXT_ROUND)

    def count(self, line: Line, seat: int) -> Counts:
        return in_all(len(list(line.of(seat, e.CompletedTriplet))))

    def worth(self, game: Burgundy, fact: Fact) -> float:
        return 2.5

    def words(self, game: Burgundy, claim: Claim) -> Words:
        return Words("finish", claim.counted("triplet"))

    def themes(self, fact: Fact) -> set[Hashable]:
        return {Triplet}


class FirstTriplet(Topic[Burgundy]):
    is_contested = True

    def count(self, line: Line, seat: int | None) -> Counts:
        return each(event.kind for event in line.of(seat, e.CompletedTriplet) if event.first)

    def worth(self, game: Burgundy, fact: Fact) -> float:
        return 1.5 * game.components.points.first_triplet

    def words(self, game: Burgundy, claim: Claim) -> Words:
        extra = f"for {game.components.points.first_triplet} extra VP"
        return Words("are", f"first to three {several(claim.subject)}", extra)

    def themes(self, fact: Fact) -> set[Hashable]:
        return {(Placing, fact.subject)}


class AllSeven(Topic[Burgundy]):
    is_aim = is_contested = True

    def count(self, line: Line, seat: int | None) -> Counts:
        return each(event.points for event in line.of(seat, e.HadAllSeven))

    def worth(self, game: Burgundy, fact: Fact) -> float:
        return float(fact.subject)

    def words(self, game: Burgundy, claim: Claim) -> Words:
        return Words("get", f"the {claim.subject} VP for all seven types")


class Placing(Topic[Burgundy]):
    """By the type of the set and the size that it reaches, short of a triplet."""

    is_aim = names_the_move = True
    spans = (Span.NOW, Span.NEXT_TURN, Span.ROUND)

    def count(self, line: Line, seat: int) -> Counts:
        return each((b.kind, b.size) for b in line.of(seat, e.Built) if b.size < TRIPLET)

    def worth(self, game: Burgundy, fact: Fact) -> float:
        kind, size = fact.subject
        share: float = 0.15 + 0.07 * size
        return (game.components.triplets[kind] + 1) * share * _time_left(game)

    def words(self, game: Burgundy, claim: Claim) -> Words:
        kind, size = claim.subject
        triplet = f"a triplet worth {game.components.triplets[kind]} VP"
        if size > 1:
            second = "Knowledge card" if kind is Kind.KNOWLEDGE else name(kind)
            return Words("place", f"a second {second}", f"one short of {triplet}")
        if _lacks(game.player, kind):
            return Words("place", one(kind), "a new type for the all-seven bonus")
        return Words("place", one(kind), f"the start of {triplet}")

    def themes(self, fact: Fact) -> set[Hashable]:
        return {(Placing, fact.subject[0])}


class Project(Topic[Burgundy]):
    """A card that has been taken, and still waits."""

    is_stock = True

    def count(self, line: Line, seat: int) -> Counts:
        waiting = line.end.players[seat].projects
        return each(took.card.face for took in line.of(seat, e.Took) if took.card in waiting)

    def worth(self, game: Burgundy, fact: Fact) -> float:
        kind = KIND_OF[fact.subject]
        share = (0.12, 0.2, 0.35)[_in_reach(game.player, kind) % TRIPLET]
        return (game.components.triplets[kind] + 1) * share * _time_left(game)

    def words(self, game: Burgundy, claim: Claim) -> Words:
        face, player = claim.subject, game.player
        kind, effect = KIND_OF[face], effect_gain(face, game.components)
        three = f"three {several(kind)} ({game.components.triplets[kind]} VP)"
        brings = "" if face is Face.CLOISTER else f"which also brings {effect}"
        if held := _in_reach(player, kind) % TRIPLET:
            return Words("hold", f"the {('second', 'last')[held - 1]} of {three}", brings)
        if face is Face.CLOISTER:
            return Words("hold", "a joker", "which can finish any triplet")
        if _lacks(player, kind):
            return Words("hold", "a new type for the all-seven bonus", brings)
        return Words("hold", f"a card that brings {effect}", f"the first of {three}")

    def themes(self, fact: Fact) -> set[Hashable]:
        return {Project, (Placing, KIND_OF[fact.subject])}

    def unspent(self, claim: Claim) -> str:
        return "too late to place" if claim.is_final else "usually still unplaced a round later"


class Snatched(Topic[Burgundy]):
    """A card of the present display that a rival takes before the seat's next turn is over."""

    is_contested = True
    spans = (Span.NEXT_TURN,)

    def count(self, line: Line, seat: int | None) -> Counts:
        shown = {card for row in line.start.display for card in row}
        taken = line.of(seat, e.Took) if seat != line.start.to_act else ()
        return each(took.card.face for took in taken if took.card in shown)

    def worth(self, game: Burgundy, fact: Fact) -> float:
        assert fact.owner is not None
        return 0.4 + 0.8 * (_in_reach(game.players[fact.owner], KIND_OF[fact.subject]) % TRIPLET)

    def words(self, game: Burgundy, claim: Claim) -> Words:
        assert claim.fact.owner is not None
        held = _in_reach(game.players[claim.fact.owner], KIND_OF[claim.subject]) % TRIPLET
        meaning = "the last card of a triplet" if held == TRIPLET - 1 else ""
        return Words("take", f"the {name(claim.subject)}", meaning)


class GivenUp(Topic[Burgundy]):
    spans = (Span.NOW, Span.NEXT_TURN)

    def count(self, line: Line, seat: int) -> Counts:
        return each(event.card.face for event in line.of(seat, e.GaveUp))

    def worth(self, game: Burgundy, fact: Fact) -> float:
        return -0.4 * (1 + _in_reach(game.player, KIND_OF[fact.subject])) * _time_left(game)

    def words(self, game: Burgundy, claim: Claim) -> Words:
        return Words("lose", f"the {name(claim.subject)}", "as only three projects fit")


class Fits(Topic[Burgundy]):
    """A project that the die left in hand can place, with the workers that are left."""

    spans = (Span.NOW,)

    def count(self, line: Line, seat: int) -> Counts:
        before, after = line.start.players[seat], line.end.players[seat]
        kept = [dealt.card.die for dealt in before.hand if dealt in after.hand]
        return each(
            {
                card.face
                for card in after.projects
                for die in kept
                if workers_needed(line.end, m.Place(die, card, KIND_OF[card.face])) <= after.workers
            }
        )

    def worth(self, game: Burgundy, fact: Fact) -> float:
        return 0.45

    def words(self, game: Burgundy, claim: Claim) -> Words:
        return Words("keep", f"a die that can place the {name(claim.subject)} next turn")

    def themes(self, fact: Fact) -> set[Hashable]:
        return {Fits, (Placing, KIND_OF[fact.subject])}


class Workers(Topic[Burgundy]):
    is_stock = names_the_move = True

    def count(self, line: Line, seat: int) -> Counts:
        return in_all(line.end.players[seat].workers)

    def worth(self, game: Burgundy, fact: Fact) -> float:
        return 0.1 + 0.25 * _time_left(game)

    def words(self, game: Burgundy, claim: Claim) -> Words:
        return Words(claim.have, claim.counted("worker"), "to make a die fit")


class Silver(Topic[Burgundy]):
    is_stock = names_the_move = True

    def count(self, line: Line, seat: int) -> Counts:
        return in_all(line.end.players[seat].silver)

    def worth(self, game: Burgundy, fact: Fact) -> float:
        return 0.1 + 0.2 * _time_left(game)

    def words(self, game: Burgundy, claim: Claim) -> Words:
        meaning = f"to buy extra actions at {game.components.silver.purchase} each"
        return Words(claim.have, claim.counted("silver", "silver"), meaning)


class Goods(Topic[Burgundy]):
    is_stock = True

    def count(self, line: Line, seat: int) -> Counts:
        return in_all(sum(line.end.players[seat].storage[good] for good in GOODS))

    def worth(self, game: Burgundy, fact: Fact) -> float:
        return 0.1 + 0.5 * _time_left(game)

    def words(self, game: Burgundy, claim: Claim) -> Words:
        return Words(claim.have, claim.counted("good"), "to sell for VP and silver")


class OneColour(Topic[Burgundy]):
    spans = (Span.NOW,)

    def count(self, line: Line, seat: int) -> Counts:
        storage = line.end.players[seat].storage
        drawn = {event.ware for event in line.of(seat, e.DrewWare)}
        return each((good, storage[good]) for good in GOODS if good in drawn and storage[good] > 1)

    def worth(self, game: Burgundy, fact: Fact) -> float:
        return float(0.2 * fact.subject[1])

    def words(self, game: Burgundy, claim: Claim) -> Words:
        good, number = claim.subject
        return Words("have", f"{number} {good} goods", "which one action sells together")


class Sales(Topic[Burgundy]):
    is_aim = names_the_move = True

    def count(self, line: Line, seat: int) -> Counts:
        return growth(line, lambda game: len(game.players[seat].sold))

    def worth(self, game: Burgundy, fact: Fact) -> float:
        return game.components.points.sold_good

    def words(self, game: Burgundy, claim: Claim) -> Words:
        values = game.components
        price = f"at {values.points.sold_good} VP and {values.silver.sold_good} silver each"
        return Words("sell", claim.counted("good"), price)


class Animals(Topic[Burgundy]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        return growth(line, lambda game: animal_points(game.players[seat], game.components))

    def worth(self, game: Burgundy, fact: Fact) -> float:
        return 1

    def words(self, game: Burgundy, claim: Claim) -> Words:
        return Words("score", f"{claim.points} for animals", "which score in mixed sets")


class PointCards(Topic[Burgundy]):
    def count(self, line: Line, seat: int) -> Counts:
        return growth(line, lambda game: game.players[seat].points)

    def worth(self, game: Burgundy, fact: Fact) -> float:
        return 0.9

    def words(self, game: Burgundy, claim: Claim) -> Words:
        return Words("get", f"{claim.points} outright")


class Purchases(Topic[Burgundy]):
    is_aim = names_the_move = True
    spans = (Span.NOW, Span.NEXT_TURN, Span.ROUND)

    def count(self, line: Line, seat: int) -> Counts:
        return in_all(len(list(line.of(seat, e.PaidForCards))))

    def worth(self, game: Burgundy, fact: Fact) -> float:
        return 0.7

    def words(self, game: Burgundy, claim: Claim) -> Words:
        return Words("buy", claim.counted("extra action"))


class Overtaken(Topic[Burgundy]):
    def count(self, line: Line, seat: int) -> Counts:
        return in_all(any(check.yours < check.egons for check in line.all(e.Compared)))

    def worth(self, game: Burgundy, fact: Fact) -> float:
        return -10

    def words(self, game: Burgundy, claim: Claim) -> Words:
        return Words("fall", f"behind {EGON}", "which loses the game")


def _titles(game: Burgundy, moves: Moves, events: Sequence[Event]) -> Iterator[str]:
    for move in moves:
        match move:
            case m.Take(card=card) | m.Keep(card=card):
                yield f"the {name(card.face)}"
            case m.Place(card=card):
                yield f"the {name(card.face)} placed"
            case m.Sell():
                yield "the sale"
            case m.TopUpWorkers():
                yield "the workers"
            case m.TakeSilver():
                yield "the silver"
            case m.Convert():
                yield "the trade"
            case m.Buy():
                yield "the purchase"
            case m.Draw(ware=ware):
                yield f"the {ware} good" if ware in GOODS else f"the {ware}"
            case m.TakeBonus(bonus=bonus):
                yield f"{bonus_name(bonus)} as the bonus"
    yield from (f"the {move.die}" for move in moves if isinstance(move, m.Action) and move.die)


_TOPICS: tuple[Topic[Burgundy], ...] = (
    *(Triplet(), AnyTriplet(), FirstTriplet(), AllSeven(), Placing(), Project(), Snatched()),
    *(GivenUp(), Fits(), Workers(), Silver(), Goods(), OneColour(), Sales(), Animals()),
    *(PointCards(), Purchases()),
)

REASONS = Reasons[Burgundy](
    topics=lambda game: (*_TOPICS, Score(), Overtaken() if game.egon else Win()),
    titles=_titles,
    spans=tuple(Span),
    positions=6000,
)
