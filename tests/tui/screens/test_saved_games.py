"""The list of saved games."""

from saves.library import Library
from tests.tools.benchmarks.screen import copy_the_game
from tests.tui.driver import app_for, match_until, play


def save_two():
    library = Library.open()
    library.add(match_until("burgundy", 1, lambda game: False, level="random"))
    library.add(match_until("troyes", 2, lambda game: True))
    library.close()


def ids():
    return [row.id for row in Library.open().games()]


def test_a_digit_opens_its_row_and_the_last_played_is_first():
    save_two()

    async def story(driver):
        await driver.press("7", "1")
        assert driver.match.state.game == "troyes"
        await driver.press("q", "7", "2")
        assert "Game over" in driver.text

    play(app_for(), story)


def test_deleting_asks_first_and_needs_only_arrows_and_enter():
    save_two()

    async def story(driver):
        await driver.press("7", "down", "d", "enter")
        assert ids() == [2, 1]
        await driver.press("right", "up", "enter", "left", "enter")
        assert ids() == [2] and "Game 1 is deleted." in driver.text
        await driver.press("delete", "y")
        assert ids() == [] and "No games yet" in driver.text
        await driver.press("enter", "right", "down", "d", "a", "1", "end", "q")
        assert "Quick start" in driver.text

    play(app_for(), story)


def test_a_replay_leads_back_to_the_list():
    save_two()

    async def story(driver):
        await driver.press("7", "down", "a")
        assert not driver.app.screen.table.is_live
        await driver.press("q")
        assert ">2 Burgundy" in driver.text

    play(app_for(), story)


def test_a_long_list_scrolls_and_reads_only_what_is_in_view(home, monkeypatch):
    save_two()
    copy_the_game(home, 10_000)
    read, games = [], Library.games

    def counting(*arguments, **named):
        read.extend(found := games(*arguments, **named))
        return found

    monkeypatch.setattr(Library, "games", counting)

    async def story(driver):
        await driver.press("7", "pagedown", "end")
        assert "10,000 of 10,000" in driver.text and "Game 1:" in driver.text
        await driver.press("down")
        await driver.wheel("Burgundy")
        assert "1 of 10,000" in driver.text and ">" not in driver.text

    play(app_for(), story)
    assert len(read) < 200
