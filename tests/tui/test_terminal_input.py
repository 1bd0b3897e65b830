"""Keys, pastes and the mouse, against the real program in a pseudo-terminal."""

import re

import pytest

from saves.library import Library
from tests.tui.keys import SPELLINGS, click_at
from tests.tui.terminal import (
    CTRL_C,
    DOWN,
    ENTER,
    SOLO,
    UP,
    Terminal,
    is_restored,
    moves_saved,
    needs_linux,
)

pytestmark = needs_linux

ESC, MOUSE_ON = "\x1b", b"\x1b[?1003h"
AT_THE_TABLE = ("Your turn", "Enter choose")


def cursor_row(terminal):
    found = re.search(r"[│|]>(\w) ", terminal.text)
    return found and found[1]


def move_cursor(terminal, keys, row):
    terminal.send(keys)
    terminal.wait_until(lambda: cursor_row(terminal) == row)


def place_of(terminal, text):
    return next((line.index(text), y) for y, line in enumerate(terminal.lines) if text in line)


def open_settings(terminal):
    terminal.wait_for("Quick start", "Settings")
    terminal.send(click_at(place_of(terminal, "Settings")))
    terminal.idle(0.5)
    if "Quick start" in terminal.text:
        terminal.send(ENTER)
    terminal.wait_for("Your name", "Mouse")


def test_alt_and_esc_neither_play_a_move_nor_take_one_back():
    with Terminal(*SOLO) as terminal:
        terminal.wait_for(*AT_THE_TABLE)
        terminal.send("11")
        terminal.wait_for("Turn 2")
        before = moves_saved()
        chords = [ESC + key for key in ("b", "f", "u", "1", "2", ENTER, "é", "[1;3D")]
        for packet in (*chords, ESC + ESC, ESC + "\x1b[D"):
            terminal.send(packet)
            terminal.idle(0.15)
            assert "Turn 2" in terminal.text
        terminal.send(CTRL_C)
        assert terminal.wait_for_exit() == 0
        assert moves_saved() == before


def test_the_cursor_follows_every_spelling_of_its_keys():
    with Terminal(*SOLO) as terminal:
        terminal.wait_for(*AT_THE_TABLE)
        last = re.findall(r"│[ >](\d) \w", terminal.text)[-1]
        for end, home in zip(SPELLINGS["end"], SPELLINGS["home"], strict=True):
            move_cursor(terminal, end, last)
            move_cursor(terminal, home, "1")
        for down, up in zip(SPELLINGS["down"], SPELLINGS["up"], strict=True):
            move_cursor(terminal, down, "2")
            move_cursor(terminal, up, "1")
        for f1 in SPELLINGS["f1"]:
            terminal.send(f1)
            terminal.wait_for("How to play")
            terminal.send("q")
            terminal.wait_for(*AT_THE_TABLE)


def test_keys_typed_before_the_app_is_up_each_meet_the_screen_that_the_last_one_left():
    with Terminal(*SOLO) as terminal:
        terminal.send(f"?q{DOWN}{UP}{ENTER}{ENTER}q")
        terminal.wait_for("Quick start")
        terminal.send(f"{ENTER}{DOWN}")
        terminal.wait_for("Turn 2")
        terminal.wait_until(lambda: cursor_row(terminal) == "2")


@pytest.mark.parametrize("paste", ["\x1b[200~Aliénor\r1\r\x1b[201~", "Aliénor\r1\r"])
def test_a_text_field_takes_the_first_line_of_a_paste(paste):
    with Terminal() as terminal:
        open_settings(terminal)
        terminal.send(click_at(place_of(terminal, "You ")) + "\x05\x15")
        terminal.wait_until(lambda: re.search(r"Your name +│", terminal.text))
        terminal.send(paste)
        terminal.wait_for("Aliénor")
        terminal.send(f"\x1bb\x1bxZ{ENTER}")
        terminal.wait_until(lambda: Library.open().settings.name == "ZAliénor")


def test_the_mouse_chooses_a_row_and_is_given_back_at_the_end():
    with Terminal(*SOLO) as terminal:
        terminal.wait_for(*AT_THE_TABLE)
        before, click = moves_saved(), click_at(place_of(terminal, "Take silver"))
        move_cursor(terminal, click, "5")
        assert moves_saved() == before
        terminal.send(click + ENTER)
        terminal.wait_for("Turn 2")
        terminal.send(CTRL_C)
        assert terminal.wait_for_exit() == 0
        assert MOUSE_ON in terminal.output
        assert is_restored(terminal)


def test_the_mouse_can_be_turned_off_at_once_and_for_good():
    with Terminal() as terminal:
        open_settings(terminal)
        y = place_of(terminal, "Mouse")[1]
        terminal.send(click_at((terminal.lines[y].index("off"), y)))
        terminal.wait_until(lambda: not terminal.reports_the_mouse)
        terminal.wait_until(lambda: not Library.open().settings.mouse)
    with Terminal(*SOLO) as terminal:
        terminal.wait_for(*AT_THE_TABLE)
        move_cursor(terminal, click_at(place_of(terminal, "Take silver")) + DOWN, "2")
        assert MOUSE_ON not in terminal.output
