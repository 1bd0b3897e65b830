"""Cards: a chip in a line of text, or a picture with a frame."""

from collections.abc import Sequence

from tui.old.canvas import Canvas
from tui.text.spans import Span, Text, marked, padded, restyled, width_of


def chip(name: str, corner: str = "", colour: str = "", width: int = 0, mark: str = "") -> Span:
    """`[Mine    2]`. With a width, the corner goes to the right and the name gives way."""
    corner = f" {corner}" if corner else ""
    if width:
        room = width - 2 - len(corner)
        name = name[:room].ljust(room)
    return Span(f"[{name}{corner}]", colour, mark)


def draw_card(
    canvas: Canvas,
    x: int,
    y: int,
    width: int,
    height: int,
    name: str,
    corner: Text = "",
    body: Sequence[Text] = (),
    colour: str = "text",
    mark: str = "",
    tab: Text = "",
) -> None:
    """A framed card: a coloured band with its name and corner value, then its body, wrapped."""
    face = canvas.box(x, y, width, height, tab, colour)
    band = [padded(name, face.width - width_of(corner)), corner]
    face.write(0, 0, marked(restyled(band, f"{colour} fill bold"), mark))
    row = 1
    for text in body:
        row = face.paragraph(0, row, text)


def draw_slot(canvas: Canvas, x: int, y: int, width: int, height: int, label: str = "") -> None:
    """The empty place of a card."""
    inside = canvas.box(x, y, width, height)
    inside.write_centred((inside.height - 1) // 2, label, "dim")
