import pytest
from textual.binding import Binding

from tests.conformance.setups import every_game
from tests.tui.aids import played, press, words
from tests.tui.driver import LARGE, TMUX, app_for, play
from tui.screens.key_list import keys_explained
from tui.screens.table.keys import AZERTY_DIGITS, TABLE_KEYS
from tui.text.glyphs import to_ascii
from tui.text.spans import plain, width_of


def screens(*runs, match=None, size=TMUX):
    async def story(driver):
        shown = []
        for keys in runs:
            await press(driver, keys)
            shown.append(words(driver))
        return shown

    return play(app_for(match or played(rounds=0)), story, size)


def test_help_explains_the_cursor_row_first_and_then_opens_the_rules():
    menu, row, rules = screens("1", "?", "?")
    card = menu.split(">1 ")[1].split()[0]
    assert f"{card} German:" in row and "Now: Spend your" in row
    assert "Goal German: Spielidee" in rules


@pytest.mark.usefixtures("quick_bots")
def test_help_has_the_hint():
    assert "Hint: " in screens("i 1 ?")[0]


@pytest.mark.usefixtures("quick_bots")
def test_help_explains_whichever_screen_is_open():
    score, analysis, records = screens("?", "q 3 ?", "q q q 8 ?", match=played())
    assert "This is the final score" in score
    assert "This is an analysis" in analysis
    assert "Tab turns the page" in records


@every_game
@pytest.mark.parametrize("size", [TMUX, pytest.param((200, 50), marks=pytest.mark.long)])
def test_every_page_fits_its_width_and_does_not_say_that_the_game_is_over(game, size):
    async def story(driver):
        await press(driver, "?")
        for page in driver.app.screen.pages:
            text = page.sheet.text
            assert max(map(width_of, page.sheet.lines)) < page.sheet.size.width
            assert "game over" not in text.lower()
            assert to_ascii(text).count("?") == text.count("?")
            await press(driver, "tab")

    play(app_for(played(game, rounds=0)), story, size)


def test_every_key_of_the_table_is_explained():
    unexplained = [key.key for key in TABLE_KEYS if not key.tooltip]
    assert [key.split(",")[0] for key in unexplained] == list(AZERTY_DIGITS)


def test_keys_with_one_explanation_share_a_line():
    bindings = [
        Binding("up,k,K", "up", tooltip="Move"),
        Binding("shift+tab", "down", tooltip="Move"),
        Binding("slash", "search", "search"),
        Binding("z", "secret", show=False),
    ]
    lines = [(plain(keys), about) for keys, about in keys_explained(bindings)]
    assert lines == [("Up, Shift-Tab, k", "Move"), ("/", "Search")]


def test_the_search_is_a_text_field():
    typed, mended, done, cleared, closed = screens(
        "? / q j 1 [ b ]", "ctrl+u w i d e home right e", "enter", "escape", "q"
    )
    assert "qj1[b]" in typed and "0 entries" in typed and "No entry" in typed
    assert "weide" in mended and "1 entry" in mended and "Pasture" in done
    assert "Goal" in cleared
    assert "Your turn" in closed


def test_arrows_and_enter_reach_the_search_and_the_end_of_the_rules():
    found, end = screens("? left enter m i n e", "escape end")
    assert "Mine Cards German: Mine" in found
    assert "Goal German" not in end and "↓ " not in end.replace("↑↓ scroll", "")


def test_the_mouse_turns_pages_scrolls_and_uses_the_contents():
    async def story(driver):
        await press(driver, "?")
        await driver.click("Rules")
        await driver.wheel("Spielidee")
        assert "Spielidee" not in driver.text
        await driver.click("  Cloister")
        assert "Kloster" in driver.text

    play(app_for(played(rounds=0)), story, LARGE)


def test_the_whole_story_opens_at_its_end():
    end, start, closed = screens("m", "home", "m", match=played(rounds=3))
    assert "Round 4" in end and "Round 1" not in end
    assert "Round 1" in start
    assert "Your turn" in closed


def test_learn_opens_a_games_rules_without_starting_it():
    async def story(driver):
        await press(driver, "g b r / a r c h e r")
        assert "Troyes Rules" in words(driver)
        assert "Archer" in driver.text
        return driver.app.library.games()

    assert play(app_for(), story) == []


def test_a_wrong_correction_is_reported_and_the_guided_game_still_starts(home):
    (home / "components").mkdir(parents=True)
    (home / "components" / "burgundy.toml").write_text("[triplets]\nship = 'many'\n")

    async def story(driver):
        await press(driver, "g r")
        assert "triplets.ship" in words(driver)
        await press(driver, "q g")
        assert "Coach" in driver.text

    play(app_for(), story)
