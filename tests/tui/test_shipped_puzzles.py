from collections import Counter

import pytest

from core import GAMES
from tests.tui.driver import library
from tests.tui.test_puzzles import opened
from tui.session.puzzles.puzzle import moves_in, shipped
from tui.session.puzzles.series import Series, problem_of
from tui.session.puzzles.solving import follows
from tui.session.puzzles.wording import Outcome


@pytest.mark.parametrize("game", GAMES)
def test_each_game_ships_thirty_graded_puzzles_that_today_s_rules_can_play(game, long_run):
    found = shipped(game)
    grades = Counter(puzzle.grade for puzzle in found.puzzles)
    assert len({puzzle.id for puzzle in found.puzzles}) == len(found.puzzles) >= 30
    assert list(grades) == ["easy", "medium", "hard"] and min(grades.values()) >= 5
    for puzzle in found.puzzles:
        state = puzzle.state(found.components)
        assert moves_in(state, puzzle.answer) != moves_in(state, puzzle.missed_by)
        told = [line for step in puzzle.story for line in step.lines]
        assert all(line.visible_to(state.to_act) for line in told)
    for puzzle in found.puzzles if long_run else found.puzzles[:1]:
        series = Series(library())
        series.next = lambda puzzle=puzzle: problem_of(puzzle, found.components)
        table = opened(series)
        assert not follows(table.problem.state, table.problem.row, table.problem.missed_by)
        table.show_in_the_menu()
        while table.outcome is None:
            assert not table.is_weighing
            table.choose(0 if table.navigator.menu.title == "Are you sure?" else None)
        assert table.outcome is Outcome.RIGHT
        table.view.catch_up()
