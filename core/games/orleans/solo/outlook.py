"""Whether a move is about to lose the game, so that the player can be warned."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from core.engine.moves import Move
from core.games.orleans import moves as m
from core.games.orleans.pieces import Phase
from core.games.orleans.solo import goals, schedule
from core.games.orleans.solo.pieces import Ending
from core.games.orleans.solo.values import MEALS, progress

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans


def would_starve(game: Orleans) -> bool:
    """Whether this round's meal is still to come, and could not be paid as things stand."""
    is_due = game.to_act is not None and game.event in MEALS and game.phase is not Phase.EVENT
    return is_due and not schedule.meals(game)


def loss_after(game: Orleans, moves: Sequence[Move]) -> Ending | None:
    """How the game is lost in this round, if after these moves nothing can prevent that."""
    if not (goals.loss_at_end_of_round(game) or game.event in MEALS):
        return None
    after = game.clone()
    for move in moves:
        after.play(move)
    if after.to_act is None:
        ending = progress(after).ending
        return None if ending is Ending.WON else ending
    if after.round != game.round or not after.player.passed:
        return None
    losses = [loss_after(after, [move]) for move in _choices_that_matter(after)]
    return losses[0] if all(losses) else None


def is_last_warning(game: Orleans) -> bool:
    """A pass that loses the game waits for the player, even if it is the only move."""
    is_acting = bool(game.pending) and isinstance(game.pending[-1], m.Acting)
    return is_acting and loss_after(game, [m.PASS]) is not None


def _choices_that_matter(game: Orleans) -> list[Move]:
    """Where technology goes decides nothing now, and the first forfeit is the most harmless."""
    if isinstance(game.pending[-1], m.Installing):
        return [m.DONE, *goals.claims(game)]
    moves = game.list_moves()
    return moves[:1] if isinstance(game.pending[-1], m.Tortured) else moves
