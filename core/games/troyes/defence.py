"""Beating the black dice."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations
from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.games.troyes import influence
from core.games.troyes import moves as m
from core.games.troyes.events import Beaten, Conceded
from core.games.troyes.holdings import gain_influence, penalise
from core.games.troyes.pieces import RED, Dice, Die, without
from core.games.troyes.units import PIP

if TYPE_CHECKING:
    from core.games.troyes.state import Troyes


def strength(dice: Iterable[Die]) -> int:
    """Red dice count double."""
    return sum([2 * die.value if die.colour is RED else die.value for die in dice])


def sufficient(own: list[Die], needed: int) -> list[Dice]:
    """The sets of these dice that reach `needed` with none to spare, the cheapest first."""
    if needed <= 0:
        return [()]
    found: dict[Dice, None] = {}
    for size in range(1, min(len(own), needed) + 1):
        for dice in combinations(own, size):
            surplus = strength(dice) - needed
            if surplus >= 0 and all(strength((die,)) > surplus for die in dice):
                found[dice] = None
    return sorted(found, key=lambda dice: (sum(die.value + 1 for die in dice), len(dice)))


def black_left(game: Troyes, taken: tuple[int, ...]) -> list[int]:
    left = list(game.black)
    for value in taken:
        left.remove(value)
    return left


def weakness_refusal(needed: int, mustered: int) -> Refusal | None:
    if mustered >= needed:
        return None
    sentence = f"Needs {needed}; the dice make {mustered}, red counting double"
    return Refusal("too-weak", sentence, (PIP(needed - mustered),))


def attacked_moves(game: Troyes, decision: m.Attacked) -> list[Move]:
    """Whoever can beat the highest black die must. Nobody has to spend influence to be able to."""
    able = strength(game.district(game.seat)) >= game.black[0]
    return [m.Beat(game.black[0]) if able else m.Concede(), *influence.spends(game)]


def leaves_a_choice(game: Troyes) -> bool:
    """Whether there are dice to choose once the highest black die has been taken on."""
    own = game.district(game.seat)
    surplus = strength(own) - game.black[0]
    return surplus >= 0 and (len(own) > 1 or any(value <= surplus for value in game.black[1:]))


def attacked_refusals(game: Troyes) -> dict[Move, Refusal]:
    highest = game.black[0]
    if refusal := weakness_refusal(highest, strength(game.district(game.seat))):
        return {m.Beat(highest): refusal}
    return {
        m.Concede(): Refusal("must-defend", f"Your dice can beat the black {highest}, so they must")
    }


def defending_moves(game: Troyes, defending: m.Defending) -> list[Move]:
    own, needed = game.district(game.seat), sum(defending.black)
    moves: list[Move] = [m.Done()] if strength(defending.dice) >= needed else []
    moves += [m.Pick(die, False) for die in dict.fromkeys(without(own, defending.dice))]
    if not defending.dice:
        surplus = strength(own) - needed
        others = dict.fromkeys(black_left(game, defending.black))
        moves += [m.Beat(value) for value in others if value <= surplus]
    return moves


def take_on(game: Troyes, move: m.Beat) -> None:
    decision = game.pending[-1]
    earlier = decision.black if isinstance(decision, m.Defending) else ()
    game.pending[-1] = m.Defending((*earlier, move.value))


def beat(game: Troyes, defending: m.Defending) -> None:
    game.dice = without(game.dice, defending.dice)
    game.black = tuple(black_left(game, defending.black))
    seat, reward = game.seat, len(defending.black) * game.components.influence.black_die
    gained = gain_influence(game, seat, reward)
    game.events.append(Beaten(seat, defending.black, defending.dice, gained))


def concede(game: Troyes, move: m.Concede) -> None:
    game.pending.pop()
    game.events.append(Conceded(game.seat, game.black[0]))
    game.black = game.black[1:]
    penalise(game, game.seat)
