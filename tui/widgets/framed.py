"""Lines in a frame, with words in its borders."""

from rich.cells import cell_len
from textual import events
from textual.geometry import Size

from core.engine.words import count
from tui.text.spans import Span, Text, dim, spans, width_of
from tui.widgets.lines import Lines
from tui.widgets.palette import palette_of

_TITLE_STARTS = 3
"""After the corner, a dash and a space."""

_CORNERS = 6
"""The cells of a border that its text cannot have."""


class Framed(Lines):
    """Its bottom border says when there is more than it shows."""

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id, classes="framed")
        self.title: list[Span] = []
        self.subtitle: list[Span] = []
        self._footnote: Text = ""

    def set_borders(self, title: Text, footnote: Text = "") -> None:
        self._footnote = footnote
        if (parts := spans(title)) != self.title:
            self.title = parts
            self.border_title = palette_of(self).rich(parts, in_border=True)
        self._write_subtitle()

    def title_mark_at(self, event: events.MouseEvent) -> str:
        x = _TITLE_STARTS
        for span in self.title if event.y == 0 else ():
            if x <= event.x < x + cell_len(span.text):
                return span.mark
            x += cell_len(span.text)
        return ""

    def out_of_view(self, above: int, below: int) -> str:
        """What the bottom border says of the lines that are scrolled away."""
        arrows = (("↑", above), ("↓", below))
        return "  ".join(f"{arrow} {count(n, 'more line')}" for arrow, n in arrows if n > 0)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._write_subtitle()

    def on_resize(self) -> None:
        self._write_subtitle()

    def _write_subtitle(self) -> None:
        size: Size = self.size
        above = self.scroll_offset.y
        below = len(self.lines) - above - size.height
        hidden = self.out_of_view(above, below) if size.height else ""
        note = dim(self._footnote) if isinstance(self._footnote, str) else self._footnote
        text: Text = note
        if hidden:
            both: Text = [note, "  ", Span(hidden, "accent")]
            fits = self._footnote and width_of(both) <= self.outer_size.width - _CORNERS
            text = both if fits else Span(hidden, "accent")
        if (parts := [span for span in spans(text) if span.text]) != self.subtitle:
            self.subtitle = parts
            self.border_subtitle = palette_of(self).rich(parts, in_border=True)
