"""What a puzzle says."""

from collections.abc import Sequence
from enum import Enum

from core.bots.strategy import Moves
from core.engine.words import capitalised, count
from tui.session.choices import Choice, first_row, with_words
from tui.session.puzzles.progress import Progress
from tui.session.puzzles.puzzle import Puzzle, shipped
from tui.session.puzzles.series import Problem
from tui.session.review import in_points
from tui.text.spans import Text, bold, good, warning

WEIGHING = "The hard bot is weighing your move."
REASONING = "The reason is being worked out."
RETURNS = "This puzzle will come back later, until you solve it."


class Outcome(Enum):
    """Each with its heading."""

    RIGHT = "Solved"
    AS_GOOD = "Solved, in another way"
    WRONG = "Not this time"
    SHOWN = "The answer"

    @property
    def solves(self) -> bool:
        return self in (Outcome.RIGHT, Outcome.AS_GOOD)


def title(problem: Problem) -> str:
    puzzle = problem.puzzle
    if not puzzle.grade:
        return "Your own game"
    return f"{capitalised(puzzle.grade)} puzzle {_place(problem)}"


def task(problem: Problem, is_begun: bool, is_over: bool) -> str:
    if is_over:
        return "The cursor is on the best move. Enter goes back to the answer."
    if is_begun:
        return "Nothing is lost so far. Go on with your turn, or undo."
    lead = in_points(problem.puzzle.lead, problem.state)
    if problem.puzzle.grade:
        return f"Your turn. Find the move that beats all others by about {lead}."
    return "Your turn. You have been here before: find the move that you missed."


def solution(
    problem: Problem, outcome: Outcome, played: Moves, cost: float, names: Sequence[str]
) -> list[Text]:
    """The best move, and the one that the reason sets it against."""
    state = problem.state
    worse = played or first_row(state, problem.missed_by) or problem.missed_by
    told = with_words(state, [Choice(moves, 0, "") for moves in (problem.row, worse)], names)
    best, other = bold(f"{told[0].words}."), told[1].words
    if outcome is Outcome.WRONG:
        lost = warning(f"That costs about {in_points(cost, state)}.")
        return [[f"You {other}. ", lost], ["The hard bot ", best]]
    opening: dict[Outcome, Text] = {
        Outcome.RIGHT: [good("✓ Right. "), "You "],
        Outcome.AS_GOOD: [good("✓ Yours is about as good. "), "The hard bot "],
    }
    who = "A weaker bot" if problem.puzzle.grade else "In the game, you"
    return [[opening.get(outcome, "The hard bot "), best], f"{who} {other}."]


def what_now(outcome: Outcome) -> str:
    return "This one is done." if outcome.solves else RETURNS


def tally(progress: Progress, puzzles: Sequence[Puzzle], game: str = "") -> str:
    """With `game`, also the player's own puzzles of it."""
    solved = sum(progress.is_solved(puzzle.id) for puzzle in puzzles)
    own = sum(puzzle.game == game for puzzle in progress.own)
    waiting = f" Still to put right: {count(own, 'mistake')} of your own." if own else ""
    return f"You have solved {solved} of {len(puzzles)}.{waiting}"


def _place(problem: Problem) -> int:
    alike = [p.id for p in shipped(problem.state.game).puzzles if p.grade == problem.puzzle.grade]
    return alike.index(problem.puzzle.id) + 1
