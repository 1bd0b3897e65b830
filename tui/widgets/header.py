"""The bar at the top of a screen."""

from tui.text.layout import filled, spread
from tui.text.spans import Span, Text, clipped, styled, width_of
from tui.widgets.lines import Lines


class HeaderBar(Lines):
    DEFAULT_CSS = """
    HeaderBar {
        height: 1;
        dock: top;
    }
    """

    def __init__(self, left: Text = "", right: Text = "") -> None:
        super().__init__()
        self._left, self._right = left, right

    def update(self, left: Text, right: Text = "") -> None:
        self._left, self._right = left, right
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    def _draw(self) -> None:
        """Only a very long name, on the right, can be too much for it."""
        width = self.app.size.width
        left = [" ", Span("Fiefdom", "title"), "  ", self._left]
        right = clipped(self._right, width - width_of(left) - 2)
        self.show([styled(filled(spread(left, right, width - 1), width), "bar")])
