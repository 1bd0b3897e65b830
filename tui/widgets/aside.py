"""Reading matter for whatever room a form leaves."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.widget import Widget

from tui.text.spans import Span, Text
from tui.widgets.framed import Framed

Section = Callable[[int], Sequence[Text]]
"""Its lines, for a width."""

_FRAME_WIDTH, _FRAME_HEIGHT = 4, 2


class Aside(Widget):
    """It shows the sections that fit whole, and not even its frame if none does."""

    def __init__(self) -> None:
        super().__init__()
        self._frame = Framed()
        self._sections: Sequence[Section] = ()

    def compose(self) -> ComposeResult:
        yield self._frame

    def present(self, title: str, sections: Sequence[Section]) -> None:
        self._frame.set_borders(Span(title, "title"))
        self._sections = sections
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.size.width - _FRAME_WIDTH, self.size.height - _FRAME_HEIGHT
        lines: list[Text] = []
        for section in self._sections if width > 0 else ():
            more = section(width)
            spare = height - len(lines) - len(more)
            if spare >= 0:
                lines += ["", *more] if lines and spare else more
        self._frame.visible = bool(lines)
        self._frame.show(lines)
        self._frame.on_resize()  # Its border says whether they all fit.
