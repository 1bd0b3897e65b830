"""A game's picture, with words under it."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip
from textual.widget import Widget

from tui.session.covers import PAINTS, Cover
from tui.text.layout import block_width
from tui.text.spans import Span, Text, spans
from tui.widgets.palette import Palette, palette_of

PICTURE_WIDTH, PICTURE_LINES = 24, 6
_NARROWEST, _FEWEST_LINES = 18, 5
"""What is left of a picture that is cropped as far as it may be."""
_MOST_SKY = 2
"""The lines that may be added on top, where there is height to fill."""


def pixel_lines(cover: Cover, width: int, height: int) -> list[list[Segment]]:
    """As large as fits, in whole pixels. A half block shows two rows."""
    scale = min(
        width // _NARROWEST, (width + PICTURE_WIDTH // 2) // PICTURE_WIDTH, height // _FEWEST_LINES
    )
    if not scale:
        return []
    rows = ["".join(paint * scale for paint in row) for row in cover.pixels.split()]
    rows = [rows[0]] * (2 * _MOST_SKY * scale) + [row for row in rows for _ in range(scale)]
    # The top row is sky, and the bottom one is ground: they give way first.
    lost = max(0, PICTURE_LINES * scale - height)
    rows = rows[: len(rows) - lost][-2 * height :]
    left = max(0, PICTURE_WIDTH * scale - width) // 2
    rows = [row[left : left + width] for row in rows]
    return [
        [_pixels(*pair, len(list(run))) for pair, run in groupby(zip(upper, lower, strict=True))]
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


@cache
def _pixels(upper: str, lower: str, length: int) -> Segment:
    style = Style(color=PAINTS[upper], bgcolor=PAINTS[lower])
    return Segment((" " if upper == lower else "▀") * length, style)


def sketch_lines(cover: Cover, palette: Palette, width: int, height: int) -> list[list[Segment]]:
    lines = cover.sketch.strip("\n").splitlines()
    if len(lines) > height or block_width(lines) > width:
        return []
    above = [""] if height > PICTURE_LINES else []
    size = block_width(lines)
    return [[palette.segment(Span(line.ljust(size), cover.colour))] for line in above + lines]


class Illustrated(Widget):
    """A subclass lays its lines out in `draw`, from `picture` and `words`."""

    def __init__(self, has_pixels: bool) -> None:
        super().__init__(classes="framed")
        self._has_pixels = has_pixels
        self._strips: list[Strip] | None = None

    def draw(self, width: int, height: int) -> list[Strip]:
        raise NotImplementedError

    def picture(self, cover: Cover, width: int, height: int) -> list[Strip]:
        """Centred, and at most that high."""
        if self._has_pixels:
            lines = pixel_lines(cover, width, height)
        else:
            lines = sketch_lines(cover, palette_of(self), width, height)
        return [self._indented(line, (width - Strip(line).cell_length) // 2) for line in lines]

    def words(self, lines: Sequence[Text], indent: int = 0) -> list[Strip]:
        segment = palette_of(self).segment
        return [self._indented(list(map(segment, spans(line))), indent) for line in lines]

    def redraw(self) -> None:
        self._strips = None
        self.refresh()

    def on_resize(self) -> None:
        self.redraw()

    def render_line(self, y: int) -> Strip:
        if self._strips is None:
            self._strips = self.draw(*self.size)
        strip = self._strips[y] if y < len(self._strips) else Strip([])
        return strip.adjust_cell_length(self.size.width, palette_of(self).style(""))

    def _indented(self, segments: list[Segment], indent: int) -> Strip:
        return Strip([palette_of(self).segment(Span(" " * indent)), *segments])
