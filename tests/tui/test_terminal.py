"""Odd terminals and faults, against the real program in a pseudo-terminal."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from core import GAMES
from tests.conformance.setups import every_game_if_long
from tests.tui.terminal import (
    CTRL_C,
    DOWN,
    ENTER,
    FIEFDOM,
    PATIENCE,
    SOLO,
    Terminal,
    is_restored,
    is_running,
    moves_saved,
    needs_linux,
    state_of,
)
from tui.terminal import abilities

pytestmark = needs_linux

TRUE_COLOUR, COLOURS_256, COLOURS_16 = rb"[\[;][34]8;2;", rb"[\[;][34]8;5;", rb"[\[;]3[1-6][;m]"


def table(game, **options):
    return Terminal("play", game, "--seats", "human,random", "--seed", "1", **options)


@pytest.mark.parametrize(
    ("variables", "used"),
    [
        ({"COLORTERM": "truecolor"}, [TRUE_COLOUR]),
        ({}, [COLOURS_256]),
        ({"TERM": "linux"}, [COLOURS_16]),
        ({"NO_COLOR": "1", "COLORTERM": "truecolor"}, []),
        ({"NO_COLOR": ""}, [COLOURS_256]),
        ({"TERM": "xterm-ghostty"}, [TRUE_COLOUR]),
    ],
    ids=["true", "256", "16", "none", "empty-no-color", "ghostty"],
)
def test_it_uses_the_colours_that_the_terminal_has(variables, used):
    with Terminal(*SOLO, **variables) as terminal:
        terminal.wait_for("Your turn", "Enter choose")
        depths = (TRUE_COLOUR, COLOURS_256, COLOURS_16)
        found = [depth for depth in depths if re.search(depth, terminal.output)]
        assert found[:1] == used


def test_the_colour_blind_theme_is_used_in_alacritty(home):
    home.mkdir()
    (home / "settings.toml").write_text('theme = "colour-blind"')
    with Terminal(*SOLO, TERM="alacritty") as terminal:
        terminal.wait_for("Your turn", "Enter choose")
        inks = {cell.fg for row in terminal.screen.buffer.values() for cell in row.values()}
        assert "56b4e9" in inks  # Okabe and Ito's sky blue


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ("TERM=xterm COLORTERM=24bit", "truecolor"),
        ("TERM=xterm-kitty", "truecolor"),
        ("TERM=foot", "truecolor"),
        ("TERM=xterm-direct", "truecolor"),
        ("TERM=screen.xterm-256color", "256"),
        ("TERM=xterm COLORTERM=rxvt", "standard"),
        ("TERM=unheard-of", "standard"),
        ("TERM=vt100", "None"),
        ("TERM=xterm NO_COLOR=0", "None"),
    ],
)
def test_colour_conventions(variables, expected):
    assert ability("colour_system", variables) == expected


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ("LC_CTYPE=UTF-8", True),
        ("LC_CTYPE=xx_XX.utf8 LANG=C", True),
        ("LC_CTYPE=C.UTF-8 PYTHONUTF8=1", True),
        ("LC_ALL= LC_CTYPE= LANG=xx_XX.UTF-8@euro", True),
        ("LC_CTYPE=C LANG=C.UTF-8", False),
        ("LC_ALL=POSIX LC_CTYPE=C.UTF-8", False),
        ("LANG=de_DE.ISO-8859-1", False),
        ("LANG=xx_XX", False),
        ("LANG=C.UTF-8 PYTHONIOENCODING=ascii", False),
    ],
)
def test_locale_conventions(variables, expected):
    assert ability("speaks_utf8", variables) == str(expected)


@pytest.mark.parametrize(
    ("colours", "is_light"),
    [("0;15", True), ("0;default;11", True), ("15;8", False), ("7;default", False)],
)
def test_colorfgbg_tells_the_background(monkeypatch, colours, is_light):
    monkeypatch.setenv("COLORFGBG", colours)
    assert abilities.has_light_background() == is_light


def ability(name, variables):
    """Asked in a new Python, which reads the locale and terminfo only once."""
    environment = dict(variable.split("=") for variable in variables.split())
    question = f"from tui.terminal import abilities; print(abilities.{name}())"
    root = Path(abilities.__file__).parents[2]
    command = [sys.executable, "-c", question]
    return subprocess.check_output(command, env=environment, cwd=root, text=True).strip()


@every_game_if_long
def test_a_table_in_a_hostile_terminal(game):
    """No UTF-8 locale, every size, and input that is not keys: pure ASCII, and no move made."""
    with table(game, LANG="C") as terminal:
        terminal.wait_for("Your turn", "Enter choose")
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
        for size, text in (((79, 24), "too small"), ((250, 70), "Your turn"), ((80, 22), "80x22")):
            terminal.resize(*size)
            terminal.wait_for(text)
        terminal.send("1\r1\r")
        terminal.idle(0.3)
        terminal.resize(80, 23)
        terminal.wait_for("Your turn", "Enter choose")
        terminal.send(CTRL_C)
        assert terminal.wait_for_exit() == 0
        assert terminal.output.isascii()
        assert is_restored(terminal)
        assert moves_saved() == before


@pytest.mark.parametrize(
    ("variables", "is_ascii"),
    [({"LANG": ""}, True), ({"LANG": "", "LC_CTYPE": "UTF-8"}, False)],
    ids=["none", "mac"],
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
        terminal.wait_for("Take silver")
        terminal.send("1" + DOWN)
        terminal.wait_until(lambda: ">2" in terminal.text and "Take silver" not in terminal.text)
        terminal.wait_for("your first Knowledge; three score 4 VP.")  # The end of that frame.
        before = terminal.text
        for size, text in (((40, 10), "too small"), ((120, 36), ">2")):
            terminal.resize(*size)
            terminal.wait_for(text)
        terminal.resize(80, 24)
        terminal.wait_until(lambda: terminal.text == before)


def test_a_dropped_connection_loses_nothing():
    with Terminal(*SOLO) as terminal:
        terminal.wait_for("Turn 1", "Enter choose")
        terminal.send("11")
        terminal.wait_for("Turn 2")
        terminal.hang_up()
        terminal.process.wait(PATIENCE)
    with Terminal() as terminal:
        terminal.wait_for("Continue", "quit")
        terminal.send(ENTER)
        terminal.wait_for("Turn 2", "Your turn")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT], ids=["term", "int"])
def test_the_terminal_is_restored_after_a_signal(ending):
    with Terminal(*SOLO) as terminal:
        terminal.wait_for("Your turn", "Enter choose")
        terminal.process.send_signal(ending)
        assert terminal.wait_for_exit() == 0
        assert is_restored(terminal)


@pytest.mark.parametrize(
    "fault",
    ["tui.session.navigator.Navigator.move_cursor", "tui.terminal.keyboard.Keyboard._take"],
    ids=["app", "input-thread"],
)
def test_a_crash_restores_the_terminal_and_names_a_report_without_secrets(home, fault):
    broken = (
        "import sys, tui.cli, tui.session.navigator, tui.terminal.keyboard;"
        f"{fault} = lambda *_, hidden='ecA'[::-1], **__: 1 / 0;"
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
        assert b"Ace" not in terminal.output + report.read_bytes()


@pytest.mark.parametrize("redirection", ["2>/dev/null", "2>&-"])
def test_the_table_is_drawn_wherever_standard_error_goes(redirection):
    shell = ("sh", "-c", f'exec "$@" {redirection}', "sh", *FIEFDOM)
    with Terminal(*SOLO, command=shell) as terminal:
        terminal.wait_for("Your turn", "Enter choose")
        terminal.send(CTRL_C)
        assert terminal.wait_for_exit() == 0
        assert is_restored(terminal)


def test_ctrl_l_repaints_every_kind_of_screen():
    with Terminal(*SOLO) as terminal:
        screens = (
            ("", "Enter choose"),
            ("?", "How to play", "q close"),
            ("qq", "Quick start", "quit"),
        )
        for keys, *texts in screens:
            terminal.send(keys)
            terminal.wait_for(*texts)  # The keys at the foot come last.
            terminal.idle(0.3)
            clean = terminal.text
            terminal.garble(b"\x1b[4h\x1b[5;9r\x1b[H" + b"Message from root\n" * 30)
            terminal.wait_for("Message from root")
            terminal.send("\x0c")
            terminal.wait_until(lambda: terminal.text == clean)  # noqa: B023


def test_the_screen_is_repainted_after_the_program_was_stopped():
    with Terminal(*SOLO) as terminal:
        terminal.wait_for("Your turn", "Enter choose")
        terminal.process.send_signal(signal.SIGTSTP)
        terminal.wait_until(lambda: state_of(terminal.process.pid) == "T")
        terminal.garble(b"\x1b[2J$ fg")
        terminal.wait_for("$ fg")
        terminal.process.send_signal(signal.SIGCONT)
        terminal.wait_for("Your turn", "Enter choose")
        terminal.send(DOWN)
        terminal.wait_for(">2")


@pytest.mark.parametrize("ignore_hangup", [False, True])
def test_a_hang_up_rescues_moves_that_could_not_be_saved(home, ignore_hangup):
    unsaved = (
        "import sys, tui.cli, saves.library as library;"
        "close = library.Library.close;"
        "library.Library.close = lambda own: (own.unsaved.append(own.load(1)), close(own));"
        "sys.exit(tui.cli.main())"
    )
    command = (sys.executable, "-c", unsaved)
    with Terminal(*SOLO, command=command, ignore_hangup=ignore_hangup) as terminal:
        terminal.wait_for("Your turn", "Enter choose")
        terminal.hang_up()
        assert terminal.process.wait(PATIENCE) == 129
        assert [file.suffix for file in (home / "reports").iterdir()] == [".json"]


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


@every_game_if_long
def test_what_is_sent_bit_by_bit_adds_up_to_the_whole_picture(game):
    with table(game) as terminal:
        terminal.wait_for("Your turn", "Enter choose")
        terminal.send(DOWN * 2 + "\t" + DOWN + "\t\t" + "\x1b[Z" + "\x1b")
        terminal.wait_for("Back to the game", "Esc back")
        # The menu's border is the last to follow its new height.
        terminal.wait_until(
            lambda: "Look around" in terminal.text and "more row" not in terminal.text
        )
        pieced_together = terminal.text
        terminal.send("?")
        terminal.wait_for("How to play")
        terminal.send("q")
        terminal.wait_until(lambda: terminal.text == pieced_together)
