"""Below 80x23 every screen gives way to a notice, and comes back as it was."""

import pytest

from tests.tui.driver import TMUX, app_for, match_until, play
from tests.tui.keys import click_at

SCREENS = {
    "home": (None, ""),
    "table": (lambda: match_until("burgundy", 2, lambda state: True), "down"),
    "help": (lambda: match_until("burgundy", 2, lambda state: True), "?"),
    "story": (lambda: match_until("burgundy", 2, lambda state: state.round == 2), "m"),
    "score": (lambda: match_until("burgundy", 2, lambda state: False, level="random"), "down"),
}


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_is_covered_and_takes_no_input_until_the_window_grows(name):
    match, keys = SCREENS[name]

    async def story(driver):
        await driver.press(*keys.split())
        before = driver.text
        for size in ((1, 1), (200, 22), (40, 10)):
            await driver.resize(*size)
            await driver.send("1", "\r", "\t", "q", click_at((5, 5)), "\x1b[200~1\x1b[201~")
        assert "Window too small: it is 40x10" in driver.text
        await driver.resize(*TMUX)
        assert driver.text == before

    play(app_for(match and match()), story, TMUX)


def test_a_screen_that_opens_in_a_small_window_is_covered_too():
    async def story(driver):
        assert "too small" in driver.text
        driver.app.tell("Please note", ["The disk is full."])
        await driver.rest()
        assert "too small" in driver.text and "disk" not in driver.text
        await driver.resize(*TMUX)
        assert "The disk is full." in driver.text
        await driver.press("escape")
        assert "Quick start" in driver.text

    play(app_for(), story, (60, 20))
