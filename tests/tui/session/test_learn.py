"""Progress in the lessons, and what Home and Learn make of it."""

from saves.errors import Unavailable
from saves.library import Library
from tests.tui.aids import command, press, words
from tests.tui.driver import TMUX, app_for, library, play
from tests.tui.lessons import follow, lesson_table, play_line, read_on, title
from tui.session.coach import start_guided
from tui.session.home import Home, Place
from tui.session.menu import Command


def finish(*numbers, game="burgundy", player=""):
    own = Library.open(player)
    for number in numbers:
        own.lessons.finish(game, number)
    own.close()


def learn_note():
    return next(entry.note for entry in Home(library()).today if entry.place is Place.LEARN)


def test_home_names_the_first_lesson_that_is_not_done_and_then_the_guided_game():
    assert learn_note() == "Next: Burgundy, lesson 1 of 5"
    finish(1, 3)
    assert learn_note() == "Next: Burgundy, lesson 2 of 5"
    assert Home(library()).suggested.lesson == 2
    finish(2, 4, 5)
    assert learn_note() == "Next: Burgundy, the guided game"
    start_guided(library(), "burgundy")
    assert "Burgundy" not in learn_note()


def test_each_player_has_their_own_progress():
    finish(1, player="Ada")
    assert Library.open("Ada").lessons.finished() == [("burgundy", 1)]
    assert Library.open("Bea").lessons.finished() == Library.open().lessons.finished() == []


def test_progress_comes_back_from_the_backup(home):
    library().start("burgundy", start_guided(library(), "burgundy").match.seats)
    finish(1, 2)
    for file in home.glob("games.db*"):
        file.write_bytes(b"no database" * 1000)
    assert Library.open().lessons.finished() == [("burgundy", 1), ("burgundy", 2)]


def test_progress_outlasts_a_failing_disk(monkeypatch):
    own = library()

    def fail(*arguments):
        raise Unavailable("the disk is full")

    with monkeypatch.context() as failing:
        failing.setattr(own.store, "write", fail)
        own.lessons.finish("burgundy", 1)
    assert own.notices == ["Your progress in the lessons is not saved: the disk is full."]
    assert own.lessons.finished() == [("burgundy", 1)]
    own.close()
    assert Library.open().lessons.finished() == [("burgundy", 1)]


def test_pages_turn_both_ways_and_play_no_move():
    table = lesson_table("burgundy", 1)
    pages = table.exercise.pages
    table.choose()
    table.sideways(1)
    assert table.page is pages[2]
    table.back()
    assert table.page is pages[1] and table.scene().touched == set(pages[1].marks)
    table.command(Command.HINT)
    assert table.page is pages[1] and table.session.match.move_count == 0


def test_undo_takes_back_one_step_of_a_failed_try_and_stops_at_the_task():
    table = lesson_table("burgundy", 4)
    read_on(table)
    start = table.session.match.state
    play_line(table, ["place pasture-4 with 4", "draw sheep from 3"])
    table.command(Command.UNDO)
    assert "Pasture" in title(table)
    table.command(Command.UNDO)
    table.command(Command.UNDO)
    assert table.session.match.state == start and "nothing to undo" in table.message
    follow(table)
    assert title(table) == "Well done"


def test_learn_ticks_a_finished_lesson_and_points_at_the_next():
    async def story(driver):
        await press(driver, "g enter")
        table = driver.app.screen.table
        while title(table) != "Lesson 4 is done":
            await driver.press(*(["enter"] if table.is_reading else ["i", "enter"]))
        await driver.press("down", "enter")
        assert "Animals and goods ✓ done" in words(driver) and ">5 The last round" in driver.text

    finish(1, 2, 3)
    play(app_for(), story, TMUX)


def test_in_plain_mode_the_last_lesson_leads_into_the_guided_game(capsys):
    finish(1, 2, 3, 4)
    typed = ["1", "", "", "place ship-3 with 3", "1", "place pasture-4 with 4"]
    typed += ["draw sheep from 3", "", "", "hint", "4", "", ""]
    _, output, _ = command(capsys, "--plain", "\n".join([*typed, ""]))
    assert "A fourth Ship" in output and "A move that works: type 4." in output
    assert "You win" in output and "Coach: This is the solo game" in output
    assert [row.guided for row in library().games()] == [True]
