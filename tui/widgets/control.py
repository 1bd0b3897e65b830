"""What the cursor can stand on, away from the table: a list, a card or a row of a form."""

from textual.message import Message
from textual.widget import Widget

from tui.text.layout import filled
from tui.text.spans import Span, Text, styled


class Control(Widget):
    """Its screen passes it the keys, so that they are answered in the order of their typing."""

    FOCUS_ON_CLICK = False
    ALLOW_SELECT = False

    has_cursor = False
    """Set by the screen, together with the focus."""

    class Clicked(Message):
        """The first click brings the cursor, and a click where the cursor is chooses."""

        def __init__(self, source: "Control", place: int = 0, at_once: bool = False) -> None:
            super().__init__()
            self.source, self.place, self.at_once = source, place, at_once

    class Pointed(Message):
        def __init__(self, about: Text) -> None:
            super().__init__()
            self.about = about

    @property
    def count(self) -> int:
        """How many places it has for the cursor."""
        return 1

    @property
    def place(self) -> int:
        return 0

    @property
    def focus_target(self) -> Widget:
        return self

    def point_at(self, place: int) -> None:
        """Move its own cursor."""

    def place_of(self, key: str) -> int | None:
        raise NotImplementedError

    def about(self, place: int) -> Text:
        raise NotImplementedError

    def choose(self) -> None:
        raise NotImplementedError

    def turn(self, by: int) -> None:
        """Left and right."""

    def finish(self) -> None:
        """The cursor is about to leave. Raises `SetupError` if what was typed will not do."""

    def redraw(self) -> None:
        self.refresh()

    def on_leave(self) -> None:
        self.post_message(self.Pointed(""))


def row_line(line: Text, key: str, width: int, has_cursor: bool, is_first: bool = True) -> Text:
    """A line of a row, behind its pointer and its key."""
    pointer = Span(">" if has_cursor and is_first else " ", "bold")
    whole = filled([pointer, Span(f"{key if is_first else '':2}", "accent"), line], width)
    return styled(whole, "cursor") if has_cursor else whole


ROW_MARGIN = 3
"""What `row_line` puts in front."""
