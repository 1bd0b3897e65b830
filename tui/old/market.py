"""Markets: things on offer, in stalls side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from tui.old.canvas import Canvas
from tui.text.spans import Text


class Stall(NamedTuple):
    title: Text
    lines: Sequence[Text] = ()
    width: int = 0
    """With its left rule. Stalls without a width share what the others leave."""


def draw_market(canvas: Canvas, y: int, height: int, stalls: Sequence[Stall]) -> None:
    """A band across the canvas: a rule with the titles in it, and a rule between the stalls."""
    canvas.hline(0, y)
    flexible = sum(not stall.width for stall in stalls)
    share = (canvas.width + 1 - sum(stall.width for stall in stalls)) // max(1, flexible)
    x = 0
    for place, stall in enumerate(stalls):
        width = canvas.width + 1 - x if place == len(stalls) - 1 else stall.width or share
        if place:
            canvas.vline(x - 1, y, height)
        inside = canvas.area(x, y, width - 1, height)
        inside.write(0, 0, stall.title, "title")
        inside.write_lines(0, 1, stall.lines)
        x += width
