"""Sends only the cells that have changed. Textual would start each line at a widget's left edge."""

from collections.abc import Mapping

from rich.cells import cell_len
from rich.console import Console
from rich.control import Control
from textual.strip import Strip


def repaint(
    y: int, start: int, end: int, line: Mapping[int, Strip | None], console: Console
) -> str:
    """The codes that draw those columns of line `y`, which is given as strips by their column."""
    codes = []
    for x, strip in line.items():
        if strip is None or x >= end or x + strip.cell_length <= start:
            continue
        left = max(0, start - x)
        if cell_len(strip.text[:left]) != left:
            left = 0  # Terminals disagree on where a wide character ends.
        codes += [str(Control.move_to(x + left, y)), strip.crop(left, end - x).render(console)]
    return "".join(codes)
