import pytest

from saves.errors import SaveError
from saves.exchange import export_game, import_game
from tests.conformance.setups import every_game_if_long
from tests.tui.aids import as_shared, played, press, words
from tests.tui.driver import TMUX, app_for, library, play
from tui.app import Fiefdom
from tui.session.game import GameSession
from tui.session.replay import play_on

pytestmark = pytest.mark.usefixtures("quick_bots")


def test_page_down_and_up_go_by_rounds():
    async def story(driver):
        await press(driver, "3")
        headers = []
        for key in ("pagedown", "pagedown", "right", "pageup", "pageup", "end", "home"):
            await press(driver, key)
            headers.append(driver.text.split("Round ")[1][0])
        return "".join(headers)

    assert play(app_for(played()), story) == "2333251"


@every_game_if_long
def test_every_round_and_page_of_every_game_can_be_shown(game):
    async def story(driver):
        await press(driver, "3")
        replay, pictures = driver.app.screen.table.replay, set()
        while replay.count < replay.last:
            await press(driver, "pagedown right tab 5")
            pictures.add(driver.text)
        assert "Game over" not in "".join(pictures)
        return len(pictures), driver.text

    match = played(game)
    pictures, last = play(app_for(match), story, TMUX)
    assert pictures >= 4
    assert f"move {match.move_count} of {match.move_count}" in last


def test_playing_on_from_a_finished_game_keeps_its_deal_and_is_practice():
    async def story(driver):
        await press(driver, "3 pagedown")
        while driver.app.screen.table.replay.state.to_act != 0:
            await press(driver, "right")
        position = driver.app.screen.table.replay.state
        await press(driver, "p")
        assert len(library().games()) == 1
        await press(driver, "up enter")
        assert driver.match.state == position

    play(app_for(played()), story)
    practice, source = library().games()
    assert (practice.practice, practice.finished, source.finished) == (True, False, True)
    match = library().load(practice.id).match
    assert import_game(export_game(match).encode())[0] == match


def test_an_unfinished_shared_game_cannot_be_played_on_from():
    own = library()
    saved = as_shared(own.add(played(rounds=1)))
    with pytest.raises(SaveError, match="until it has ended"):
        play_on(own, GameSession(saved), saved.match.state, 0)

    async def story(driver):
        await press(driver, "escape 9 p")
        return words(driver)

    assert "until it has ended" in play(Fiefdom(own, saved), story)
    assert len(own.games()) == 1


def test_where_the_rules_have_changed_the_log_is_still_shown():
    match = played()
    second_round = sorted(match.kept)[1]
    match.kept[second_round] = altered = match.kept[second_round].clone()
    altered.players[0].silver += 1

    async def story(driver):
        await press(driver, "3 right right")
        assert "only the story" in words(driver)
        assert "Odo" in driver.text
        await press(driver, "p up enter")
        assert len(library().games()) == 1
        await press(driver, "pagedown pagedown")
        assert "only the story" not in words(driver)

    play(app_for(match), story)


def test_saved_games_opens_the_replay_and_q_comes_back():
    async def story(driver):
        await press(driver, "q 7 r")
        assert "Replay: move 0 of" in driver.text
        await press(driver, "q")
        assert "Saved games" in driver.text

    play(app_for(played(rounds=1)), story)
