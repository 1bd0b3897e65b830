"""Which moves each decision has, and what carries them out."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from core.engine.moves import Move, Refusal
from core.games.troyes import (
    actions,
    activities,
    buildings,
    defence,
    founding,
    influence,
    refusals,
    rounds,
)
from core.games.troyes import moves as m
from core.games.troyes.texts import name

if TYPE_CHECKING:
    from core.games.troyes.state import Troyes

_MOVES: dict[type[m.Decision], Callable[[Troyes, Any], list[Move]]] = {
    m.Settling: founding.settling_moves,
    m.Attacked: defence.attacked_moves,
    m.Defending: defence.defending_moves,
    m.Turn: actions.turn_moves,
    m.Flipping: influence.flipping_moves,
    m.Grouping: actions.grouping_moves,
    m.Hiring: lambda game, hiring: [*buildings.sources(game)],
    m.Entering: lambda game, at: [*buildings.sources_for(game, at.building, at.value)],
    m.Aiming: activities.aiming_moves,
}


def list_moves(game: Troyes) -> list[Move]:
    decision = game.pending[-1]
    return _MOVES[type(decision)](game, decision)


def barred_moves(game: Troyes) -> dict[Move, Refusal]:
    match decision := game.pending[-1]:
        case m.Attacked():
            return defence.attacked_refusals(game) | influence.refusals(game)
        case m.Defending(black, dice):
            refusal = defence.weakness_refusal(sum(black), defence.strength(dice))
            return {m.Done(): refusal} if refusal else {}
        case m.Turn():
            return refusals.turn_refusals(game) | influence.refusals(game)
        case m.Grouping():
            return refusals.grouping_refusals(game, decision)
        case m.Entering(building):
            legal, protected = list_moves(game), buildings.protection_refusal(building)
            return {lift: protected for lift in buildings.sources(game) if lift not in legal}
        case m.Aiming(marauding_closed=True):
            closed = Refusal("just-countered", "Marauding takes no new cubes until the next action")
            return {m.Aim(0, game.queue[0].event): closed}
    return {}


def question(game: Troyes) -> str:
    match game.pending[-1]:
        case m.Settling():
            return "Place a starting citizen"
        case m.Attacked():
            return "Face the highest black die"
        case m.Defending():
            return "Choose the dice for the defence"
        case m.Flipping():
            return "Choose the dice to flip"
        case m.Grouping():
            return "Choose the dice for the action"
        case m.Hiring():
            return "Choose the citizen who goes to the card"
        case m.Entering():
            return "Choose the citizen who enters the building"
        case m.Aiming(card):
            return f"Choose an event for the {name(card)}"
    return "Take an action, or pass"


def _begin(game: Troyes, action: m.AnyAction) -> None:
    game.pending[-1] = m.Grouping(action)


def _pick(game: Troyes, pick: m.Pick) -> None:
    decision = game.pending[-1]
    if isinstance(decision, m.Grouping):
        game.pending[-1] = m.Grouping(decision.action, (*decision.dice, pick.die))
    elif isinstance(decision, m.Defending):
        game.pending[-1] = m.Defending(decision.black, (*decision.dice, pick.die))


def _close(game: Troyes, move: m.Done | m.Times) -> None:
    decision = game.pending.pop()
    if isinstance(decision, m.Grouping):
        actions.carry_out(game, decision, move.times if isinstance(move, m.Times) else 0)
    elif isinstance(decision, m.Defending):
        defence.beat(game, decision)
    elif isinstance(decision, m.Flipping):
        influence.flip(game, decision)


_PERFORM: dict[type[Move], Callable[[Troyes, Any], None]] = {
    m.Settle: founding.settle,
    **dict.fromkeys((m.Activate, m.Build, m.Fight, m.Enter, m.Farm), _begin),
    m.Pass: actions.pass_turn,
    m.Pick: _pick,
    m.Times: _close,
    m.Done: _close,
    **dict.fromkeys((m.FromSupply, m.FromSpace, m.FromExpelled, m.FromCard), actions.send_citizen),
    m.Aim: activities.aim,
    m.Beat: defence.take_on,
    m.Concede: defence.concede,
    m.Reroll: influence.reroll,
    m.Flip: influence.name_flip,
    m.Recruit: influence.recruit,
}


def perform(game: Troyes, move: Move) -> None:
    _PERFORM[type(move)](game, move)
    if not game.pending:
        rounds.end_go(game)
