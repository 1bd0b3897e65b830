"""The coach and hints must fit however crowded the frame is."""

import pytest
from tui.old.note import Note, draw_band, note_panel
from tui.old.table_frame import TableFrame

from core import new_game
from tests.tui.driver import TMUX, library, match_at
from tui.old.canvas import Canvas
from tui.session.game import GameSession
from tui.session.menu import Menu, Row
from tui.session.navigator import Navigator

# As long as a lesson may be, and badly broken at 24 cells.
LESSON = (
    "Extraordinarily complicated administrative responsibilities notwithstanding, accomplishing"
)
SIDE = 55


def column(note, cursor=0):
    """Beside five seats at 80x23, over a menu of nine rows and three pinned ones."""
    session = GameSession(library().add(match_at(new_game("village", 5, 1))))
    rows = [Row(f"row {n}", pinned=n >= 9, key="pxt"[n % 3] * (n >= 9)) for n in range(12)]
    navigator = Navigator(Menu("Menu", rows, cursor=cursor))
    canvas = Canvas(TMUX[0], TMUX[1] - 3)
    scene, page = session.scene(), session.pages()[0]
    TableFrame(session.presenter, scene, page, note_panel(note, 24), navigator).draw(canvas)
    return " ".join(" ".join(line[SIDE:] for line in canvas.text().splitlines()).split())


@pytest.mark.parametrize("cursor", [0, 8, 11])
def test_a_lesson_is_shown_whole_and_the_menu_scrolls_with_its_cursor(cursor):
    text = column(Note("Coach", [LESSON]), cursor)
    assert len(LESSON) == 90
    assert LESSON in text
    assert text.split(">")[1].split()[1:3] == ["row", str(cursor)]
    assert " more" in text


def test_of_an_overlong_note_only_the_longest_paragraph_is_cut():
    text = column(Note("Hint", ["First", "reason " * 50, "Last words"]))
    assert "First reason" in text
    assert "reason… Last words" in text
    assert ">1 row 0" in text


@pytest.mark.parametrize(("text", "rows"), [("Short.", 1), (LESSON, 2)])
def test_under_a_full_page_it_takes_as_few_of_the_last_rows_as_it_can(text, rows):
    canvas = Canvas(*TMUX)
    draw_band(canvas, Note("Coach", [text]))
    lines = canvas.text().split("\n")
    assert " ".join(lines[-rows:]) == f"Coach: {text}"
    assert not any(lines[:-rows])
