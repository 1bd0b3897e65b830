import pyte
from rich.console import Console
from rich.segment import Segment
from textual.drivers.headless_driver import HeadlessDriver
from textual.strip import Strip

from tests.tui.driver import app_for, play
from tests.tui.games.burgundy.test_snapshots import FOUR
from tui.terminal.changed_cells import repaint
from tui.terminal.colour_codes import shortened

LARGE = 200, 50
MOST_BYTES = 4096


def line_of(**texts):
    return {int(x[1:]): Strip([Segment(text)]) for x, text in texts.items()}


def test_only_the_columns_that_changed_are_sent():
    line = line_of(x0="abcde", x5="fghij", x10="klmno")
    assert repaint(2, 3, 7, line, Console()) == "\x1b[3;4Hde\x1b[3;6Hfg"


def test_a_line_with_a_wide_character_is_sent_from_its_start():
    for start in (2, 3):
        assert repaint(0, start, 5, line_of(x0="a王bc"), Console()) == "\x1b[1;1Ha王bc"


def picture(frames):
    screen = pyte.Screen(*LARGE)
    pyte.Stream(screen).feed("".join(frames))
    cells = (screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns))
    return [cell.bg if cell.data == " " else cell for cell in cells]


def test_the_busiest_menu_keeps_to_the_budget_and_leaves_a_true_picture(monkeypatch):
    monkeypatch.setenv("COLORTERM", "truecolor")
    frames = []

    async def whole_frame(driver):
        frames.clear()
        driver.app.refresh()
        await driver.rest()

    async def story(driver):
        await driver.press("1")
        monkeypatch.setattr(HeadlessDriver, "write", lambda _, data: frames.append(shortened(data)))
        monkeypatch.setattr(HeadlessDriver, "is_headless", False)
        await whole_frame(driver)
        for _ in driver.navigator.menu.rows[1:]:
            before = len(frames)
            await driver.press("down")
            assert 0 < len("".join(frames[before:]).encode()) <= MOST_BYTES
        await driver.press("escape", "down")
        patched = picture(frames)
        await whole_frame(driver)
        assert patched == picture(frames)

    play(app_for(FOUR()), story, LARGE)
