"""Cards: a chip in a line of text, or a picture with a coloured band."""

from collections.abc import Sequence
from typing import NamedTuple

from core.engine.marks import NO_MARK, Mark
from tui.text.layout import beside, centred, filled, spread
from tui.text.spans import Span, Text, chip, dim, spans, styled, width_of, wrapped
from tui.widgets.lines import Lines


class CardFace(NamedTuple):
    title: str
    colour: str
    body: Sequence[Text] = ()
    """Its paragraphs."""
    mark: Mark = NO_MARK
    corner: str = ""
    """At the right of the band: "hire 4"."""
    caption: Text = ""
    """What follows its chip, where there is no room for its picture."""

    @property
    def chip(self) -> Text:
        piece = chip(self.title, self.colour, self.mark)
        return [piece, " ", self.caption] if self.caption else piece

    @property
    def least_width(self) -> int:
        return width_of([self.title, f" {self.corner} " if self.corner else ""]) + 1

    def least_height(self, width: int) -> int:
        return 1 + sum(len(wrapped(text, width - 2)) for text in self.body)

    def picture(self, width: int, height: int = 0) -> list[Text]:
        """At least `height` lines. The last paragraph stands at the bottom."""
        band = spread(self.title, self.corner, width - 2) if self.corner else self.title
        fill = f"{self.colour} fill bold"
        top: Text = [Span(" ", f"{fill} pointer"), styled(filled(band, width - 1), fill)]
        *upper, lowest = [wrapped(text, width - 2) for text in self.body] or [[]]
        lines = [line for paragraph in upper for line in paragraph]
        lines += [[]] * (height - 1 - len(lines) - len(lowest)) + lowest
        face = [styled(filled([" ", line], width), "card") for line in lines]
        rows = map(spans, (top, *face))
        return [[Span(s.text, s.style, s.mark or self.mark) for s in row] for row in rows]


def empty_place(words: str, width: int, height: int, mark: Mark = NO_MARK) -> list[Text]:
    """Where a card could lie."""
    edge, inside = "┄" * (width - 2), height - 2
    label = [
        centred(dim(words if y == (inside - 1) // 2 else ""), width - 2) for y in range(inside)
    ]
    side = Span("┆", "line")
    box: list[Text] = [Span(f"┌{edge}┐", "line"), *([side, line, side] for line in label)]
    box.append(Span(f"└{edge}┘", "line"))
    return [[span._replace(mark=mark) for span in spans(line)] for line in box]


def cards_beside(faces: Sequence[CardFace], width: int, across: int) -> list[Text]:
    """Pictures in rows of `across`, with a blank line between the rows."""
    each = (width + 1) // across - 1
    lines: list[Text] = []
    for start in range(0, len(faces), across):
        row = faces[start : start + across]
        height = max(face.least_height(each) for face in row)
        lines += ["", *beside([face.picture(each, height) for face in row])]
    return lines[1:]


class Card(Lines):
    """Cards by themselves, one above the other: what a moment holds up."""

    WIDTH = 46

    def hold_up(self, faces: Sequence[CardFace]) -> None:
        self.show([line for face in faces for line in face.picture(self.WIDTH)])
