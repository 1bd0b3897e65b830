"""Paying and gaining: coins as jokers, the grain store, and the limited cubes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations_with_replacement, product
from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.games.village import events
from core.games.village.moves import Gain
from core.games.village.pending import Decision, Gaining
from core.games.village.pieces import (
    COIN,
    COLOURS,
    CUBE,
    GRAIN,
    MARKER,
    Item,
    Items,
    Source,
    in_order,
)
from core.games.village.rules import Rules, Stage, lone_move
from core.games.village.texts import amounts
from core.games.village.units import counted

if TYPE_CHECKING:
    from core.games.village.state import Village

_Needs = tuple[tuple[Item, int], ...]
_STAND_INS = {CUBE: (*COLOURS, COIN), **{colour: (colour, COIN) for colour in COLOURS}}


@cache
def _ways_to_pay(price: Items, marker: bool) -> tuple[_Needs, list[tuple[Items, _Needs]]]:
    """What every way needs, and then each way with what else it needs: fewest coins first."""
    ways = dict.fromkeys(map(in_order, product(*(_STAND_INS.get(i, (i,)) for i in price))))
    for way in list(ways) * marker:
        if COIN in way:
            at = way.index(COIN)
            ways[in_order((*way[:at], MARKER, *way[at + 1 :]))] = None
    needs = {way: tuple(Counter(way).items()) for way in ways}
    common = tuple(need for need in next(iter(needs.values())) if _in_all(need, needs.values()))
    ordered = sorted(ways, key=lambda way: way.count(COIN) + way.count(MARKER))
    return common, [(way, tuple(n for n in needs[way] if n not in common)) for way in ordered]


def _in_all(need: tuple[Item, int], ways: Iterable[_Needs]) -> bool:
    return all(need in needs for needs in ways)


def payments(game: Village, seat: int, price: Items) -> list[Items]:
    """Every way in which the seat can pay. A coin stands in for any cube, and in the solo game
    the next-start marker stands in for a coin."""
    stock = game.families[seat].stock
    common, ways = _ways_to_pay(price, game.conny is not None and stock[MARKER] > 0)
    for item, number in common:
        if stock[item] < number:
            return []
    found = []
    for way, needs in ways:
        for item, number in needs:
            if stock[item] < number:
                break
        else:
            found.append(way)
    return found


def shortage(game: Village, seat: int, price: Items) -> Refusal | None:
    """Why the seat cannot pay the price as it is printed, if it cannot."""
    stock = game.families[seat].stock
    asked = Counter(item for item in price if item is not CUBE)
    short = in_order(item for item in asked if stock[item] < asked[item])
    if short:
        missing = [item for item in short for _ in range(asked[item] - stock[item])]
        lack = "" if len(missing) == len(price) else f"; you lack {amounts(missing)}"
        return Refusal("cannot-pay", f"Needs {amounts(price)}{lack}", counted(missing))
    if CUBE in price and not payments(game, seat, price):
        sentence = f"Needs {amounts(price)}; you have too few cubes and coins"
        return Refusal("cannot-pay", sentence, counted([CUBE]))
    return None


def pay(game: Village, seat: int, items: Items) -> None:
    if not items:
        return
    stock, supply = game.families[seat].stock, game.supply
    for item in items:
        stock[item] -= 1
        if item in supply:
            supply[item] += 1
    game.events.append(events.Paid(seat, items))


def gain(game: Village, seat: int, items: Items) -> None:
    """Grain beyond the store is lost, and so are cubes that the supply lacks."""
    if not items:
        return
    stock, supply = game.families[seat].stock, game.supply
    got: Items = ()
    lost: Items = ()
    for item in items:
        if supply.get(item) == 0 or (
            item is GRAIN and stock[item] >= game.components.harvest.store
        ):
            lost += (item,)
            continue
        if item in supply:
            supply[item] -= 1
        stock[item] += 1
        got += (item,)
    game.events.append(events.Gained(seat, got, lost))


def score(game: Village, seat: int, points: int, source: Source) -> None:
    """Move along the prestige track."""
    if points:
        family = game.families[seat]
        family.prestige = {**family.prestige, source: family.prestige.get(source, 0) + points}
        game.events.append(events.Scored(seat, points, source))


@cache
def _cube_picks(number: int, stocks: tuple[int, ...]) -> tuple[Items, ...]:
    pool = dict(zip(COLOURS, stocks, strict=True))
    picks = combinations_with_replacement(COLOURS, min(number, sum(stocks)))
    return tuple(pick for pick in picks if all(pick.count(cube) <= pool[cube] for cube in pick))


def cube_picks(game: Village, number: int) -> tuple[Items, ...]:
    """The ways to take that many cubes from the supply, or as many as it has."""
    return _cube_picks(number, tuple([min(game.supply[colour], number) for colour in COLOURS]))


def offer(game: Village, seat: int, gifts: Sequence[Items]) -> None:
    """Give one of the gifts, asking the seat if there is a choice."""
    if len(gifts) == 1 and CUBE not in gifts[0]:
        gain(game, seat, gifts[0])
    elif gifts:
        game.pending.append(Gaining(seat, tuple(gifts)))


def _gifts(game: Village, gaining: Gaining) -> list[Move]:
    gifts = dict.fromkeys(
        in_order((*(item for item in gift if item is not CUBE), *cubes))
        for gift in gaining.gifts
        for cubes in cube_picks(game, gift.count(CUBE))
    )
    in_stock = [gift for gift in gifts if any(game.supply.get(item, 1) for item in gift)]
    return [Gain(gift) for gift in in_stock or [()]]


def _gain(game: Village, decision: Decision, move: Gain) -> None:
    gain(game, decision.seat, move.items)


RULES = Rules(
    stages={Gaining: Stage("Choose what to take", _gifts, unasked=lone_move)},
    performs={Gain: _gain},
)
