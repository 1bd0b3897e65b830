"""Runs the stack: lists and performs moves, and goes on to the next decision."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from core.engine.moves import Move, Refusal
from core.games.village.moves import Pass
from core.games.village.rules import AnyTime, any_time_moves, choices, pass_if_stuck

if TYPE_CHECKING:
    from core.games.village.state import Village


def list_moves(game: Village) -> list[Move]:
    decision: Any = game.pending[-1]
    moves = choices(game, decision)
    if game.rules.any_time:
        joins = game.rules.stages[type(decision)].any_time
        if joins is AnyTime.ALWAYS or (
            joins is AnyTime.IF_ASKED and (len(moves) > 1 or not pass_if_stuck(game, decision))
        ):
            moves += any_time_moves(game, decision.seat)
    return moves


def barred_moves(game: Village) -> dict[Move, Refusal]:
    if game.to_act is None:
        return {}
    decision = game.decision
    stage = game.rules.stages[type(decision)]
    wished = list(stage.refusals(game, decision)) if stage.refusals else []
    for refusals in game.rules.refusals:
        wished += refusals(game, decision)
    legal = {str(move) for move in list_moves(game)}
    barred: dict[Move, Refusal] = {}
    for move, refusal in wished:
        if refusal and str(move) not in legal:
            barred.setdefault(move, refusal)
    return barred


def question(game: Village) -> str:
    if game.to_act is None:
        return "Nothing is left to decide"
    asked = game.rules.stages[type(game.decision)].question
    return asked if isinstance(asked, str) else asked(game, game.decision)


def perform(game: Village, move: Move) -> None:
    rules = game.rules
    decision: Any = game.pending.pop()
    if type(move) is not Pass:
        rules.performs[type(move)](game, decision, move)
        for changed in rules.changed:
            changed(game, decision.seat)
    elif passed := rules.stages[type(decision)].passed:
        passed(game, decision)


def advance(game: Village) -> bool:
    """Do one chore, or settle one thing that holds no choice. False once there is none."""
    if not game.pending:
        game.to_act = None
        return False
    top: Any = game.pending[-1]
    rules = game.rules
    if chore := rules.chores.get(type(top)):
        chore(game, game.pending.pop())
        return True
    unasked = rules.stages[type(top)].unasked
    if unasked is None or (move := unasked(game, top)) is None:
        game.to_act = top.seat
        return False
    perform(game, move)
    return True


def run_on(game: Village) -> None:
    """Go on until somebody must decide."""
    while advance(game):
        pass
