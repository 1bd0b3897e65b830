"""New game and Settings."""

import pytest

from core import GAMES, new_game
from core.engine.match import HUMAN
from saves.config.settings import Setup
from saves.library import Library
from tests.tui.driver import LARGE, TMUX, app_for, play
from tui.session.seating import seats_for
from tui.session.setup import NewGame

TWO_PEOPLE = ("6", "down", "right", "down", "down", "left", "left", "left", "left")
"""Burgundy, with the cursor on the second seat."""


def names(seats):
    return [seat.name for seat in seats]


def test_arrows_and_enter_set_a_game_up_and_it_becomes_the_quick_start():
    async def story(driver):
        await driver.press("6", "right", "down", "right", "down", "down", "left", "left")
        await driver.press(*["down"] * 6, "enter", "end", "enter")
        assert driver.match.state.game == "village"

    play(app_for(), story)
    assert Library.open().settings.setups == {"village": Setup((HUMAN, "easy"), ("inn", "inn-b"))}


def test_the_last_option_of_the_longest_form_scrolls_into_view():
    async def story(driver):
        await driver.press("6", "right", "down", "left", "end", "up", "up")
        assert ">  Conny's die" in driver.text and "s Start" in driver.text
        await driver.press("down")
        assert ">  Seed" in driver.text

    play(app_for(), story, TMUX)


@pytest.mark.parametrize("size", [TMUX, LARGE])
def test_set_up_says_which_values_are_unconfirmed(size):
    async def story(driver):
        await driver.press("6", "left")
        assert GAMES["troyes"].unconfirmed in " ".join(driver.text.split())

    play(app_for(), story, size)


def test_a_name_is_edited_as_in_any_text_field_and_is_never_markup():
    async def story(driver):
        await driver.press(*TWO_PEOPLE, "enter")
        await driver.type("q1 jx")
        await driver.press("backspace", "left", "delete", "home")
        await driver.paste("[b]Zoë-")
        await driver.press("enter")
        assert "[b]Zoë-q1" in driver.text
        await driver.press("s")
        assert names(driver.match.seats) == ["P1", "[b]Zoë-q1"]

    play(app_for(), story)


def test_a_name_that_is_taken_is_refused_and_escape_drops_it():
    async def story(driver):
        await driver.press(*TWO_PEOPLE, "enter", "p", "1", "down")
        assert "Another seat is called P1 already." in driver.text and ">4" in driver.text
        await driver.press("escape", "s")
        assert names(driver.match.seats) == ["P1", "P2"]

    play(app_for(), story)


def test_keys_typed_ahead_reach_the_field_that_they_were_meant_for():
    async def story(driver):
        await driver.type_ahead("6", "up", "up", "4", "2", "enter", "enter")
        assert driver.match.seed == 42

    play(app_for(), story)


def test_a_seed_that_is_no_number_is_refused_and_one_that_is_deals_its_game():
    async def story(driver):
        await driver.press("6", "4", "7", "x", "enter")
        assert "A seed is a whole number" in driver.text
        await driver.press("backspace", "enter", "enter")
        assert driver.match.state.view(0) == new_game("burgundy", 1, 7).view(0)

    play(app_for(), story)


def test_the_mouse_picks_choices_enters_fields_and_starts():
    async def story(driver):
        await driver.press("6")
        await driver.click("Orléans")
        await driver.click("easy")
        await driver.click("Isaut")
        await driver.press("end", "e")
        await driver.click("Start")
        assert [(seat.name, seat.kind) for seat in driver.match.seats] == [
            ("Odo", "easy"),
            ("Isaute", "normal"),
        ]

    play(app_for(), story)


def test_no_bot_gets_a_name_that_a_person_has():
    assert names(seats_for([HUMAN, "easy"], "odo")) == ["odo", "Isaut"]
    setup = NewGame(Library.open())
    setup.set_name(0, "Isaut")
    setup.set_players(3)
    assert names(setup.seats()) == ["Isaut", "Odo", "Hugh"]


def test_a_seat_that_comes_back_does_not_bring_a_taken_name_with_it():
    setup = NewGame(Library.open())
    setup.set_players(2)
    setup.set_name(1, "Ann")
    setup.set_players(1)
    setup.set_name(0, "Ann")
    setup.set_players(2)
    assert names(setup.seats()) == ["Ann", "Odo"]


def test_an_option_goes_with_the_one_that_it_needs():
    setup = NewGame(Library.open())
    setup.choose_game("village")
    for option in ("port", "inn-b", "inn"):
        setup.toggle(option)
    assert setup.options == ("port",)


def test_each_setting_shows_at_once_and_is_kept():
    async def story(driver):
        await driver.press("9", "left", "left")
        assert driver.app.theme == "light"
        await driver.press("down", "enter")
        assert driver.text.isascii()
        await driver.press("down", "left", "down", "right", "down", "A", "n", "n", "enter")
        await driver.press("down", "enter")
        assert "Quick start" in driver.text

    play(app_for(), story)
    kept = Library.open().settings
    assert (kept.theme, kept.ascii, kept.pace) == ("light", True, "step")
    assert (kept.mouse, kept.name) == (False, "Ann")


def test_settings_that_cannot_be_written_say_so(home):
    async def story(driver):
        await driver.press("9")
        home.mkdir(exist_ok=True)
        (home / "settings.toml").write_text("broken")
        await driver.press("3")
        assert "Settings are not saved" in driver.text

    play(app_for(), story)
