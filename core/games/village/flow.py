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
    wished = list(stage.bars(game, decision)) if stage.bars else []
    for bars in game.rules.bars:
        wished += bars(game, decision)
    legal = {str(move) for move in list_moves(game)}
    barred: dict[Move, Refusal] = {}
    for move, bar in wished:
        if bar and str(move) not in legal:
            barred.setdefault(move, bar)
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


def run_on(game: Village) -> None:
    """Do the chores, and settle what holds no choice, until somebody must decide."""
    pending: list[Any] = game.pending
    chores, stages = game.rules.chores, game.rules.stages
    while pending:
        top = pending[-1]
        if chore := chores.get(type(top)):
            chore(game, pending.pop())
            continue
        unasked = stages[type(top)].unasked
        if unasked is None or (move := unasked(game, top)) is None:
            game.to_act = top.seat
            return
        perform(game, move)
    game.to_act = None
