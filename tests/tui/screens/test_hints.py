import pytest

from core import new_game
from core.bots.hints import ADVISER
from tests.conformance.setups import slow_but_for
from tests.tui.aids import as_shared, played, press, words
from tests.tui.driver import TMUX, app_for, library, match_at, play
from tui.app import Fiefdom
from tui.session.reasons import HINT_ROOM
from tui.text.spans import plain


def test_the_cursor_goes_to_the_move_that_hard_would_make_and_nothing_is_played():
    match = played(rounds=1)

    async def story(driver):
        await press(driver, "i 1")
        return driver.navigator.row, driver.match, words(driver)

    row, after, side = play(app_for(match), story)
    assert row.moves[0] == ADVISER.choose(match.state)
    assert after.state == match.state
    assert "Hint" in side
    assert "next best" in side


@pytest.mark.usefixtures("quick_bots")
def test_the_first_hint_asks_and_no_counts_nothing():
    async def story(driver):
        await press(driver, "i")
        assert "Records count your hints" in driver.text
        await press(driver, "2")
        assert "Hint: " not in driver.text
        return driver.match.hints

    assert play(app_for(played(rounds=1)), story) == 0


@pytest.mark.usefixtures("quick_bots")
def test_a_decision_counts_once_and_later_hints_do_not_ask():
    async def story(driver):
        await press(driver, "i 1 i down i")
        assert driver.match.hints == 1
        await press(driver, "enter i")
        assert "Records count" not in driver.text

    play(app_for(played(rounds=1)), story)
    assert library().games()[0].hints == 2


@pytest.mark.usefixtures("quick_bots")
def test_asking_again_shows_the_next_best_and_then_the_best():
    async def story(driver):
        rows = []
        for keys in ("i 1", "i", "i"):
            await press(driver, keys)
            rows.append(driver.navigator.row.moves)
        return rows

    best, second, again = play(app_for(played(rounds=1)), story)
    assert best == again != second


@pytest.mark.usefixtures("quick_bots")
def test_moving_the_cursor_puts_the_hint_away():
    async def story(driver):
        await press(driver, "i 1")
        assert "Hint: " in driver.text
        await press(driver, "down")
        assert "Hint: " not in driver.text

    play(app_for(played(rounds=1)), story)


@pytest.mark.usefixtures("quick_bots")
def test_a_practice_game_does_not_ask():
    match = played(rounds=1)
    match.practice = True

    async def story(driver):
        await press(driver, "i")
        return driver.text

    assert "Hint" in play(app_for(match), story)


@pytest.mark.usefixtures("quick_bots")
def test_the_hinted_row_and_the_whole_hint_are_in_sight():
    async def story(driver):
        await press(driver, "i 1")
        for _ in range(5):
            assert f">{driver.navigator.keys()[driver.navigator.cursor]} " in driver.text
            assert " ".join(plain(driver.app.screen.table.advice()).split()) in words(driver)
            await press(driver, "enter i")

    play(app_for(played(players=4, rounds=1)), story, TMUX)


@pytest.mark.usefixtures("quick_bots")
def test_there_are_none_at_a_shared_table():
    own = library()
    saved = as_shared(own.add(played(rounds=1)))

    async def story(driver):
        await press(driver, "i")
        assert "Hints are off at a shared table." in driver.text
        assert driver.match.hints == 0

    play(Fiefdom(own, saved), story)


@pytest.mark.usefixtures("quick_bots")
def test_there_is_none_behind_the_hand_over():
    async def story(driver):
        await press(driver, "i")
        return driver.text

    match = match_at(new_game("burgundy", 2, 1), people=[0, 1])
    assert "only when it is your move" in play(app_for(match), story)


@pytest.mark.usefixtures("quick_bots")
@pytest.mark.parametrize("game", slow_but_for("orleans"))
def test_the_longest_hint_fits_a_small_table_with_its_row_in_sight(monkeypatch, game):
    longest = "With a reason that fills all its room you score more. " * 5
    monkeypatch.setattr("tui.session.hints.advise", lambda *_, **__: longest[:HINT_ROOM])

    async def story(driver):
        await press(driver, "i 1")
        for _ in range(3):
            assert f">{driver.navigator.keys()[driver.navigator.cursor]} " in driver.text
            assert " ".join(plain(driver.app.screen.table.advice()).split()) in words(driver)
            await press(driver, "enter i")

    play(app_for(played(game, rounds=1)), story, TMUX)
