"""The Textual widget that shows a canvas."""

from collections.abc import Callable
from itertools import accumulate

from rich.cells import cell_len
from rich.color import ColorSystem
from rich.console import COLOR_SYSTEMS
from rich.control import Control
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

Rows = list[list[Segment]]


class Sheet(Widget):
    """Fills the screen. Textual paints it whole; what changes after that is sent directly.

    Textual's own partial update waits for its next frame, and resends each changed row from its
    left edge: twice the time and several times the bytes.
    """

    ALLOW_SELECT = False

    def __init__(self, picture: Callable[[int, int], Rows], send: Callable[[str], None]) -> None:
        super().__init__()
        self._picture, self._send = picture, send
        self._rows: Rows = []
        self._drawn_for = (0, 0)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._drawn_for != self.size:
            self._drawn_for = self.size
            self._rows = self._picture(*self.size)
        rows = self._rows[crop.y : crop.bottom]
        return [Strip(row, self.size.width).crop(crop.x, crop.right) for row in rows]

    def redraw(self) -> None:
        if self._drawn_for == self.app.size and self.screen is self.app.screen:
            before, self._rows = self._rows, self._picture(*self._drawn_for)
            colours = COLOR_SYSTEMS.get(self.app.console.color_system or "", ColorSystem.STANDARD)
            if update := changes(before, self._rows, colours):
                self._send(update)
        else:
            self.repaint()

    def repaint(self) -> None:
        """Have Textual paint it all, since the terminal may be showing anything."""
        self._drawn_for = (0, 0)
        self.refresh()


def changes(before: Rows, after: Rows, colours: ColorSystem) -> str:
    """The terminal codes that turn one picture into the other."""
    codes = []
    for y, (old, new) in enumerate(zip(before, after, strict=True)):
        if old == new:
            continue
        shown, cursor = set(_placed(old)), None
        for x, segment in _placed(new):
            if (x, segment) not in shown and segment.style:
                if x != cursor:
                    codes.append(str(Control.move_to(x, y)))
                codes.append(segment.style.render(segment.text, color_system=colours))
                cursor = x + cell_len(segment.text)
    return "".join(codes)


def _placed(row: list[Segment]) -> list[tuple[int, Segment]]:
    starts = accumulate((cell_len(segment.text) for segment in row), initial=0)
    return list(zip(starts, row, strict=False))
