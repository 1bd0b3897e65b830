"""The bars of the frame: header, page tabs and footer."""

from collections.abc import Sequence

from tui.keys import SHOWN
from tui.old.canvas import Canvas
from tui.text.spans import Span, Text, dim, spans, width_of

Hint = tuple[str, str]
"""An action from the table of keys, or a key itself; and what it does here."""


def _on_bar(text: Text) -> list[Span]:
    return [span._replace(style=f"{span.style} bar") for span in spans(text)]


def draw_header(canvas: Canvas, left: Text, right: Text = "") -> None:
    canvas.fill_row(0, "", "bar")
    title = [Span("Fiefdom", "title"), "  ", left]
    canvas.write(0, 0, _on_bar(title), width=canvas.width - width_of(right) - 1)
    canvas.write_right(0, _on_bar(right))


def saved_mark(warning: str) -> Span:
    return Span("NOT SAVED", "warn bold") if warning else Span("✓ saved", "good")


def draw_footer(canvas: Canvas, hints: Sequence[Hint]) -> None:
    """If they do not all fit, those before the last two give way, from the right."""
    items = [[Span(SHOWN.get(key, key), "accent"), f" {does}  "] for key, does in hints]
    while len(items) > 3 and width_of(items) - 2 > canvas.width:
        del items[-3]
    canvas.fill_row(canvas.height - 1, "", "bar")
    items[-1][1] = str(items[-1][1]).rstrip()
    canvas.write(0, canvas.height - 1, _on_bar(items))


def tabs(names: Sequence[str], current: str) -> list[Text]:
    return [Span(f"[{name}]", "title") if name == current else dim(f" {name} ") for name in names]
