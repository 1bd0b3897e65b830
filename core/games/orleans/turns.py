"""Which moves each decision has, and what carries them out."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from core.engine.moves import Move, Refusal
from core.games.orleans import (
    actions,
    bathhouse,
    deeds,
    drawing,
    hourglass,
    planning,
    rounds,
    technology,
    torture,
    tracks,
)
from core.games.orleans import moves as m
from core.games.orleans.solo import goals, schedule
from core.games.orleans.solo import turns as solo
from core.games.orleans.solo.moves import Pardoning
from core.games.orleans.texts import name

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans

_MOVES: dict[type[m.Decision], Callable[[Orleans, Any], list[Move]]] = {
    m.Banning: lambda game, banning: [m.Ban(tile) for tile in game.tiles],
    m.Drawing: drawing.draws,
    m.Lodging: drawing.lodgings,
    m.Planning: planning.placements,
    m.Acting: actions.actions,
    m.Expanding: tracks.tile_choices,
    m.Sending: deeds.second_sends,
    m.Bathing: bathhouse.placements,
    m.Installing: technology.installs,
    m.Facing: lambda game, facing: [m.Shelter(), m.Endure()],
    m.Feeding: hourglass.meals,
    m.Tortured: torture.forfeits,
    **solo.MOVES,
}

_BARRED: dict[type[m.Decision], Callable[[Orleans, Any], dict[Move, Refusal]]] = {
    m.Drawing: drawing.barred,
    m.Lodging: drawing.barred_lodgings,
    m.Planning: planning.barred,
    m.Acting: actions.barred,
    m.Expanding: tracks.barred_tiles,
    m.Installing: technology.barred,
    m.Tortured: torture.barred,
    **solo.BARRED,
}

_QUESTIONS: dict[type[m.Decision], str] = {
    m.Banning: "Remove a place tile from the game",
    m.Drawing: "Draw followers from the bag",
    m.Lodging: "Choose followers for the Gunpowder Tower",
    m.Planning: "Put followers on action spaces",
    m.Acting: "Take an action, or pass",
    m.Expanding: "Choose a place tile",
    m.Sending: "Send the second follower to a deed, or keep it",
    m.Bathing: "Put a follower from the Bathhouse on an action space",
    m.Installing: "Place a technology tile, or keep it for later",
    m.Facing: "Use the Sacristy, or face the {event}",
    m.Feeding: "Pay a food for the Harvest",
    m.Tortured: "Give something up for each missing coin",
    **solo.QUESTIONS,
}

_SETTLES_ITSELF: dict[type[m.Decision], Callable[[Orleans, Any], bool]] = {
    m.Drawing: drawing.skip_if_idle,
    m.Bathing: bathhouse.end_if_over,
    m.Facing: hourglass.strike_unless_sheltered,
    m.Tortured: torture.forgive_if_destitute,
    **solo.SETTLES_ITSELF,
}
"""Each takes its decision off the stack, and answers True, if there is nothing to ask."""


def list_moves(game: Orleans) -> list[Move]:
    decision = game.pending[-1]
    moves = _MOVES[type(decision)](game, decision)
    return goals.claims(game) + moves if game.solo and solo.allows_claims(game) else moves


def barred_moves(game: Orleans) -> dict[Move, Refusal]:
    refusals = _BARRED.get(type(game.pending[-1])) if game.pending else None
    barred = refusals(game, game.pending[-1]) if refusals else {}
    return barred | solo.barred_moves(game) if game.solo else barred


def question(game: Orleans) -> str:
    if not game.pending:
        return "Nothing is left to decide"
    return _QUESTIONS[type(game.pending[-1])].format(event=name(game.event))


def _put(game: Orleans, move: m.Put) -> None:
    if isinstance(game.pending[-1], m.Bathing):
        bathhouse.put(game, move)
    elif isinstance(game.pending[-1], Pardoning):
        schedule.pardon(game, move)
    else:
        planning.put(game.components, game.player, move)


def _send(game: Orleans, move: m.Send) -> None:
    if isinstance(game.pending[-1], m.Sending):
        deeds.send(game, game.pending.pop().seat, move)
    else:
        actions.act(game, move)


def _done(game: Orleans, move: m.Done) -> None:
    match game.pending.pop():
        case m.Planning():
            planning.finish(game)
        case m.Bathing(drawn=drawn):
            game.player.add_to_bag(*drawn)


_PERFORM: dict[type[Move], Callable[[Orleans, Any], None]] = {
    m.Ban: rounds.ban,
    m.Recall: drawing.recall,
    m.Draw: drawing.draw,
    m.Lodge: drawing.lodge,
    m.Put: _put,
    m.Done: _done,
    **dict.fromkeys((m.Use, m.Hire, m.Travel, m.BuyDevelopment), actions.act),
    m.Send: _send,
    m.TakeTile: tracks.take_tile,
    m.Pass: actions.pass_,
    m.Install: technology.install,
    m.Shelter: hourglass.shelter,
    m.Endure: lambda game, move: hourglass.strike(game),
    m.Feed: hourglass.feed,
    **dict.fromkeys(m.Forfeit.__subclasses__(), torture.forfeit),
    **solo.PERFORM,
}


def perform(game: Orleans, move: Move) -> None:
    _PERFORM[type(move)](game, move)
    if game.solo and game.to_act is not None:
        goals.check(game)
    run_on(game)


def run_on(game: Orleans) -> None:
    """Up to the next decision. A go is one action, or all that a seat does in another phase."""
    phase = game.phase
    while game.to_act is not None:
        if not game.pending:
            rounds.begin_next_phase(game)
            continue
        decision = game.pending[-1]
        kind = type(decision)
        if kind not in _SETTLES_ITSELF or not _SETTLES_ITSELF[kind](game, decision):
            if kind is m.Acting or decision.seat != game.to_act or game.phase is not phase:
                game.turn += 1
            game.to_act = decision.seat
            return
