"""What is in view at the table, look mode, the mouse and the moments."""

import pytest

from core.engine.match import Seat
from tests.core.games.burgundy.positions import position
from tests.tui.driver import app_for, match_at, play

LARGE = (200, 50)
DISPLAY = {1: "bank-5", 3: "mine-6", 6: "ship-1"}


def table(players=1, pace="instant", **more):
    game = position(players, hand=(3, 6), display=DISPLAY, **more)
    return app_for(match_at(game, [0]), pace=pace)


def tabs(driver):
    return [panel.tab for panel in driver.app.screen.board.shown]


def test_tab_goes_through_what_is_out_of_view_and_the_menu_stays_live():
    async def story(driver):
        seen = []
        for _ in range(5):
            await driver.press("tab")
            seen.append(tabs(driver)[-1])
        assert seen == ["Display", "Goods and animals", "Rounds", "Players", "Estates"]
        await driver.press("shift+tab", "1")
        assert "[Players]" in driver.text
        assert "Which card will you take?" in driver.text

    play(table(), story)


def test_resizing_keeps_the_open_stage_and_the_cursor():
    async def story(driver):
        await driver.press("1", "down")
        for size in (LARGE, (120, 36), (80, 23)):
            await driver.resize(*size)
            assert ">2  Ship" in driver.text

    play(table(), story)


def test_the_board_previews_the_cursor_row():
    async def story(driver):
        await driver.press("1")
        assert "▸Bank" in driver.text
        assert "2→1 workers" in driver.text
        assert "◌ Bank" in driver.text

    play(table(workers=2), story, LARGE)


def test_home_and_end_go_to_the_ends_of_a_menu_that_scrolls():
    async def story(driver):
        await driver.press("escape", "end")
        assert ">a Look around" in driver.text
        assert "more row" in driver.text
        await driver.press("home")
        assert ">1 Back to the game" in driver.text

    play(table(), story, (80, 23))


@pytest.mark.parametrize("size", [(80, 23), LARGE])
def test_looking_with_one_arrow_reaches_everything_on_every_panel(size):
    async def story(driver):
        screen, seen = driver.app.screen, set()
        await driver.press("v")
        for _ in range(60):
            seen.add(screen.look.mark)
            await driver.press("right")
        assert {"display:1:bank-5", "estate:None:ship", "pile:3", "round:5", "die:0:6"} <= seen
        assert driver.match.move_count == 0

    play(table(), story, size)


def test_enter_on_a_card_that_is_looked_at_goes_to_its_row():
    async def story(driver):
        await driver.press("1", "v")
        while driver.app.screen.look.mark != "display:6:ship-1":
            await driver.press("right")
        assert "Take the top card of either goods pile" in driver.text
        await driver.press("enter")
        assert driver.navigator.row.name == "Ship"
        assert driver.match.move_count == 0

    play(table(), story, LARGE)


def test_one_click_on_a_row_moves_the_cursor_and_a_second_chooses_it():
    async def story(driver):
        await driver.click("Take a card")
        assert driver.navigator.depth == 1
        await driver.click("Take a card")
        await driver.click("gives a good")
        assert (driver.navigator.row.name, driver.match.move_count) == ("Ship", 0)
        await driver.click("gives a good")
        assert driver.match.steps[1].moves == ("take ship-1 from 6 with 6",)

    play(table(), story)


def test_clicks_on_a_card_of_the_board_lead_through_the_stages_to_its_move():
    async def story(driver):
        card = driver.find("place with 1")
        await driver.click(card, times=3)
        assert (driver.navigator.row.name, driver.match.move_count) == ("Ship", 0)
        await driver.click(card)
        assert driver.match.steps[1].moves == ("take ship-1 from 6 with 6",)

    play(table(), story, LARGE)


def test_pointing_explains_and_tabs_and_the_footer_can_be_clicked():
    async def story(driver):
        await driver.hover("Cloister")
        assert "Three Cloisters score 6 VP" in driver.text
        await driver.click("Rounds")
        assert "[Rounds]" in driver.text
        await driver.click("look")
        assert "Looking" in driver.text

    play(table(), story)


def test_the_wheel_scrolls_a_long_menu():
    async def story(driver):
        await driver.press("escape")
        assert "Look around" not in driver.text
        for _ in range(3):
            await driver.wheel("Resign")
        assert "Look around" in driver.text

    play(table(), story, (80, 23))


TRIPLET = {"projects": "mine-6", "estate": ["mine-1 mine-2"]}


def test_a_triplet_gets_a_card_that_the_next_key_ends_without_being_lost():
    async def story(driver):
        await driver.press("2")
        assert "Three Mines!" in driver.text
        await driver.press("down")
        assert "Three Mines!" not in driver.text
        assert driver.navigator.cursor == 1

    play(table(pace="brisk", **TRIPLET), story)


def test_the_instant_pace_has_no_moments():
    async def story(driver):
        await driver.press("2")
        assert "Which bonus" in driver.text
        assert "Three Mines!" not in driver.text

    play(table(**TRIPLET), story)


def test_a_long_name_stays_text_and_leaves_the_estates_their_width():
    async def story(driver):
        saved = driver.app.screen.session.saved
        saved.set_seat(1, Seat("[b]Wolfeschlegel", "random"))
        await driver.press("tab")
        assert "[b]Wolfeschlegel" in driver.text
        estates = driver.app.screen.board.panels[0]
        assert all(len(line) <= 76 for line in estates.text.splitlines())

    play(table(2), story)
