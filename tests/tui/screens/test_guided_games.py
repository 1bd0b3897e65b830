import pytest

from tests.conformance.setups import every_game
from tests.tui.aids import EASY, guided, press, words
from tests.tui.driver import TMUX, app_for, library, play
from tui.session.coach import row_for
from tui.session.hints import point_at
from tui.session.presenter import presenter_for
from tui.session.route import route_to
from tui.session.tips import TOOLS
from tui.text.spans import plain

pytestmark = pytest.mark.usefixtures("quick_bots")


def tip_of(driver):
    """The coach's tip, once it is seen to stand there whole."""
    tip = driver.app.screen.table.coach.current
    assert tip is None or tip.text in words(driver), driver.text
    return tip


def point_at_a_sound_move(session):
    plan = EASY.plans(session.redealt)[0].moves
    point_at(session, route_to(session.first_stage(), session.redealt, plan)[0])


def follow_the_coach(game, moves=10_000):
    """Returns the tips in the order in which they came, and the screen in the end."""
    heard = []

    async def listen(driver):
        while (tip := tip_of(driver)) and tip not in heard:
            heard.append(tip)
            if driver.app.screen.table.coach.waiting():
                await press(driver, "n")
            elif (row := row_for(tip, driver.navigator.menu)) is not None:
                assert driver.navigator.cursor == row
                await press(driver, "enter")

    async def story(driver):
        await driver.bots()
        while not driver.match.finished and driver.match.move_count < moves:
            await listen(driver)
            before = driver.match.move_count
            if tip_of(driver) is TOOLS:
                await press(driver, "i")
            else:
                point_at_a_sound_move(driver.app.screen.session)
            await press(driver, "enter")
            if driver.match.move_count == before:
                await press(driver, "up enter")  # It asked whether the pass was meant.
            if "Take that move back?" in driver.text:
                await press(driver, "2")
            assert driver.match.move_count > before
        return driver.text

    return heard, play(guided(game), story, TMUX)


@every_game
def test_its_first_tips_stand_whole_in_the_smallest_window(game):
    heard, _ = follow_the_coach(game, moves=12)
    assert heard[0].text.startswith(presenter_for(game).tips()[0].text) and len(heard) > 3


def test_it_is_played_to_its_end_by_following_the_coach_and_is_in_no_record():
    assert "Game over" in follow_the_coach("burgundy")[1]
    assert library().totals() == (0, 0)


def test_n_gives_every_tip_that_fits_and_then_all_the_tips():
    async def story(driver):
        tips = []
        while tip := tip_of(driver):
            tips.append(tip.text)
            await press(driver, "n")
        assert len(set(tips)) == len(tips) > 3
        await press(driver, "n")
        assert driver.app.screen.texts == tips

    play(guided(), story)


def test_a_resumed_game_keeps_its_coach_who_does_not_start_again():
    async def begin(driver):
        await press(driver, "enter enter")
        assert driver.match.move_count
        return tip_of(driver)

    async def resume(driver):
        await press(driver, "1 down")
        return tip_of(driver)

    second = play(guided(), begin, TMUX)
    assert second in presenter_for("burgundy").tips()[1:]
    assert play(app_for(), resume, TMUX) is second


def test_undo_brings_the_tip_back():
    async def story(driver):
        first = tip_of(driver)
        await press(driver, "enter enter u")
        assert tip_of(driver) is first

    play(guided(), story)


def test_a_games_help_offers_it_and_the_open_game_stays_saved():
    async def story(driver):
        await press(driver, "4 ? left left left")
        assert "Start a guided game of Burgundy" in driver.text
        await press(driver, "enter")
        assert "Coach" in driver.text

    play(app_for(), story)
    assert [row.practice for row in library().games()] == [True, False]


def test_the_coach_takes_no_room_from_the_news():
    """In Orléans the bot begins, so its turn is the news beside the first tip."""

    async def story(driver):
        await driver.bots()
        table = driver.app.screen.table
        news = [passage for passage in table.passages[-table.news :] if not passage.is_heading]
        assert table.news and news and tip_of(driver)
        for passage in news:
            assert " ".join(plain(passage.text).split()) in words(driver), driver.text

    play(guided("orleans"), story, TMUX)
