"""Playing at the table."""

import asyncio

from core import new_game
from saves.library import Library
from tests.tui.driver import app_for, library, match_at, match_until, play
from tui.session.bot_process import BotProcess


def burgundy(players=1, people=(0,), seed=1):
    return match_until("burgundy", players, lambda game: True, seed, people=people)


async def take_silver(driver):
    moves = driver.match.move_count
    await driver.press("5")
    if driver.match.move_count == moves:
        await driver.press("1")


class StalledBots(BotProcess):
    """Holds every bot's answer back until it is released."""

    def __init__(self):
        super().__init__()
        self.release = asyncio.Event()

    async def run(self, job, *arguments):
        await self.release.wait()
        return job(*arguments)


def stalled(match):
    app = app_for(match)
    app.bot_process = StalledBots()
    return app


def test_a_move_is_saved_before_it_is_shown():
    async def story(driver):
        await take_silver(driver)
        assert Library.open().load(1).match.state == driver.match.state

    play(app_for(burgundy()), story)


def test_a_barred_row_gives_its_reason_and_plays_nothing():
    async def story(driver):
        await driver.press("7")
        assert "Needs 3 silver; you have 1" in driver.text
        assert driver.match.move_count == 0

    play(app_for(burgundy()), story)


def test_a_french_keyboard_needs_no_shift():
    async def story(driver):
        await driver.press("&")
        assert driver.navigator.title() == "Which card will you take?"

    play(app_for(burgundy()), story)


def test_undo_after_a_new_card_was_seen_counts_as_a_take_back():
    async def story(driver):
        start = driver.match.state
        await take_silver(driver)
        await driver.press("u")
        assert driver.match.state == start
        assert driver.match.take_backs == 1
        assert "the record counts it" in driver.text
        await driver.press("u")
        assert "nothing to undo" in driver.text

    play(app_for(burgundy()), story)


def test_keys_typed_while_a_bot_thinks_never_land_in_the_menu():
    async def story(driver):
        await take_silver(driver)
        await driver.press("5", "1", "enter", "enter")
        assert "is thinking" in driver.text
        driver.app.bot_process.release.set()
        await driver.bots()
        assert driver.navigator.depth == 1
        assert sum(step.by_person and step.seat == 0 for step in driver.match.steps) == 1

    play(stalled(burgundy(2)), story)


def test_help_and_undo_work_while_a_bot_thinks_and_its_late_answer_is_dropped():
    async def story(driver):
        start = driver.match.state
        await take_silver(driver)
        await driver.press("?")
        assert "How to play" in driver.text
        await driver.press("q", "u")
        driver.app.bot_process.release.set()
        await driver.pilot.pause()
        assert driver.match.state == start

    play(stalled(burgundy(2)), story)


def test_step_by_step_a_bot_moves_only_on_a_key():
    async def story(driver):
        driver.app.bot_process.release.set()
        await take_silver(driver)
        await driver.pilot.pause()
        assert driver.match.to_act == 1
        await driver.press("enter")
        await driver.bots()
        assert driver.match.to_act == 0

    app = app_for(burgundy(2), pace="step")
    app.bot_process = StalledBots()
    play(app, story)


def test_a_hand_stays_covered_until_its_owner_takes_the_keyboard():
    async def story(driver):
        for _ in range(2):
            seat = driver.match.to_act
            assert f"P{seat + 1}, press Enter" in driver.text
            assert "?" in driver.app.screen.board.shown[0].text
            await driver.press("5", "m")
            assert "drew" not in driver.text
            await driver.press("q", "enter", "m")
            assert f"P{seat + 1} drew" in driver.text
            assert f"P{2 - seat} drew" not in driver.text
            await driver.press("q")
            await take_silver(driver)

    play(app_for(match_at(new_game("burgundy", players=2, seed=1), people=[0, 1])), story)


def test_a_move_made_in_another_terminal_is_not_overwritten():
    async def story(driver):
        other = Library.open().load(1)
        other.play([other.match.state.legal_moves()[0]])
        await driver.press("5")
        if driver.match.state != other.match.state:
            await driver.press("1")
        assert driver.match.state == other.match.state

    play(app_for(burgundy()), story)


def test_resigning_asks_first():
    async def story(driver):
        await driver.press("escape", "4", "enter")
        assert not driver.match.finished
        await driver.press("4", "1")
        assert "Game over" in driver.text
        assert "You resigned" in driver.text

    play(app_for(burgundy()), story)


def test_restart_keeps_the_old_game():
    async def story(driver):
        await take_silver(driver)
        await driver.press("escape", "3")
        assert [row.moves for row in library().games()] == [0, 1]

    play(app_for(burgundy()), story)


def test_news_that_come_before_the_table_is_put_together_are_kept():
    async def story(driver):
        driver.app.open_table(driver.app.screen.session)
        driver.app.screen.tables_changed()
        driver.app.screen.say("Your turn elsewhere.")
        await driver.rest()
        assert "Your turn elsewhere." in driver.text

    play(app_for(burgundy()), story)
