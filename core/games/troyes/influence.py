"""The three uses of influence, before a defence or an action."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.games.troyes import moves as m
from core.games.troyes.events import Flipped, Recruited, Rerolled, Rerolling
from core.games.troyes.pieces import GROUP, Dice, Die, rank, without
from core.games.troyes.units import INFLUENCE

if TYPE_CHECKING:
    from core.games.troyes.state import Troyes


def spends(game: Troyes) -> list[Move]:
    player, costs = game.player, game.components.influence
    if not player.influence:
        return []
    own = dict.fromkeys(game.district(game.seat))
    moves: list[Move] = []
    if player.influence >= costs.reroll:
        moves += map(m.Reroll, own)
    if player.influence >= costs.flip:
        moves += map(m.Flip, own)
    if player.influence >= costs.recruit and player.reserve:
        moves.append(m.Recruit())
    return moves


def cost_refusal(game: Troyes, cost: int) -> Refusal | None:
    held = game.player.influence
    if held >= cost:
        return None
    sentence = f"Needs {cost} influence; you have {held}"
    return Refusal("lacks-influence", sentence, (INFLUENCE(cost - held),))


def dice_refusal(game: Troyes, cost: int) -> Refusal | None:
    """Why no die can be rerolled or flipped."""
    if not game.district(game.seat):
        return Refusal("no-own-dice", "You have no dice of your own to change")
    return cost_refusal(game, cost)


def recruit_refusal(game: Troyes) -> Refusal | None:
    if not game.player.reserve:
        return Refusal("no-citizen-left", "All your citizens are already in play")
    return cost_refusal(game, game.components.influence.recruit)


def refusals(game: Troyes) -> dict[Move, Refusal]:
    costs, found = game.components.influence, dict[Move, Refusal]()
    for kind, cost in ((m.Reroll, costs.reroll), (m.Flip, costs.flip)):
        if refusal := dice_refusal(game, cost):
            found |= {kind(die): refusal for die in game.district(game.seat)}
    if refusal := recruit_refusal(game):
        found[m.Recruit()] = refusal
    return found


def _exchange(game: Troyes, old: Dice, new: list[Die]) -> None:
    game.dice = sorted(without(game.dice, old) + new, key=rank)


def reroll(game: Troyes, move: m.Reroll) -> None:
    die = move.die
    game.player.influence -= game.components.influence.reroll
    rolled = Die(die.colour, game.rng.roll(), die.owner)
    _exchange(game, (die,), [rolled])
    game.events += Rerolling(game.seat), Rerolled(game.seat, die, rolled)


def recruit(game: Troyes, move: m.Recruit) -> None:
    player = game.player
    player.influence -= game.components.influence.recruit
    player.reserve -= 1
    player.spare += 1
    game.events.append(Recruited(game.seat))


def flipping_moves(game: Troyes, flipping: m.Flipping) -> list[Move]:
    others = dict.fromkeys(without(game.district(game.seat), flipping.dice))
    return [m.Done(), *map(m.Flip, others)]


def name_flip(game: Troyes, move: m.Flip) -> None:
    decision, dice = game.pending[-1], (move.die,)
    if isinstance(decision, m.Flipping):
        game.pending.pop()
        flipping = m.Flipping(decision.dice + dice)
    else:
        flipping = m.Flipping(dice)
    if len(flipping.dice) == GROUP:
        flip(game, flipping)
    else:
        game.pending.append(flipping)


def flipped(die: Die) -> Die:
    return Die(die.colour, 7 - die.value, die.owner)


def flip(game: Troyes, flipping: m.Flipping) -> None:
    game.player.influence -= game.components.influence.flip
    turned = [flipped(die) for die in flipping.dice]
    _exchange(game, flipping.dice, turned)
    game.events.append(Flipped(game.seat, flipping.dice, tuple(turned)))
