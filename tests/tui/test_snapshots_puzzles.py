"""A puzzle, and its answer."""

from unittest.mock import patch

from tests.tui.aids import press
from tests.tui.driver import TMUX
from tests.tui.puzzles import fixed_puzzles
from tests.tui.shots import Shot, each_shot

MEDIUM, HUGE = (120, 30), (200, 50)
REASON = "Selling now brings the start player card, and keeps a space free for a better project."
"""The real ones change with the bots."""


class Puzzling(Shot):
    async def arrange(self, driver):
        with fixed_puzzles(), patch("tui.session.puzzles.table.explain", return_value=REASON):
            await press(driver, f"z {self.keys}")


class Solving(Puzzling):
    async def arrange(self, driver):
        with fixed_puzzles(), patch("tui.session.puzzles.table.explain", return_value=REASON):
            await press(driver, "z")
            driver.app.screen.table.show_in_the_menu()
            await press(driver, "enter")


SHOTS = {
    "puzzle": Puzzling(None, "", TMUX),
    "puzzle-medium": Puzzling(None, "", MEDIUM),
    "puzzle-wrong": Puzzling(None, "1 enter"),
    "puzzle-solved-huge": Solving(None, "", HUGE),
    "puzzle-shown-ascii": Puzzling(None, "i 1", ascii_only=True),
}


@each_shot(SHOTS)
def test_snapshot(shot, snap_compare):
    assert shot.matches(snap_compare)
