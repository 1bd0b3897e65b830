"""The line under the header: who is ahead, and what the viewer has to spend."""

from collections.abc import Sequence

from tui.text.layout import flowed
from tui.text.spans import Text
from tui.widgets.lines import Lines


class Standings(Lines):
    DEFAULT_CSS = """
    Standings {
        padding: 0 1;
    }
    """

    def rank(self, items: Sequence[Text], width: int, height: int) -> None:
        """The gaps close before it takes another line than it was given."""
        ways = (flowed(items, width, gap) for gap in (4, 3, 2))
        self.show(next((way for way in ways if len(way) <= height), flowed(items, width, 1)))

    def lines_for(self, items: Sequence[Text], width: int) -> int:
        return len(flowed(items, width, 2))
