"""Orléans in the real app."""

from core.games.orleans import moves as m
from core.games.orleans.positions import occupy
from tests.core.games.orleans.positions import planning, ready
from tests.tui.driver import app_for, match_at, play
from tests.tui.games.orleans.positions import recorded, staged
from tui.text.spans import plain


def at_the_table(match, keys, look):
    async def story(driver):
        for key in keys.split():
            await driver.press(key)
            await driver.bots()
        await driver.pilot.pause()
        return look(driver)

    return play(app_for(match), story)


def decision(driver):
    return driver.match.state.round, driver.match.state.pending[-1]


def test_the_most_followers_are_drawn_without_a_key():
    """With the Castle's Knight, that is five."""

    def look(driver):
        return decision(driver), len(driver.match.state.players[0].market)

    assert at_the_table(staged(ready("castle")), "4", look) == ((2, m.Planning(0)), 5)


def test_the_draw_waits_if_there_is_someone_to_recall():
    match = staged(occupy(ready("castle"), "ship", ". . K"))
    assert at_the_table(match, "4", decision) == (2, m.Drawing(0))


def test_undo_brings_the_draw_back_so_that_fewer_can_be_drawn():
    def market(driver):
        return len(driver.match.state.players[0].market)

    assert at_the_table(staged(ready("castle")), "4 u x 1", market) == 4


def test_a_draw_without_a_key_leaves_the_end_of_the_last_round_in_the_news():
    def news(driver):
        table = driver.app.screen.table
        return [plain(passage.text) for passage in table.passages[-table.news :]]

    assert "▲ Odo got 1 coin as Income." in at_the_table(staged(ready("castle")), "4", news)


def test_each_person_at_one_keyboard_has_their_followers_drawn():
    match = match_at(ready("castle"), people=[0, 1])
    markets = at_the_table(match, "4", lambda d: [len(p.market) for p in d.match.state.players])
    assert markets == [5, 4]


def test_the_story_names_the_places_that_were_planned():
    def story(driver):
        return [plain(passage.text) for passage in driver.app.screen.table.passages]

    told = at_the_table(staged(planning("B C K S")), "1 9 p", story)
    assert told[0] == "● You planned to use the Farm House and Scriptorium."


def test_tabs_that_are_typed_ahead_scroll_and_turn_as_slow_ones_do():
    async def slowly(driver):
        for _ in range(4):
            await driver.press("tab")
            assert not driver.app.screen.awaits_layout
        return driver.text

    async def at_once(driver):
        await driver.type_ahead(*["tab"] * 4)
        return driver.text

    slow, quick = (play(app_for(recorded(11, m.Acting)()), story) for story in (slowly, at_once))
    assert "[Tracks]" in slow
    assert quick == slow
