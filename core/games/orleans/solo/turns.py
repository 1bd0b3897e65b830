"""Which moves each of the scenarios' decisions has, and what carries them out."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from core.engine.moves import Move, Refusal
from core.games.orleans import actions, drawing
from core.games.orleans import moves as m
from core.games.orleans.solo import goals, schedule, set_up, starting_tiles
from core.games.orleans.solo import moves as s
from core.games.orleans.solo.starting_tiles import STAND

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans

MOVES: dict[type[m.Decision], Callable[[Orleans, Any], list[Move]]] = {
    s.Appointing: set_up.appointments,
    s.Trading: starting_tiles.further_trades,
    s.Pardoning: schedule.pardons,
    s.Banishing: schedule.banishments,
    s.Dismantling: schedule.dismantlings,
    s.Dining: schedule.meals,
    s.Supplying: goals.supplies,
    s.Claiming: lambda game, claiming: [m.DONE],
}

BARRED: dict[type[m.Decision], Callable[[Orleans, Any], dict[Move, Refusal]]] = {
    s.Appointing: set_up.barred,
    s.Trading: starting_tiles.barred_trades,
}

QUESTIONS: dict[type[m.Decision], str] = {
    s.Appointing: "Put a citizen on a track or a deed",
    s.Trading: "Make another trade, or stop",
    s.Pardoning: "Put the recruit on an action space, or in the bag",
    s.Banishing: "Send a drawn follower back to the bag",
    s.Dismantling: "Give up a technology tile that you cannot pay for",
    s.Dining: "Pay for the {event}",
    s.Supplying: "Choose the goods to deliver",
    s.Claiming: "Claim an objective, or end the round",
}

_OPEN_TO_CLAIMS = (m.Drawing, m.Planning, m.Acting, m.Installing, m.Facing, s.Claiming)
"""An objective may be claimed at any time, but not inside an action or an event."""


def allows_claims(game: Orleans) -> bool:
    return bool(game.pending) and isinstance(game.pending[-1], _OPEN_TO_CLAIMS)


def barred_moves(game: Orleans) -> dict[Move, Refusal]:
    """Those that a scenario adds to the base game's decisions."""
    barred = goals.barred_claims(game) if allows_claims(game) else {}
    if game.pending and isinstance(game.pending[-1], m.Acting) and STAND in game.player.places:
        unusable = actions.action_refusal(game, game.player, STAND)
        barred |= starting_tiles.barred_trades(game)
        barred |= dict.fromkeys(starting_tiles.TRADES, unusable) if unusable else {}
    return barred


def _trade(game: Orleans, move: s.Trade) -> None:
    if isinstance(trading := game.pending[-1], s.Trading):
        game.pending.pop()
        starting_tiles.trade(game, trading.seat, move, trading.left)
    else:
        actions.act(game, move)


def _pay(game: Orleans, move: s.Pay) -> None:
    if isinstance(game.pending[-1], s.Dining):
        schedule.dine(game, move)
    else:
        goals.supply(game, move)


PERFORM: dict[type[Move], Callable[[Orleans, Any], None]] = {
    s.Appoint: set_up.appoint,
    s.Trade: _trade,
    s.Claim: goals.claim,
    s.Pay: _pay,
    s.Banish: schedule.banish,
    s.Dismantle: schedule.dismantle,
}


def _end_banishment(game: Orleans, banishing: s.Banishing) -> bool:
    if banishing.left and banishing.drawn:
        return False
    game.pending.pop()
    drawing.offer_tower(game, banishing.seat, tuple(sorted(banishing.recalled + banishing.drawn)))
    return True


def _skip_unless_claimable(game: Orleans, claiming: s.Claiming) -> bool:
    if goals.claims(game):
        return False
    game.pending.pop()
    return True


SETTLES_ITSELF: dict[type[m.Decision], Callable[[Orleans, Any], bool]] = {
    s.Banishing: _end_banishment,
    s.Claiming: _skip_unless_claimable,
}
