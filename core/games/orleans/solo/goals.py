"""Objectives and their claiming, and the ways to win and lose."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec import structs

from core.engine.amounts import in_words
from core.engine.moves import Move, Refusal
from core.engine.scoring import ScorePart
from core.engine.words import count
from core.games.orleans.pieces import GOODS, Good
from core.games.orleans.solo import moves as s
from core.games.orleans.solo.events import Claimed, Ended
from core.games.orleans.solo.pieces import OBJECTIVES, Ending, Level, Objective, Scenario
from core.games.orleans.solo.texts import demands, goods_amounts, objective_name
from core.games.orleans.solo.values import ObjectiveValues, printed, progress
from core.games.orleans.texts import name
from core.games.orleans.units import COIN

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans

COUNTED = {
    Scenario.DIGNITARY: "citizens",
    Scenario.VIERZON: "objectives",
    Scenario.SALESMAN: "deliveries",
}

_CLAIMED = Refusal("claimed", "You have claimed it already")
_ONE_A_ROUND = Refusal("one-a-round", "At this level you may claim only one objective in a round")


def needed(game: Orleans) -> int:
    solo = progress(game)
    if solo.scenario is not Scenario.DIGNITARY:
        return len(OBJECTIVES[solo.scenario])
    return printed(game).easy_citizens if solo.level is Level.EASY else printed(game).citizens


def achieved(game: Orleans) -> int:
    solo = progress(game)
    return game.players[0].citizens if solo.scenario is Scenario.DIGNITARY else len(solo.claimed)


def open_objectives(game: Orleans) -> list[Objective]:
    solo = progress(game)
    return [objective for objective in OBJECTIVES[solo.scenario] if objective not in solo.claimed]


def goods_worth(game: Orleans) -> int:
    values = game.components.goods
    return sum([values[good].points * number for good, number in game.players[0].goods.items()])


def points(game: Orleans) -> int:
    """What the stations and citizens would score in the base game."""
    player = game.players[0]
    return (len(player.stations) + player.citizens) * game.status(0)


def lacking_goods(game: Orleans, order: tuple[Good, ...]) -> list[Good]:
    return list((Counter(order) - Counter(game.players[0].goods)).elements())


def shortfalls(game: Orleans, values: ObjectiveValues) -> Iterator[Refusal]:
    """Each thing that an objective asks for and the player does not have."""
    player = game.players[0]
    if values.town and player.town is not values.town:
        yield Refusal("elsewhere", f"Your merchant is not in {name(values.town)}")
    if values.station and values.station not in player.stations:
        yield Refusal("no-station", f"You have no station in {name(values.station)}")
    if player.coins < values.coins:
        lacks = (COIN(values.coins - player.coins),)
        yield Refusal("no-coins", f"You lack {in_words(lacks)}", lacks)
    if values.goods and (goods := goods_amounts(lacking_goods(game, values.goods))):
        yield Refusal("no-goods", f"You lack {in_words(goods)}", goods)
    if values.goods_worth and (worth := goods_worth(game)) < values.goods_worth:
        yield Refusal("too-few-goods", f"Your goods are worth {worth}, not {values.goods_worth}")
    if values.points and (held := points(game)) < values.points:
        yield Refusal("too-few-points", f"You have {held} of the {values.points} needed")


def level_refusal(game: Orleans, objective: Objective) -> Refusal | None:
    solo = progress(game)
    if objective in solo.claimed:
        return _CLAIMED
    if solo.level is Level.B and (first := open_objectives(game)[0]) is not objective:
        return Refusal("out-of-order", f"At this level {objective_name(first)} comes first")
    is_limited = solo.level in (Level.A, Level.B)
    return _ONE_A_ROUND if is_limited and solo.last_claim == game.round else None


def claim_refusal(game: Orleans, objective: Objective) -> Refusal | None:
    values = printed(game).objectives[objective]
    return level_refusal(game, objective) or next(shortfalls(game, values), None)


def claims(game: Orleans) -> list[Move]:
    return [s.Claim(o) for o in open_objectives(game) if not claim_refusal(game, o)]


def barred_claims(game: Orleans) -> dict[Move, Refusal]:
    refusals = {o: claim_refusal(game, o) for o in OBJECTIVES[progress(game).scenario]}
    return {s.Claim(objective): refusal for objective, refusal in refusals.items() if refusal}


def claim(game: Orleans, move: s.Claim) -> None:
    """It is no action: the decision that it interrupts is asked again."""
    values = printed(game).objectives[move.objective]
    if values.goods_worth:
        game.pending.append(s.Supplying(0, move.objective))
    else:
        _fulfil(game, move.objective, values.goods)


def supplies(game: Orleans, supplying: s.Supplying) -> list[Move]:
    """Every choice of goods that is worth enough and has none to spare, the cheapest first."""
    held, values = game.players[0].goods, game.components.goods
    dearest_first = sorted(GOODS, key=lambda good: -values[good].points)

    def choices(kinds: list[Good], wanted: int) -> Iterator[tuple[Good, ...]]:
        if wanted <= 0:
            yield ()
        elif kinds:
            good, worth = kinds[0], values[kinds[0]].points
            for number in range(min(held[good], -(-wanted // worth)), -1, -1):
                for rest in choices(kinds[1:], wanted - number * worth):
                    yield rest + (good,) * number

    found = choices(dearest_first, printed(game).objectives[supplying.objective].goods_worth)
    ranked = sorted(found, key=lambda goods: sum(values[good].points for good in goods))
    return [s.Pay(goods) for goods in ranked]


def supply(game: Orleans, move: s.Pay) -> None:
    supplying = game.pending.pop()
    assert isinstance(supplying, s.Supplying)
    _fulfil(game, supplying.objective, move.goods)


def hand_over(game: Orleans, coins: int, goods: tuple[Good, ...]) -> None:
    """Goods go back to the goods market."""
    player = game.players[0]
    player.coins -= coins
    game.bank += coins
    for good in goods:
        player.goods[good] -= 1
        game.goods[good] += 1


def _fulfil(game: Orleans, objective: Objective, goods: tuple[Good, ...]) -> None:
    solo, coins = progress(game), printed(game).objectives[objective].coins
    hand_over(game, coins, goods)
    game.solo = structs.replace(solo, claimed=(*solo.claimed, objective), last_claim=game.round)
    game.events.append(Claimed(0, objective, coins, goods))


def check(game: Orleans) -> None:
    """After every move: the game is won the moment that its goal is met.

    Where a claim does not use up the round, the objectives that cost nothing need none.
    """
    if progress(game).level is Level.NORMAL:
        for objective in open_objectives(game):
            if printed(game).objectives[objective].is_free and not claim_refusal(game, objective):
                _fulfil(game, objective, ())
    if achieved(game) >= needed(game):
        end(game, Ending.WON)


def overdue(game: Orleans) -> list[Objective]:
    """The open objectives for which this round is the last."""
    values = printed(game).objectives
    return [o for o in open_objectives(game) if values[o].last_round == game.round]


def loss_at_end_of_round(game: Orleans) -> Ending | None:
    if overdue(game):
        return Ending.DEADLINE
    return None if game.hourglass else Ending.OUT_OF_TIME


def end(game: Orleans, ending: Ending) -> None:
    game.solo = structs.replace(progress(game), ending=ending)
    game.pending.clear()
    game.to_act = None
    game.events.append(Ended(0, ending))


def score_parts(game: Orleans) -> list[ScorePart]:
    """A scenario has no points, so its score is the count that its goal asks for."""
    solo, player = progress(game), game.players[0]
    if solo.scenario is not Scenario.DIGNITARY:
        values = printed(game).objectives
        return [
            ScorePart(objective_name(o), int(o in solo.claimed), demands(values[o]))
            for o in OBJECTIVES[solo.scenario]
        ]
    won = {"in towns": player.visited, "on tracks": player.honours, "at deeds": player.deeds}
    return [
        ScorePart(f"Citizens {where}", len(sources), ", ".join(map(name, sources)))
        for where, sources in won.items()
    ]


def verdict(game: Orleans) -> str:
    solo = progress(game)
    reached = f"{achieved(game)} of the {needed(game)} {COUNTED[solo.scenario]}"
    match solo.ending:
        case Ending.WON:
            return f"The goal was reached in round {game.round} of {game.rounds}."
        case Ending.OUT_OF_TIME:
            return f"The {count(game.rounds, 'round')} are over, with {reached}."
        case Ending.DEADLINE:
            return f"The {objective_name(overdue(game)[0])} was due by round {game.round}."
        case Ending.STARVED:
            return f"The {name(game.event)} of round {game.round} went unpaid, with {reached}."
    return ""
