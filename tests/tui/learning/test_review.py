import json
import re

import pytest

from core.engine.match import Seat
from tests.conformance.setups import every_game
from tests.saves.playing import run_sql
from tests.tui.driver import TMUX, app_for, library, play
from tests.tui.learning.aids import as_shared, command, played, press, words
from tui.session.limits import why_no_review

quickly = pytest.mark.usefixtures("quick_bots")


def test_it_runs_in_the_background_under_a_progress_bar():
    async def story(driver):
        await driver.press("6")
        assert re.search(r"░+ \d+%", driver.text)
        assert "a bot's estimates" in driver.text
        await driver.press("m")
        assert "Move log" in driver.text
        await press(driver, "q")
        return driver.text

    text = play(app_for(played(players=1)), story)
    assert "%" not in text
    assert "Better" in text


@quickly
@every_game
def test_it_charts_the_final_scores_and_lists_three_decisions(game):
    match = played(game)

    async def story(driver):
        await press(driver, "6")
        return words(driver)

    text = play(app_for(match), story, TMUX)
    yours, odos = match.state.scores()
    assert f"● You {yours}" in text
    assert f"▲ Odo {odos}" in text
    assert text.count("Better") == 3


@quickly
def test_enter_retries_from_just_before_the_decision_and_the_review_is_kept():
    async def story(driver):
        await press(driver, "6 down")
        review, wanted = driver.app.screen.review, driver.app.screen.mistakes[1].decision
        await press(driver, "enter")
        assert driver.match.practice
        assert driver.match.state == wanted.state
        await press(driver, "q 7 down v")
        assert driver.app.screen.review is review

    play(app_for(played()), story)


@quickly
def test_each_person_at_the_keyboard_has_a_list():
    async def story(driver):
        await press(driver, "6")
        assert "P1's costliest" in driver.text
        await press(driver, "tab")
        assert "P2's costliest" in driver.text
        assert {mistake.decision.seat for mistake in driver.app.screen.mistakes} == {1}

    play(app_for(played(players=3, people=(0, 1))), story)


@quickly
def test_among_several_people_it_opens_on_your_own_list():
    async def story(driver):
        await press(driver, "6")
        return driver.text

    assert "P2's costliest" in play(app_for(played(players=3, people=(0, 1)), name="P2"), story)


@quickly
def test_a_game_that_was_resigned_before_any_move_has_nothing_to_show():
    match = played(rounds=0)
    match.resign(0)

    async def story(driver):
        await press(driver, "6 enter")
        return driver.text

    assert "no decision" in play(app_for(match), story)


@quickly
def test_the_command_prints_scores_by_round_and_the_decisions(capsys):
    match = library().add(played()).match
    status, text, errors = command(capsys, "review 1")
    assert (status, errors) == (0, "")
    assert "a bot's estimates" in text
    assert re.findall(r"After round (\d)", text) == list("1234")
    assert "At the end: You {}, Odo {}.".format(*match.state.scores()) in text
    assert text.count("Better: ") == 3


@quickly
def test_its_json_points_at_moves_of_the_game(capsys):
    match = library().add(played()).match
    mistakes = json.loads(command(capsys, "review 1 --json")[1])["mistakes"]
    moves = [move for step in match.steps for move in step.moves]
    losses = [mistake["loss"] for mistake in mistakes]
    assert len(losses) == 3
    assert losses == sorted(losses, reverse=True)
    for mistake in mistakes:
        assert mistake["played"] == moves[mistake["move_number"] - 1]
        state = match.kept[1].clone()
        for move in [*moves[: mistake["move_number"] - 1], *mistake["better"].split("; ")]:
            assert state.apply(move) is not None


@quickly
def test_a_game_of_bots_is_reviewed_for_every_seat(capsys):
    match = played()
    match.seats = (Seat("Odo", "random"), Seat("Hugh", "random"))
    library().add(match)
    mistakes = json.loads(command(capsys, "review 1 --json")[1])["mistakes"]
    assert sorted(mistake["seat"] for mistake in mistakes) == [0, 0, 0, 1, 1, 1]


@quickly
def test_plain_mode_reviews_the_game_so_far(capsys):
    library().add(played(rounds=2))
    _, text, _ = command(capsys, "resume --plain", "review\n")
    assert "Review of Burgundy, so far" in text
    assert text.count("Better: ") == 3


def test_an_unfinished_game_with_another_person_is_not_reviewed(capsys):
    library().add(played(rounds=1, people=(0, 1)))
    status, text, errors = command(capsys, "review 1")
    assert (status, text) == (2, "")
    assert "secrets" in errors


def test_a_shared_game_is_reviewed_only_once_it_has_ended():
    assert "shared" in why_no_review(as_shared(library().add(played(rounds=1))))
    assert not why_no_review(as_shared(library().add(played())))


@pytest.mark.parametrize("name", ["review", "export"])
def test_the_commands_refuse_an_unfinished_shared_game(capsys, home, name):
    library().add(played(rounds=1))
    run_sql(home / "games.db", "UPDATE games SET shared = 1")
    status, text, errors = command(capsys, f"{name} 1")
    assert (status, text) == (2, "")
    assert "until it has ended" in errors


def test_an_unknown_id_is_a_mistake(capsys):
    status, _, errors = command(capsys, "review 7")
    assert status == 2
    assert "no saved game" in errors
