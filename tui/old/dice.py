"""Dice: a chip in a line of text, or a face with pips."""

from tui.old.canvas import Canvas
from tui.text.spans import Span

DIE_WIDTH, DIE_HEIGHT = 9, 5

_PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
_HIDDEN = ("     ", "  ?  ", "     ")


def die(value: int | str, colour: str = "white", letter: str = "", mark: str = "") -> Span:
    """`[R4]`. The letter says the colour to those who cannot see it."""
    return Span(f"[{letter}{value}]", f"{colour} fill", mark)


def draw_die(
    canvas: Canvas,
    x: int,
    y: int,
    value: int | None,
    colour: str = "white",
    letter: str = "",
    mark: str = "",
) -> None:
    """A die with pips, and its value in the bottom edge. None is a die that is not known."""
    face = canvas.box(x, y, DIE_WIDTH, DIE_HEIGHT, style=colour)
    face.write_lines(1, 0, _PIPS.get(value or 0, _HIDDEN), colour)
    label = f" {letter}{value or '?'} "
    canvas.write(x + 3 - len(letter), y + DIE_HEIGHT - 1, Span(label, f"{colour} bold", mark))
