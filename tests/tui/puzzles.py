"""A set of puzzles that no retraining changes: the untrained bot has solved them."""

from contextlib import contextmanager
from functools import cache
from itertools import count
from unittest.mock import patch

from tests.tui.aids import EASY, rules_of_thumb
from tests.tui.driver import match_until
from tui.session.puzzles.puzzle import Puzzle, PuzzleSet, id_of, story_for


def _has_a_favourite(state):
    values = [plan.value for plan in EASY.plans(state)] if state.round > 1 else []
    return len(values) > 3 and values[0] - values[1] > 0.6


@cache
def fixed_set(game):
    if game != "burgundy":
        return PuzzleSet({}, [])
    puzzles = []
    matches = (match_until("burgundy", 2, _has_a_favourite, seed) for seed in count(1))
    unfinished = (match for match in matches if not match.finished)
    for grade, match in zip(["easy"] * 3 + ["medium", "hard"], unfinished, strict=False):
        state = match.state.redeal(0, 0)
        best, second, *_, worst = EASY.plans(state)
        puzzles.append(
            Puzzle(
                id=id_of(state),
                grade=grade,
                position=state.position(),
                story=story_for(0, match.steps),
                answer=tuple(map(str, best.moves)),
                missed_by=tuple(map(str, worst.moves)),
                lead=round(best.value - second.value, 1),
            )
        )
    return PuzzleSet(state.to_dict()["components"], puzzles)


@contextmanager
def fixed_puzzles():
    with (
        rules_of_thumb(),
        patch("tui.session.puzzles.series.shipped", fixed_set),
        patch("tui.session.puzzles.table.shipped", fixed_set),
        patch("tui.session.puzzles.wording.shipped", fixed_set),
    ):
        yield
