"""Home, and what holds for every screen that it leads to."""

import pytest

from core import GAMES
from saves.config.settings import Setup
from saves.library import Library
from tests.conformance.reading import codes_in
from tests.tui.driver import LARGE, TMUX, app_for, match_until, play
from tui.screens.home import HomeScreen
from tui.session.covers import PAINTS, cover_for
from tui.text.spans import plain, wrapped


def words(driver):
    return " ".join(driver.text.split())


def unfinished():
    return Library.open().add(match_until("burgundy", 2, lambda game: game.round == 2))


@pytest.mark.parametrize("game", GAMES)
def test_a_cover_has_its_measures(game):
    cover = cover_for(game)
    rows, sketch = cover.pixels.split(), cover.sketch.strip("\n").splitlines()
    assert [len(row) for row in rows] == [24] * 12 and set("".join(rows)) <= set(PAINTS)
    assert len(sketch) == 5 and max(map(len, sketch)) <= 16 and cover.sketch.isascii()
    assert len(cover.tagline) <= 24


@pytest.mark.parametrize("size", [TMUX, (100, 30), (80, 50), (160, 42), (200, 50)])
def test_home_shows_everything_at_every_size(size):
    unfinished()

    async def story(driver):
        for text in ("Continue", "Quick start", "g Learn", "9 Settings", "q quit", "▀"):
            assert text in driver.text
        for game in GAMES:
            assert all(word in driver.text for word in cover_for(game).tagline.split())
        assert "…" not in driver.text

    play(app_for(), story, size)


@pytest.mark.parametrize(
    "terminal", [{"ascii_only": True}, {"colour_system": "standard"}], ids=["ascii", "sixteen"]
)
def test_a_sketch_stands_in_for_each_picture(terminal):
    async def story(driver):
        assert "▀" not in driver.text and "|o   o|" in driver.text

    play(app_for(**terminal), story)


def test_enter_opens_the_first_lesson_a_digit_deals_and_later_enter_continues():
    async def story(driver):
        await driver.press("enter")
        assert "Burgundy" in driver.text and "Lesson 1 of 5" in driver.text
        await driver.press("q", "4")
        assert driver.match.state.game == "burgundy" and len(driver.match.seats) == 1
        saved = unfinished()
        await driver.press("q", "enter")
        assert driver.match.state == saved.match.state

    play(app_for(), story)


def test_the_arrows_reach_every_entry():
    unfinished()

    async def story(driver):
        reached = set()
        for key in ["down", *["right"] * 4, *["down"] * 4, "left", *["up"] * 4]:
            await driver.press(key)
            reached |= {key for key in "123456789dzg" if f">{key} " in driver.text}
            assert driver.text.count(">") == 1
        assert reached == set("123456789dzg")

    play(app_for(), story)


@pytest.mark.parametrize("key, heading", [("-", "New game"), ("è", "Saved games"), ("G", "Learn")])
def test_a_french_keyboard_and_caps_lock_choose_rows(key, heading):
    async def story(driver):
        await driver.press(key)
        assert driver.text.startswith(f" Fiefdom  {heading}")

    play(app_for(), story)


def test_pointing_explains_and_the_second_click_chooses():
    async def story(driver):
        await driver.hover("Records")
        assert "Your ratings and bests" in driver.text
        await driver.click("Settings")
        assert ">9 Settings" in driver.text
        await driver.click("Settings")
        assert "Bot pace" in driver.text
        await driver.click("q home")
        await driver.click("Buy your", times=2)
        assert driver.match.state.game == "troyes"

    play(app_for(), story)


@pytest.mark.parametrize("keys", ["", "6", "6 right", "7", "9", "g"])
def test_each_screen_explains_itself_and_every_row_in_whole_words(keys):
    unfinished()

    async def story(driver):
        await driver.press(*keys.split())
        screen = driver.app.screen
        for control in screen.controls:
            for place in range(control.count):
                about = control.about(place)
                assert about and not codes_in(plain(about)) - {"+"}
                assert len(wrapped(about, 78)) <= screen.DETAIL_LINES, about
        await driver.press("?")
        assert " ".join(screen.HELP.split()[:6]) in words(driver)

    play(app_for(), story, TMUX)


@pytest.mark.parametrize("key", "679g")
def test_escape_leads_back_home(key):
    async def story(driver):
        await driver.press(key, "escape")
        assert isinstance(driver.app.screen, HomeScreen)

    play(app_for(), story, LARGE)


def test_a_long_detail_takes_the_room_that_it_needs():
    everything = Setup(("human", *["easy"] * 4), tuple(GAMES["village"].options))

    async def story(driver):
        await driver.press("down", "right")
        assert "No compensation and Conny's die." in words(driver) and "q quit" in driver.text

    play(app_for(setups={"village": everything}), story, TMUX)


def test_what_the_library_has_to_say_is_told_as_soon_as_a_game_has_started(monkeypatch):
    def components(library, game):
        library.notices.append("A correction is [b]not used.")

    monkeypatch.setattr(Library, "components", components)

    async def story(driver):
        await driver.press("4")
        assert "A correction is [b]not used." in driver.text
        await driver.press("enter")
        assert "Your turn" in driver.text and driver.match.move_count == 0

    play(app_for(), story)
