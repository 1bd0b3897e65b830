"""The coach's look at a step that has just been played."""

from collections.abc import Sequence

from msgspec import Struct

from core.bots import review
from core.bots.strategy import Moves
from core.engine.state import State
from tui.session.reasons import explain

_MISTAKES_TO_A_BLUNDER = 2
"""A beginner makes many of the smallest mistakes that a review would show."""


class Blunder(Struct, frozen=True):
    better: Moves
    words: str


def find_blunder(redealt: State, played: Moves, names: Sequence[str]) -> Blunder | None:
    """A job for the bots' process. Most steps get only the review's quick look."""
    least = _MISTAKES_TO_A_BLUNDER * review.least_loss(redealt)
    doubt = review.weigh(redealt, played, is_suspect=False)
    verdict = review.judge(redealt, played) if doubt and doubt.loss >= least / 2 else None
    if verdict is None or verdict.loss < least:
        return None
    # Against a printed opponent, a bot's points may be chances to win and not VP.
    cost = "looks costly" if redealt.rival() else f"may cost about {round(verdict.loss)} VP"
    why = explain(redealt, verdict.better, played, names)
    return Blunder(verdict.better, f"That {cost}. {why}")
