import re

import pytest

from core.engine.match import HUMAN, Seat
from saves.library import Library
from tests.conformance.setups import every_game_if_long
from tests.saves.playing import full_disk
from tests.saves.sharing import play_until, seated
from tests.tui.aids import played, press, scoring, words
from tests.tui.driver import LARGE, TMUX, app_for, library, play
from tui.app import Fiefdom
from tui.screens import score


def screen(match, keys="", earlier=(), size=TMUX):
    own = library()
    for game in earlier:
        own.add(game)

    async def story(driver):
        await press(driver, keys)
        return words(driver)

    return play(app_for(match), story, size)


def test_a_win_and_a_loss_look_different():
    won, lost = screen(scoring(90)), screen(scoring(-1))
    assert "Victory" in won and "You win by" in won and "═" in won
    assert "Defeat" in lost and "Odo wins by" in lost and "═" not in lost


def test_whoever_resigns_has_lost_even_when_ahead():
    match = played(rounds=1)
    match.state = match.state.clone()
    match.state.players[0].points += 50
    match.resign(0)
    assert "Defeat" in screen(match) and "You resigned." in screen(match)


def test_a_game_of_bots_is_neither_won_nor_lost():
    match = played()
    match.seats = (Seat("Odo", "easy"), Seat("Hugh", "easy"))
    assert "The result" in screen(match)


@every_game_if_long
@pytest.mark.parametrize("size", [TMUX, LARGE])
def test_every_total_and_source_can_be_read(game, size):
    match = played(game, players=4)

    async def story(driver):
        for seat, total in enumerate(match.state.scores()):
            assert re.search(rf"{match.seats[seat].name} +▇* {total} VP", driver.text)
        for part in match.state.score_parts(0):
            assert re.search(rf"{part.source} +{part.points} ", driver.text)
            assert part.detail in words(driver)
            await driver.press("down")

    play(app_for(match), story, size)


def test_the_winner_is_kept_back_during_the_count_and_any_key_ends_it(monkeypatch):
    monkeypatch.setattr(score, "_COUNT_SECONDS", 1000)

    async def story(driver):
        assert "Counting: Triplets" in driver.text and "Game over" in driver.text
        assert "You win" not in driver.text and "90 VP" not in driver.text
        await driver.press("down")
        assert "You win" in driver.text and "90 VP" in driver.text
        assert driver.text.count("First triplets") == 2

    play(app_for(scoring(90), pace="brisk"), story)


def test_the_count_ends_by_itself(monkeypatch):
    monkeypatch.setattr(score, "_COUNT_SECONDS", 0.01)

    async def story(driver):
        await driver.pilot.pause(0.2)
        return driver.text

    assert "Victory" in play(app_for(scoring(90), pace="brisk"), story)


def test_a_stray_enter_starts_nothing():
    assert "Game over" in screen(played(), "enter enter")
    assert len(library().games()) == 1


@pytest.mark.parametrize(("keys", "same"), [("right enter", False), ("right right enter", True)])
def test_playing_again_deals_anew_or_the_same(keys, same):
    screen(played(), keys)
    new, old = (library().load(row.id).match for row in library().games())
    assert (new.finished, new.seats, new.seed == old.seed) == (False, old.seats, same)


def test_the_final_board_leads_back_and_a_click_takes_a_choice():
    async def story(driver):
        await driver.click("Final board")
        assert "as the game left it" in driver.text
        await press(driver, "enter")
        assert "Where the points came from" in driver.text
        await press(driver, "up enter")
        assert "Quick start" in driver.text

    play(app_for(played()), story)


def test_a_name_is_not_read_as_markup():
    match = played()
    match.seats = (Seat("[b]Ann[/]"), Seat("[/x"))
    assert screen(match, size=LARGE).count("[b]Ann[/]") >= 3


def test_after_a_shared_game_play_again_opens_a_table_and_there_is_no_same_deal():
    ann, _ = play_until(seated(), lambda match: match.finished)

    async def story(driver):
        assert "Same deal" not in driver.text
        await press(driver, "2 1")
        return [table for table in driver.app.watcher.lobby.tables() if not table.started]

    (table,) = play(Fiefdom(Library.open(ann.match.seats[ann.seat].name), ann), story)
    assert [seat.kind for seat in table.row.seats] == [HUMAN, HUMAN]


def test_beating_your_best_in_the_same_set_up_is_announced():
    assert "A new personal best!" in screen(scoring(31), earlier=[scoring(30), scoring(60, "Ann")])


def test_a_first_game_or_one_with_other_seats_beats_nothing():
    assert "personal best" not in screen(scoring(31), earlier=[scoring(20, players=3)])


def test_a_level_score_or_a_practice_game_is_no_new_best():
    assert "personal best" not in screen(scoring(30), earlier=[scoring(30)])
    assert "personal best" not in screen(scoring(40, practice=True))


def test_saving_resumes_on_the_score_screen():
    own = library()
    with full_disk():
        saved = own.add(scoring(90))

    async def story(driver):
        assert "NOT SAVED" in words(driver) and "Not saved" in words(driver)
        del saved.save
        await driver._until(lambda: "✓ saved" in words(driver))
        assert "Not saved" not in words(driver)

    saved.save = lambda: None  # The disk stays full until the screen has been seen.
    play(Fiefdom(own, saved), story)
    assert Library.open().load(1).match == saved.match
