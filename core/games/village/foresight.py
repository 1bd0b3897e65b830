"""How far a seat can see the outcome of its move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.events import Event
from core.engine.moves import Move
from core.games.village import flow
from core.games.village.events import DrewFromBag, RolledColours

if TYPE_CHECKING:
    from core.games.village.state import Village


def ends_foresight(event: Event, seat: int) -> bool:
    return event.heading or event.uncovers or event.uncovers_for(seat)


def sure_score(game: Village, move: Move) -> int:
    """The score of the seat to act after a legal move, before chance can have a hand in it."""
    seat, copy = game.decision.seat, game.clone()
    copy.events = []
    flow.perform(copy, move)
    if any(isinstance(event, RolledColours | DrewFromBag) for event in copy.events):
        return game.score(seat)
    while True:
        score = copy.score(seat)
        if not flow.advance(copy) or any(ends_foresight(event, seat) for event in copy.events):
            return score
