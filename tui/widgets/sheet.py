"""Textual's table in Fiefdom's look. Its screen has the keys, and its cells hold no markup."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rich.text import Text as RichText
from textual.widgets import DataTable

from tui.text.spans import Text
from tui.widgets.palette import palette_of

GAP = 2
"""Between two columns; half of it also stands at each end."""


class Column(NamedTuple):
    heading: Text
    width: int
    justify: Literal["left", "right"] = "left"


class Sheet(DataTable[RichText], can_focus=False):
    DEFAULT_CSS = """
    Sheet.framed {
        padding: 0;
        overflow-x: hidden;
        scrollbar-size-vertical: 1;
        background: $background;
        border-title-style: bold;

        & > .datatable--header,
        & > .datatable--header-hover,
        & > .datatable--hover {
            background: $background;
            color: $dim;
            text-style: none;
        }

        & > .datatable--hover {
            color: $foreground;
        }

        & > .datatable--cursor {
            background: $block-cursor-background;
            color: $block-cursor-foreground;
            text-style: $block-cursor-text-style;
        }
    }
    """

    def __init__(self, heading: str) -> None:
        super().__init__(cursor_type="row", cursor_foreground_priority="renderable")
        self.add_class("framed")
        self.border_title = heading

    def fill(self, columns: Sequence[Column], rows: Sequence[Sequence[Text]]) -> None:
        """A cell that is too long wraps. The cursor stays in its row."""
        cursor = self.cursor_row
        self.clear(columns=True)
        for column in columns:
            self.add_column(self._cell(column.heading, column), width=max(1, column.width))
        for row in rows:
            self.add_row(*map(self._cell, row, columns), height=None)
        self.move_cursor(row=cursor)

    def _cell(self, text: Text, column: Column) -> RichText:
        cell = palette_of(self).rich(text)
        cell.justify, cell.overflow = column.justify, "fold"
        return cell
