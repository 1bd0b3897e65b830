import asyncio
import time

import pytest
from msgspec import structs

from core import new_game
from core.bots.review import Decision, Mistake
from core.engine.match import Seat
from saves.library import Library
from tests.saves.playing import full_disk, run_sql
from tests.tui.aids import command, played, press, words
from tests.tui.driver import app_for, library, play
from tests.tui.puzzles import fixed_puzzles, fixed_set
from tui.plain.narrator import Narrator
from tui.session.bots import think_here
from tui.session.game import GameSession
from tui.session.home import Home
from tui.session.menu import Command, Row
from tui.session.puzzles import progress
from tui.session.puzzles.mistakes import keep_mistakes_now
from tui.session.puzzles.series import Series, problem_of
from tui.session.puzzles.solving import OWN_LEAD, follows, solve
from tui.session.puzzles.table import PuzzleTable
from tui.session.puzzles.wording import Outcome
from tui.text.spans import plain


@pytest.fixture
def fixed():
    with fixed_puzzles():
        yield fixed_set("burgundy")


def opened(series):
    table = PuzzleTable(series)
    table.open(Narrator(table, [].append))
    return table


def answer(table, moves):
    table.carry_out(Row("", moves=moves))
    table.view.catch_up()
    return table.outcome


def attempt(series, rightly):
    """The id of the puzzle that was set."""
    table = opened(series)
    outcome = answer(table, table.problem.row if rightly else table.problem.missed_by)
    assert outcome is (Outcome.RIGHT if rightly else Outcome.WRONG)
    return table.problem.puzzle.id


def note_on_home(own):
    return next(entry.note for entry in Home(own).today if entry.key == "z")


class Found:
    """A review that has found one mistake."""

    def __init__(self, problem, played=None):
        decision = Decision(problem.state, 0, played or problem.missed_by, 1, 1)
        self.all_mistakes = lambda seat: [] if seat else [Mistake(decision, problem.plan, 3)]


def with_a_mistake(own, fixed, match=None, is_right=False):
    saved, problem = own.add(match or played()), problem_of(fixed.puzzles[-1], fixed.components)
    keep_mistakes_now(own, GameSession(saved), Found(problem, is_right and problem.row))
    return saved


def test_moves_that_come_to_the_same_position_are_the_same_answer():
    state = new_game("orleans", 2, 1)
    boatman, craftsman, farmer = (
        state.find_move(f"put own-{follower} on village")
        for follower in ("boatman", "craftsman", "farmer")
    )
    assert follows(state, (craftsman, boatman), (boatman, craftsman))
    assert follows(state, (craftsman,), (boatman, craftsman))
    assert not follows(state, (craftsman, farmer), (boatman, craftsman))


def test_a_position_with_two_equal_moves_is_no_puzzle(fixed):
    problem = problem_of(fixed.puzzles[0], fixed.components)
    assert solve(problem.state, OWN_LEAD).row == problem.row
    opening = played(rounds=2, level="easy").state  # Two Mines are on offer.
    assert solve(opening.redeal(0, 0), OWN_LEAD) is None


def test_a_wrong_answer_is_told_its_cost_the_best_move_and_the_reason(fixed, monkeypatch):
    asked = []
    monkeypatch.setattr("tui.session.puzzles.table.explain", lambda *a: asked.append(a) or "Why.")
    table = opened(Series(library()))
    assert answer(table, table.problem.missed_by) is Outcome.WRONG
    yours, best, reason = map(plain, table.navigator.menu.preface)
    assert "That costs about" in yours and best.startswith("The hard bot ") and reason == "Why."
    assert asked[0][1:3] == (table.problem.plan, table.problem.missed_by)


def test_a_move_that_today_s_bot_finds_as_good_solves_it(fixed):
    series, problem = Series(library()), problem_of(fixed.puzzles[0], fixed.components)
    series.next = lambda: problem._replace(plan=problem.missed_by, row=problem.missed_by)
    assert answer(opened(series), problem.row) is Outcome.AS_GOOD


def test_a_missed_puzzle_returns_after_three_others_until_it_is_solved(fixed):
    first, *others = (puzzle.id for puzzle in fixed.puzzles)
    series = Series(library())
    order = [attempt(series, rightly) for rightly in (False, True, True, True, True, True, True)]
    assert order == [first, *others[:3], first, others[3], others[0]]
    assert note_on_home(library()) == "5 puzzles solved"


@pytest.mark.parametrize("hours", [1, -24])
def test_or_when_the_clock_has_moved_either_way(fixed, monkeypatch, hours):
    missed, later = attempt(Series(library()), False), time.time() + hours * 3601
    assert Series(library()).next().puzzle.id != missed
    monkeypatch.setattr(progress.time, "time", lambda: later)
    assert Series(library()).next().puzzle.id == missed


def test_asking_for_the_answer_is_a_miss_and_skipping_counts_nothing(fixed):
    series = Series(library())
    opened(series).skip()
    table = opened(series)
    table.command(Command.HINT)
    table.choose(0)
    table.view.catch_up()
    found = {a.puzzle: a.solved for a in library().puzzles.attempts().values()}
    assert found == {fixed.puzzles[1].id: False}


def test_a_puzzle_that_a_rule_has_spoilt_is_passed_over(fixed):
    spoilt = structs.replace(fixed.puzzles[0], answer=("a move of an earlier release",))
    assert problem_of(spoilt, fixed.components) is None
    assert problem_of(structs.replace(spoilt, position={}), fixed.components) is None


def test_an_own_mistake_comes_first_and_returns_until_it_is_solved(fixed):
    own = library()
    with_a_mistake(own, fixed)
    assert note_on_home(own) == "find the move you missed in Burgundy"
    assert Library.open("Guest").puzzles.own() == []
    series = Series(own)
    assert series.next().puzzle.grade == ""
    order = [attempt(series, rightly) for rightly in (False, True, True, True, True)]
    assert order[0] == order[4] not in order[1:4]
    assert series.next().puzzle.grade


def test_only_the_users_real_mistakes_in_a_finished_game_are_kept(fixed):
    own = library()
    with_a_mistake(own, fixed, played(rounds=2))
    with_a_mistake(own, fixed, structs.replace(played(), seats=(Seat("Bea"), Seat("P1"))))
    with_a_mistake(own, fixed, is_right=True)
    assert own.puzzles.own() == []
    saved = with_a_mistake(own, fixed)
    assert len(own.puzzles.own()) == 1
    saved.undo(0)
    assert own.puzzles.own() == []


def test_puzzles_and_progress_come_back_from_the_backup_and_go_with_their_game(fixed, home):
    own = library()
    saved = with_a_mistake(own, fixed)
    missed = attempt(Series(own), False)
    own.close()
    (home / "games.db").unlink()
    own = library()
    assert [p.id for p in own.puzzles.own()] == list(own.puzzles.attempts()) == [missed]
    own.delete(saved.id)
    assert run_sql(home / "games.db", "SELECT * FROM own_puzzles") == []


def test_a_full_disk_or_a_damaged_row_stops_no_puzzle(fixed, home):
    own = library()
    series = Series(own)
    with full_disk():
        first = attempt(series, True)
    assert "progress in the puzzles is not saved" in own.notices[0]
    second = attempt(series, True)
    assert list(library().puzzles.attempts().keys() - {first, second}) == [] and first != second
    run_sql(home / "games.db", "UPDATE puzzle_attempts SET number = 'x' WHERE puzzle = ?", first)
    assert list(library().puzzles.attempts()) == [second]


def test_the_latest_game_is_searched_in_the_background_and_by_a_review(fixed, capsys):
    own = library()
    own.add(played())
    asyncio.run(Series(own).scout.look(think_here))
    found = [puzzle.id for puzzle in own.puzzles.own()]
    own.delete(1)
    command(capsys, f"review {own.add(played()).id}")
    assert found and [puzzle.id for puzzle in own.puzzles.own()] == found
    problem = Series(own).next()
    assert problem.state == problem.state.redeal(0, 0)


def test_in_the_app_z_sets_one_puzzle_after_another(fixed):
    async def story(driver):
        seen = []
        for keys in ("z", "i 1", "2", "enter", "enter", "escape 4 1 4", "q"):
            await press(driver, keys)
            seen.append(words(driver))
        return seen

    first, shown, menu, again, second, hard, at_home = play(app_for(), story)
    assert "Easy puzzle 1" in first and " of 5 · Turn" in first and "Your turn" in first
    assert "The hard bot " in shown and "The hard bot " in again and "The hard bot " not in menu
    assert "Easy puzzle 2" in second and "Hard puzzle 1" in hard and "Quick start" in at_home
    assert library().games() == []


def test_plain_mode_and_the_command(fixed, capsys):
    typed = f"{fixed.puzzles[0].answer[0]}\n1\nskip\nanswer\n1\n4\n"
    status, out, _ = command(capsys, "puzzle BURGUNDY --plain", typed)
    assert status == 0 and "✓ Right." in out and "Easy puzzle 3" in out and "The answer" in out
    assert "Easy puzzle 2" in command(capsys, "--plain", "13\nquit\n")[1]
    for game, cause in (("chess", "unknown game 'chess'"), ("troyes", "Troyes has no puzzles")):
        status, _, error = command(capsys, f"puzzle {game} --plain")
        assert status == 2 and cause in error
