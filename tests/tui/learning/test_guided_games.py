import random

import pytest

from core import GAMES
from tests.conformance.setups import every_game
from tests.conformance.test_interface import some_row
from tests.tui.driver import TMUX, app_for, library, play
from tests.tui.learning.aids import EASY, command, press, settle, words
from tui.old.canvas import Canvas
from tui.session.coach import row_for
from tui.session.hints import point_at
from tui.session.lessons import TOOLS
from tui.session.presenter import presenter_for
from tui.session.route import route_to

pytestmark = pytest.mark.usefixtures("quick_bots")

SIDE = 56


def opening(game):
    return f"g {list(GAMES).index(game) + 1}"


def lesson_on_screen(driver):
    """The coach's lesson, once it is seen to stand there whole, with what it points at."""
    screen, canvas = driver.app.screen, Canvas(*TMUX)
    if screen.coach.lesson() is None:
        return None
    screen.paint(canvas)
    lines, lesson = canvas.text().splitlines(), screen.lesson
    if "Since your last turn" in canvas.text():
        return None
    band = lines[-1].startswith("Coach:") or lines[-2].startswith("Coach:")
    shown = " ".join(lines[-2:] if band else [line[SIDE:] for line in lines])
    assert lesson.text in " ".join(shown.split())
    return lesson, canvas.marks()


def point_at_a_sound_move(session):
    first = session.presenter.menu(session.redealt.clone(), session.names)
    point_at(session, route_to(first, session.redealt, EASY.plans(session.redealt)[0].moves)[0])


@every_game
def test_it_is_played_to_its_end_by_following_the_coach(game):
    heard = []

    async def listen(driver):
        if driver.app.screen.lesson and "Since your last turn" in driver.text:
            await press(driver, "n")
        while (found := lesson_on_screen(driver)) and found[0] not in heard:
            lesson, marks = found
            heard.append(lesson)
            assert not lesson.marks or marks & set(lesson.marks), lesson.text
            if "Press n" in lesson.text:
                await press(driver, "n")
            elif lesson.row:
                assert driver.navigator.cursor == row_for(lesson, driver.navigator.menu)
                await press(driver, "enter")

    async def story(driver):
        await press(driver, opening(game))
        while not driver.match.finished:
            await listen(driver)
            before = driver.match.move_count
            if driver.app.screen.lesson is TOOLS:
                await press(driver, "i")
            else:
                point_at_a_sound_move(driver.app.screen.session)
            await press(driver, "enter")
            if driver.match.move_count == before:
                await press(driver, "1")  # It asked whether the pass was meant.
            assert driver.match.move_count > before
        return driver.text

    assert "Game over" in play(app_for(), story, TMUX)
    lessons = presenter_for(game).lessons()
    assert heard[0] is lessons[0]
    assert len(heard) >= 0.7 * len(lessons)
    assert library().totals() == (0, 0)


@every_game
def test_it_is_played_to_its_end_by_ignoring_the_coach(game, seeds):
    async def story(driver):
        await press(driver, opening(game))
        while not driver.match.finished:
            if chooser.random() < 0.1:
                lesson_on_screen(driver)
            navigator = driver.navigator
            if navigator.choose(some_row(navigator.menu.rows, chooser)):
                await press(driver, "u" if chooser.random() < 0.02 else "enter")
        return driver.text

    for seed in seeds:
        chooser = random.Random(seed)
        assert "Game over" in play(app_for(), story, TMUX)


@every_game
def test_every_lesson_names_a_page_that_its_game_has(game):
    async def story(driver):
        await press(driver, opening(game))
        return {"", *(page.name for page in driver.app.screen.session.pages())}

    assert {lesson.page for lesson in presenter_for(game).lessons()} <= play(app_for(), story)


def test_n_gives_every_tip_that_fits_then_last_moves_then_all_the_tips():
    async def story(driver):
        await press(driver, opening("burgundy"))
        tips = []
        while "Last moves" not in driver.text:
            tips.append(driver.app.screen.lesson.text)
            await press(driver, "n")
        await press(driver, "n")
        assert len(set(tips)) == len(tips) > 3
        assert all(tip in words(driver) for tip in tips)
        assert driver.app.screen_stack[-2].session.match.move_count == 0

    play(app_for(), story, (100, 36))


def test_n_waits_while_the_bot_is_to_move():
    async def story(driver):
        await driver.press(*opening("orleans").split(), "n")
        assert driver.app.screen.session.bot_to_act
        await press(driver, "enter")
        assert "Welcome!" in driver.text

    play(app_for(pace="step"), story)


def test_a_resumed_game_keeps_its_coach_who_does_not_start_again():
    async def begin(driver):
        await press(driver, f"{opening('burgundy')} enter enter")
        return driver.app.screen.lesson

    async def resume(driver):
        await press(driver, "1")
        assert "Since your last turn" in driver.text
        await press(driver, "n")
        return lesson_on_screen(driver)[0]

    second = play(app_for(), begin, TMUX)
    assert second is not presenter_for("burgundy").lessons()[0]
    assert play(app_for(), resume, TMUX) is second


def test_undo_brings_the_lesson_back():
    async def story(driver):
        await press(driver, opening("burgundy"))
        first = driver.app.screen.lesson
        await press(driver, "enter enter u")
        assert driver.app.screen.lesson is first

    play(app_for(), story)


def test_a_games_help_offers_it_and_the_open_game_stays_saved():
    async def story(driver):
        await press(driver, "4 ? shift+tab shift+tab")
        assert "> Start a guided game of Burgundy" in driver.text
        await press(driver, "enter")
        await settle(driver)
        assert "Coach" in driver.text

    play(app_for(), story)
    assert [row.practice for row in library().games()] == [True, False]


def test_the_coach_speaks_in_plain_mode_too(capsys):
    play(app_for(), lambda driver: press(driver, opening("burgundy")))
    assert "Coach: Welcome!" in command(capsys, "resume --plain")[1]
