"""A frame whose lines are laid out for the room that it has."""

from collections.abc import Callable, Sequence

from textual.geometry import Size

from tui.text.spans import Span, Text
from tui.widgets.framed import Framed

LayOut = Callable[[Size], Sequence[Text]]


class Fitted(Framed):
    def __init__(self, heading: str, lay_out: LayOut, id: str | None = None) -> None:
        super().__init__(id)
        self.heading = heading
        self._lay_out = lay_out
        self._fitted_to = Size()

    def on_resize(self) -> None:
        if self.size != self._fitted_to:
            self.redraw()

    def redraw(self) -> None:
        self._fitted_to = self.size
        if self.size.width:
            self.show(self._lay_out(self.size))
            self.set_borders(Span(self.heading, "title"))
