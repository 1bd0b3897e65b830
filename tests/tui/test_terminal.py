"""Odd terminals and faults, against the real program in a pseudo-terminal."""

import os
import re
import signal
import sys
import time
from pathlib import Path

import pytest

from core import GAMES
from saves.library import Library
from tests.conformance.setups import every_game
from tests.tui.terminal import CTRL_C, DOWN, ENTER, PATIENCE, Terminal, is_running

pytestmark = pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="needs Linux's /proc")

SOLO = ("play", "burgundy", "--seed", "1")
TRUE_COLOUR, COLOURS_256, COLOURS_16 = rb"[\[;][34]8;2;", rb"[\[;][34]8;5;", rb"[\[;]3[1-6][;m]"


def table(game, **options):
    return Terminal("play", game, "--seats", "human,random", "--seed", "1", **options)


def moves_saved():
    library = Library.open()
    moves = library.games()[0].moves
    library.close()
    return moves


def is_restored(terminal):
    left = terminal.output.rpartition(b"\x1b[?1049h")[2]
    same_modes = terminal.modes() == terminal.modes_at_start
    return same_modes and b"\x1b[?1049l" in left and b"\x1b[?25h" in left


@pytest.mark.parametrize(
    ("variables", "used"),
    [
        ({"COLORTERM": "truecolor"}, [TRUE_COLOUR]),
        ({}, [COLOURS_256]),
        ({"TERM": "linux"}, [COLOURS_16]),
        ({"NO_COLOR": "1"}, []),
    ],
    ids=["true", "256", "16", "none"],
)
def test_it_uses_the_colours_that_the_terminal_has(variables, used):
    with Terminal(*SOLO, **variables) as terminal:
        terminal.wait_for("Your turn", "q home")
        depths = (TRUE_COLOUR, COLOURS_256, COLOURS_16)
        found = [depth for depth in depths if re.search(depth, terminal.output)]
        assert found[:1] == used


@every_game
def test_a_table_in_a_hostile_terminal(game):
    """No UTF-8 locale, every size, and input that is not keys: pure ASCII, and no move made."""
    with table(game, LANG="C") as terminal:
        terminal.wait_for("Your turn", "q home")
        before = moves_saved()
        for junk in (
            b"\xe9a\xff\xfe\xc3",
            b"\x1b[200~1\r1\r2\rp\r\x1b[201~",
            b"\x1b[12;34;1X\x1b[1;1;1;1q\x1b]11;rgb:1111/1111/1111\x07\x1b[<0;1;1M",
            b"some words 1 1\r2 p\r1\r",
        ):
            terminal.send(junk)
            terminal.idle(0.3)
        terminal.send("?")
        terminal.wait_for("How to play")
        terminal.send("q")
        terminal.wait_for("Your turn")
        for size, text in (((79, 24), "too small"), ((250, 70), "Your turn"), ((80, 22), "small")):
            terminal.resize(*size)
            terminal.wait_for(text)
        terminal.send("1\r1\r")
        terminal.idle(0.3)
        terminal.resize(80, 23)
        terminal.wait_for("Your turn", "q home")
        terminal.send(CTRL_C)
        assert terminal.wait_for_exit() == 0
        assert terminal.output.isascii()
        assert is_restored(terminal)
        assert moves_saved() == before


@pytest.mark.parametrize(
    ("variables", "is_ascii"),
    [
        ({"LANG": ""}, True),
        ({"LANG": "de_DE.ISO-8859-1"}, True),
        ({"LC_ALL": "POSIX"}, True),
        ({"LANG": "xx_XX.UTF-8"}, False),
    ],
    ids=["none", "latin-1", "posix", "utf-8-not-installed"],
)
def test_the_locale_decides_on_ascii(variables, is_ascii):
    with Terminal(**variables) as terminal:
        terminal.wait_for("Quick start", "quit")
        assert terminal.output.isascii() == is_ascii


def test_a_terminal_that_draws_glyphs_double_width_gets_ascii():
    with Terminal(LANG="ja_JP.UTF-8") as terminal:
        while b"\x1b[6n" not in terminal.output:
            assert terminal.read(PATIENCE)
        terminal.send("\x1b[1;3R")
        terminal.wait_for("Quick start", "quit")
        assert "Orleans" in terminal.text


def test_resizing_in_the_middle_of_a_choice_keeps_it():
    with Terminal(*SOLO) as terminal:
        terminal.wait_for("Your action")
        terminal.send("1" + DOWN)
        terminal.wait_for(" Take ", ">2")
        for size, text in (((40, 10), "too small"), ((120, 36), "Discards by die")):
            terminal.resize(*size)
            terminal.wait_for(text)
        terminal.wait_for(" Take ", ">2")


def test_a_dropped_connection_loses_nothing():
    with Terminal(*SOLO) as terminal:
        terminal.wait_for("Turn 1/6")
        terminal.send("11")
        terminal.wait_for("Turn 2/6")
        terminal.hang_up()
        terminal.process.wait(PATIENCE)
    with Terminal() as terminal:
        terminal.wait_for(">1 Continue")
        terminal.send(ENTER)
        terminal.wait_for("Turn 2/6", "Since your last turn", "You hold")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT], ids=["term", "int"])
def test_the_terminal_is_restored_after_a_signal(ending):
    with Terminal(*SOLO) as terminal:
        terminal.wait_for("Your turn", "q home")
        terminal.process.send_signal(ending)
        assert terminal.wait_for_exit() == 0
        assert is_restored(terminal)


def test_a_crash_restores_the_terminal_and_names_a_report(home):
    broken = (
        "import sys, tui.cli, tui.session.navigator as n;"
        "n.Navigator.move_cursor = lambda *_: 1 / 0;"
        "sys.exit(tui.cli.main())"
    )
    with Terminal(*SOLO, command=(sys.executable, "-c", broken)) as terminal:
        terminal.wait_for("Your turn")
        terminal.send(DOWN)
        assert terminal.wait_for_exit() == 1
        assert is_restored(terminal)
        assert b"Traceback" not in terminal.output
        (report,) = home.rglob("*crash*.txt")
        assert str(report).encode() in terminal.output
        assert "ZeroDivisionError" in report.read_text()


@pytest.mark.parametrize(
    ("game", "ignore_hangup"), [*((game, True) for game in GAMES), ("burgundy", False)]
)
def test_every_process_ends_when_the_terminal_vanishes_while_bots_play(game, ignore_hangup):
    with Terminal("play", game, "--seats", "easy,easy", ignore_hangup=ignore_hangup) as terminal:
        terminal.wait_until(terminal.children)
        processes = [terminal.process.pid, *terminal.children()]
        terminal.hang_up()
        deadline = time.monotonic() + PATIENCE
        while any(map(is_running, processes)):
            assert time.monotonic() < deadline
            time.sleep(0.05)


def test_a_bot_process_that_dies_is_replaced():
    with Terminal("play", "burgundy", "--seats", "random,random") as terminal:
        terminal.wait_until(terminal.children)
        (first,) = terminal.children()
        os.kill(first, signal.SIGKILL)
        terminal.wait_until(lambda: set(terminal.children()) - {first})
        terminal.send(ENTER)
        terminal.wait_for("Game over")


def test_a_dumb_terminal_is_pointed_to_plain_mode():
    with Terminal(*SOLO, TERM="dumb") as terminal:
        assert terminal.wait_for_exit() == 2
        assert "--plain" in terminal.text


@every_game
def test_what_is_sent_bit_by_bit_adds_up_to_the_whole_picture(game):
    with table(game) as terminal:
        terminal.wait_for("Your turn", "q home")
        terminal.send(DOWN * 2 + "\t" + DOWN + "\t\t" + "\x1b[Z" + "\x1b")
        terminal.wait_for("Back to the game", "Esc back")
        pieced_together = terminal.text
        terminal.send("?")
        terminal.wait_for("How to play")
        terminal.send("q")
        terminal.wait_until(lambda: terminal.text == pieced_together)
