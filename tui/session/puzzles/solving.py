"""Whether one move is clearly best, and whether an answer is that move.

These are jobs for the bots' process. Every search is on a redeal, so they go by what the seat
can know.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct

from core.bots import review
from core.bots.hints import alternatives
from core.bots.levels import Bot
from core.bots.strategy import Moves, strategy_for
from core.engine.moves import IllegalMove, Move
from core.engine.state import State
from core.games import GAMES
from tui.session.choices import first_row

SEEDS = 11, 12, 13
"""Others than the review's, so that a puzzle does not rest on the deals that found it."""

# As multiples of the game's `doubt`, which is how far its network may misjudge a plan.
SHIPPED_LEAD = 1.5
OWN_LEAD = 0.75
"""Less will do here, since the review has shown the move that was played to be far worse."""
AS_GOOD = 0.4


class Solution(Struct, frozen=True):
    plan: Moves
    """To the end of the turn, or to the first move that uncovers something."""
    row: Moves
    """The start of it that the menu plays at once."""
    lead: float
    """In points, over the best answer that comes to another position."""


def doubt(state: State) -> float:
    """A scenario counts in rounds."""
    if GAMES[state.game].scenario_in(state.options):
        return review.least_loss(state)
    return strategy_for(state).learning.doubt


def solve(state: State, least_lead: float) -> Solution | None:
    """None unless the solvers agree on a move, which leads by half that much for each of them."""
    plan: Moves = ()
    row: Moves = ()
    leads = []
    for solver in _solvers():
        plans = solver.plans(state)
        plan = plan or plans[0].moves
        row = row or first_row(state, plan)
        if not (row and follows(state, row, plans[0].moves)):
            return None
        gaps = []
        for other, gap in alternatives(state, plans, row, solver):
            if not follows(state, row, other):
                gaps.append(gap)
                if gap < least_lead / 2 * doubt(state):
                    return None
        if not gaps:
            return None
        leads.append(min(gaps))
    lead = fmean(leads)
    return Solution(plan, row, lead) if lead >= least_lead * doubt(state) else None


def cost_of(state: State, played: Moves) -> float:
    """The points that an answer gives away, or 0 if the solvers find it as good as their own."""
    appraisals = (solver.appraise(state, played) for solver in _solvers())
    loss = fmean(best.value - own.value for best, own in appraisals)
    return loss if loss >= AS_GOOD * doubt(state) else 0


def goes_on(state: State, played: Moves) -> State | None:
    """The position after the moves, if the seat has learnt nothing and must choose again."""
    position = state.clone()
    if any(event.uncovers for move in played for event in position.apply(move)):
        return None
    is_same_turn = (position.to_act, position.turn) == (state.to_act, state.turn)
    return position if is_same_turn and len(position.legal_moves()) > 1 else None


def follows(state: State, played: Sequence[Move], plan: Sequence[Move]) -> bool:
    """Whether the moves begin the plan, or come by another way or order to the same position."""
    if tuple(plan[: len(played)]) == tuple(played):
        return True
    reached = _reached(state, played)
    if reached and any(reached == _reached(state, plan[: n + 1]) for n in range(len(plan))):
        return True
    if Counter(played) - Counter(plan):
        return False
    rest = list(plan)
    for move in played:
        rest.remove(move)
    end = _reached(state, [*played, *rest])
    return end is not None and end == _reached(state, plan)


def _solvers() -> list[Bot]:
    return [Bot(review.JUDGE.level, seed, has_style=False) for seed in SEEDS]


def _reached(state: State, moves: Sequence[Move]) -> State | None:
    position = state.clone()
    try:
        for move in moves:
            position.apply(move)
    except IllegalMove:
        return None
    position.moves_made = 0
    return position
