import re

import pytest

from tests.conformance.setups import every_game_if_long
from tests.tui.aids import played, press, words
from tests.tui.driver import TMUX, app_for, play

quickly = pytest.mark.usefixtures("quick_bots")


def test_it_runs_in_the_background_under_a_progress_bar():
    async def story(driver):
        await driver.press("6")
        assert re.search(r"━+ +\d+%", driver.text)
        assert "a bot's estimates" in driver.text
        await driver.press("m")
        assert "The whole story" in driver.text
        await press(driver, "q")
        return driver.text

    text = play(app_for(played(players=1)), story)
    assert "%" not in text
    assert "Better" in text


@quickly
@every_game_if_long
def test_it_charts_the_final_scores_and_lists_three_decisions(game):
    match = played(game)

    async def story(driver):
        await press(driver, "6 up")
        assert len(driver.app.screen.mistakes) == 3
        return words(driver)

    text = play(app_for(match), story, TMUX)
    yours, odos = match.state.scores()
    assert f"● You {yours}" in text
    assert f"▲ Odo {odos}" in text
    assert re.search(r" 3 Round \d+ Move .* cost [\d.]+ points Better ", text)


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
def test_a_click_on_a_decision_retries_it_and_help_explains_the_screen():
    async def story(driver):
        await press(driver, "6 ?")
        assert "The chart shows" in driver.text
        await press(driver, "q")
        wanted = driver.app.screen.mistakes[0].decision
        await driver.click("Better")
        assert driver.match.state == wanted.state

    play(app_for(played()), story)
