"""Playing lessons without a screen. `python -m tests.tui.lessons GAME NUMBER 80x24` shows one."""

import os
import sys
import tempfile

from tests.tui.driver import app_for, library, play
from tui.plain.narrator import Narrator
from tui.session.hints import point_at
from tui.session.lesson_table import LessonTable, route_along
from tui.session.menu import Command


def lesson_table(game, number):
    table = LessonTable(library(), game, number)
    table.open(Narrator(table, lambda line: None))
    return table


def title(table):
    return table.navigator.menu.title


def read_on(table):
    while table.page:
        table.choose()


def confirm(table):
    table.choose()
    if title(table) == "Are you sure?":
        table.choose(0)


def play_line(table, line, look=lambda: None):
    """Through the menus. The lesson must answer at its end, and no sooner."""
    session, rest = table.session, list(line)
    while rest:
        assert not table.is_reading, (rest, table.navigator.menu.preface)
        route = route_along(session.first_stage(), session.redealt, rest)
        assert route, (rest, list(map(str, session.redealt.legal_moves())))
        for depth in range(1, len(route) + 1):
            point_at(session, route[:depth])
            look()
        del rest[: len(table.navigator.row.moves)]
        confirm(table)
    assert table.is_reading, f"No answer to {line}"


def follow(table):
    """Ask for a hint and take it, until the lesson answers."""
    for _ in table.exercise.right:
        table.command(Command.HINT)
        confirm(table)
        if table.is_reading:
            return


def show(game, number, size):
    async def story(driver):
        driver.app.show(driver.app.lesson(game, number))
        await driver.rest()
        table = driver.app.screen.table
        while True:
            print(driver.text, "\n")
            if title(table) == f"Lesson {number} is done":
                return
            if title(table) == "Are you sure?":
                await driver.press("up")
            elif not table.is_reading:
                await driver.press("i")
            await driver.press("enter")

    play(app_for(), story, size)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["FIEFDOM_HOME"]:
        width, height = map(int, sys.argv[3].split("x"))
        show(sys.argv[1], int(sys.argv[2]), (width, height))
