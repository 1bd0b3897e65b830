import re

import pytest

from saves.errors import SaveError
from tests.conformance.setups import every_game_if_long
from tests.tui.aids import as_shared, given_up, played, press, settle, words
from tests.tui.driver import LARGE, TMUX, app_for, library, play
from tui.app import Fiefdom
from tui.screens.table.keys import analysis_keys
from tui.session.game import GameSession
from tui.session.replay import play_on

quickly = pytest.mark.usefixtures("quick_bots")


def test_the_keys_work_while_the_bots_process_goes_through_the_game():
    async def story(driver):
        await driver.press("3")
        assert "Analysing: 0%" in driver.text
        assert "The bot is thinking" in driver.text
        await driver.press("right", "m")
        assert "[Moves]" in driver.text
        await driver.press("m", "v")
        assert "[Moves]" not in driver.text and "Looking" in driver.text
        await driver.press("q")
        assert "Game over" in driver.text

    play(app_for(played(players=1)), story)


@quickly
def test_page_down_and_up_go_by_rounds():
    async def story(driver):
        await press(driver, "3")
        headers = []
        for key in ("pagedown", "pagedown", "right", "pageup", "pageup", "end", "home"):
            await press(driver, key)
            headers.append(driver.text.split("Round ")[1][0])
        return "".join(headers)

    assert play(app_for(given_up(rounds=3)), story) == "2333241"


@quickly
@pytest.mark.long
@every_game_if_long
def test_every_round_of_every_game_can_be_shown_from_each_seat(game):
    async def story(driver):
        await press(driver, "3")
        replay, pictures = driver.app.screen.table.replay, set()
        while replay.count < replay.last:
            await press(driver, "pagedown right down tab s")
            pictures.add(driver.text)
        assert not any("Game over" in text or "…" in text for text in pictures)
        return len(pictures), driver.text

    pictures, last = play(app_for(played(game)), story, TMUX)
    assert pictures >= 4
    assert "The end of the game" in last


@quickly
def test_a_mistake_is_marked_in_the_list_and_under_the_graph_and_clicks_go_to_moves():
    async def story(driver):
        await press(driver, "3 n")
        table = driver.app.screen.table
        number = table.replay.number_at(table.replay.count)
        assert re.search(rf"> *{number}! ● You", driver.text)
        assert re.search(r"Round .*─!─", driver.text)
        assert re.search(r"Your chance to win +\d+%", driver.text)
        following = table.replay.stop_after(1)
        column, row = driver.find(f"{number}! ")
        lines = driver.text.splitlines()
        row = next(y for y in range(row + 1, len(lines)) if lines[y][column : column + 2].strip())
        await driver.click((column, row))
        assert table.replay.count == following
        await driver.wheel("Moves", down=False)
        assert table.replay.number_at(table.replay.count) == number
        column, row = driver.find("Round 1─")
        await driver.click((column + len("Round "), row))
        await settle(driver)
        assert "Before move 1 of" in driver.text

    play(app_for(given_up()), story, LARGE)


@quickly
def test_a_click_on_a_piece_goes_to_a_row_that_uses_it_also_in_a_second_try():
    async def story(driver):
        await press(driver, "3 n")
        table = driver.app.screen.table
        for keys in ("", "r"):
            await press(driver, keys)
            marks = {mark for panel in driver.app.screen.board.shown for mark in panel.places()}
            found = {mark: table.row_for(mark) for mark in marks}
            assert None in found.values()
            assert all(found[mark] is not None for mark in marks & table.scene().touched)
            assert set(found.values()) != {None}

    play(app_for(given_up()), story, LARGE)


@quickly
def test_a_second_try_has_the_keys_of_a_game_and_a_practice_game_keeps_the_analysis():
    async def story(driver):
        await press(driver, "3 n r")
        table = driver.app.screen.table
        assert "A second try" in driver.text
        assert "Better" not in driver.text and "next mistake" not in driver.text
        await press(driver, "escape")
        assert "Better" in driver.text and "next mistake" in driver.text
        position = table.replay.state
        await press(driver, "p")
        assert len(library().games()) == 1
        await press(driver, "up enter")
        assert driver.match.practice and driver.match.state == position
        await press(driver, "q 7 down a")
        assert driver.app.screen.table.analysis is table.analysis
        await press(driver, "q")
        assert "Saved games" in driver.text

    play(app_for(given_up()), story)


@quickly
def test_an_unfinished_shared_game_gets_no_advice_and_cannot_be_played_on_from():
    own = library()
    saved = as_shared(own.add(played(rounds=1)))
    with pytest.raises(SaveError, match="until it has ended"):
        play_on(own, GameSession(saved), saved.match.state, 0)

    async def story(driver):
        await press(driver, "escape 9 p")
        assert not driver.app.screen.table.chances
        return words(driver)

    assert "until it has ended" in play(Fiefdom(own, saved), story)
    assert len(own.games()) == 1


@quickly
def test_where_the_rules_have_changed_the_moves_are_still_told():
    match = given_up(rounds=2)
    second_round = sorted(match.kept)[1]
    match.kept[second_round] = altered = match.kept[second_round].clone()
    altered.players[0].silver += 1

    async def story(driver):
        await press(driver, "3 right right")
        assert "only the story" in words(driver)
        assert "Odo" in driver.text
        await press(driver, "p up enter")
        assert len(library().games()) == 1
        await press(driver, "pagedown")
        assert "only the story" not in words(driver)

    play(app_for(match), story)


def test_the_help_says_what_m_opens_in_an_analysis():
    (about,) = [binding.tooltip for binding in analysis_keys() if binding.key == "m"]
    assert about.startswith("The list of moves")
