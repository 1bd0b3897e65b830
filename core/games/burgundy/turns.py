"""A turn: which moves each decision has, and what carries them out."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from core.engine.moves import Move, Refusal
from core.games.burgundy import actions, effects, rounds
from core.games.burgundy import moves as m
from core.games.burgundy.cards import draw_ware, draws
from core.games.burgundy.events import PlayedDie
from core.games.burgundy.pieces import Face
from core.games.burgundy.texts import name

if TYPE_CHECKING:
    from core.games.burgundy.state import Burgundy


def _turn_moves(game: Burgundy, turn: m.Turn) -> list[Move]:
    if turn.played:
        return [m.Buy(), m.Done()]
    moves = actions.actions(game, _hand_dice(game))
    if actions.can_buy(game):
        moves.append(m.Buy())
    return moves


def _hand_dice(game: Burgundy) -> list[int]:
    return actions.dice_of([dealt.card for dealt in game.player.hand])


_MOVES: dict[type[m.Decision], Callable[[Burgundy, Any], list[Move]]] = {
    m.Turn: _turn_moves,
    m.Placed: effects.after_placing,
    m.Bought: actions.uses_of_bought,
    m.Crowded: actions.discards,
    m.Drawing: lambda game, drawing: draws(game, effects.PILES_OF[drawing.stock]),
    m.Converting: actions.payments,
}


def list_moves(game: Burgundy) -> list[Move]:
    decision = game.pending[-1]
    return _MOVES[type(decision)](game, decision)


def barred_moves(game: Burgundy) -> dict[Move, Refusal]:
    refusals: dict[Move, Refusal] = {}
    match game.pending[-1]:
        case m.Turn(played=False):
            refusals = actions.barred_actions(game, _hand_dice(game))
            refusals[m.Done()] = Refusal("must-play", "You must play a hand card in every turn")
        case m.Bought(cards):
            refusals = actions.barred_actions(game, actions.dice_of(cards))
        case m.Placed(effect=Face.CASTLE):
            refusals = actions.barred_actions(game, actions.ANY_DIE)
    if refusal := actions.buy_refusal(game):
        refusals[m.Buy()] = refusal
    return refusals


def question(game: Burgundy) -> str:
    match game.pending[-1]:
        case m.Turn(played):
            return "Buy cards, or end the turn" if played else "Play a hand card for an action"
        case m.Placed(None):
            return "Choose the bonus for the triplet"
        case m.Placed(Face() as effect, bonus):
            return f"Use the {name(effect)}" + ", and choose the bonus for the triplet" * bonus
        case m.Bought():
            return "Keep one of the bought cards, or use its die"
        case m.Crowded():
            return "Give up one of the three projects"
        case m.Drawing(stock):
            return f"Take one of the {stock} on top of the piles"
    return "Pay three workers or silver for each victory point"


def _draw(game: Burgundy, move: m.Draw) -> None:
    decision = game.pending.pop()
    if isinstance(decision, m.Placed):
        effects.owe(game, None, decision.bonus)
    elif isinstance(decision, m.Drawing) and decision.left > 1:
        game.pending.append(m.Drawing(decision.stock, decision.left - 1))
    draw_ware(game, move)


def _done(game: Burgundy, move: m.Done) -> None:
    game.pending.pop()


_PERFORM: dict[type[Move], Callable[[Burgundy, Any], None]] = {
    m.Take: actions.take,
    m.Place: effects.place,
    m.Sell: actions.sell,
    m.TopUpWorkers: actions.top_up_workers,
    m.TakeSilver: actions.take_silver,
    m.Convert: actions.convert,
    m.Pay: actions.pay,
    m.Buy: actions.buy,
    m.Keep: actions.keep,
    m.Discard: actions.discard,
    m.Draw: _draw,
    m.TakeBonus: effects.take_bonus,
    m.Skip: effects.skip,
    m.Done: _done,
}


def perform(game: Burgundy, move: Move) -> None:
    if isinstance(move, m.Action):
        _pay_for(game, move)
    _PERFORM[type(move)](game, move)
    _run_on(game)


def _pay_for(game: Burgundy, action: m.Action) -> None:
    """Use up what grants the action: a hand card, the bought cards, or a placed card's effect."""
    decision, player = game.pending.pop(), game.player
    if isinstance(decision, m.Placed):
        effects.owe(game, None, decision.bonus)
        return
    assert action.die is not None
    if isinstance(decision, m.Bought):
        game.discards += decision.cards
    else:
        hand = player.hand
        played = 0 if hand[0].card.die == action.die else 1
        game.discards.append(hand[played].card)
        player.hand = hand[:played] + hand[played + 1 :]
        game.pending.append(m.Turn(played=True))
    workers = actions.workers_needed(game, action)
    player.workers -= workers
    if player.workers < game.fresh_workers:  # they were needed, so they have arrived
        game.fresh_workers = 0
    game.events.append(PlayedDie(game.to_act, action.die, workers, isinstance(decision, m.Turn)))


def _run_on(game: Burgundy) -> None:
    """Drop the decisions that have nothing left to decide."""
    while game.pending:
        decision = game.pending[-1]
        if isinstance(decision, m.Turn):
            if not decision.played or actions.can_buy(game):
                return
            game.pending.pop()
        elif isinstance(decision, m.Placed) and effects.has_lapsed(game, decision):
            effects.skip(game, m.Skip())
        elif isinstance(decision, m.Drawing) and not list_moves(game):
            game.pending.pop()
        else:
            return
    rounds.end_turn(game)
