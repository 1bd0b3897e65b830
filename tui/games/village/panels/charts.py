"""What the two maps share: places drawn as cards, on a chart that stretches with the window."""

from collections.abc import Sequence
from typing import NamedTuple

from core.engine.marks import Mark
from tui.text.layout import filled
from tui.text.spans import Span, Text, spans, styled, width_of
from tui.widgets.board_map import Label, Point

WIDTH = 76
"""All places on a map are given for this width."""
_WIDEST = 110


class Site(NamedTuple):
    left: int
    right: int
    """The first column after it."""
    top: int
    height: int


class Face(NamedTuple):
    name: str
    colour: str
    pieces: Text = ""
    """At the right of its name."""
    body: Sequence[Text] = ()


class Sheet(NamedTuple):
    width: int
    gaps: Sequence[int] = ()
    """The rows above which a further one is let in."""

    @classmethod
    def within(cls, width: int, gaps: Sequence[int] = ()) -> "Sheet":
        return cls(max(WIDTH, min(width, _WIDEST)), gaps)

    def y(self, row: int) -> int:
        return row + sum(gap <= row for gap in self.gaps)

    def x(self, column: int) -> int:
        return column * self.width // WIDTH

    def corners(self, points: Sequence[Point]) -> list[Point]:
        return [(self.x(x), self.y(y)) for x, y in points]

    def room_in(self, site: Site) -> int:
        return self.x(site.right) - self.x(site.left) - 1

    def card(self, site: Site, face: Face, mark: Mark) -> list[Label]:
        """A piece on it keeps its own mark."""
        width, fill = self.room_in(site) + 1, f"{face.colour} fill bold"
        pieces = styled([" ", face.pieces], "card") if face.pieces else []
        name = styled(filled(face.name, width - 1 - width_of(pieces)), fill)
        body = [*face.body, *[""] * site.height][: site.height - 1]
        lines: list[Text] = [[Span(" ", f"{fill} pointer"), name, pieces]]
        lines += [styled(filled([" ", line], width), "card") for line in body]
        return [
            from_left(
                (self.x(site.left), y), [Span(s.text, s.style, s.mark or mark) for s in spans(line)]
            )
            for y, line in enumerate(lines, self.y(site.top))
        ]


def from_left(start: Point, text: Text) -> Label:
    return Label((start[0] + width_of(text) // 2, start[1]), text)
