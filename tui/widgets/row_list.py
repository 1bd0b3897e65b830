"""A list of rows in columns, each with its key."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text as RichText
from textual import events
from textual.widgets import OptionList

from tui.text.layout import in_columns
from tui.text.spans import Span, Text
from tui.widgets.control import ROW_MARGIN, Control, row_line
from tui.widgets.palette import palette_of


class Item(NamedTuple):
    key: str
    cells: Sequence[Text]
    about: Text
    run: Callable[[], object]
    id: object = None
    """The cursor stays with the item of this id while others come and go."""


class _Prompt:
    """A row, laid out at whatever width the list has."""

    def __init__(self, draw: Callable[[int], RichText]) -> None:
        self._draw = draw

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield self._draw(options.max_width)


class RowList(OptionList, Control, inherit_bindings=False):
    FOCUS_ON_CLICK = False

    def __init__(self, title: str, items: Sequence[Item], id: str | None = None) -> None:
        super().__init__(id=id, classes="framed")
        self._heading = title
        self.items: Sequence[Item] = ()
        self.fill(items)

    def on_mount(self) -> None:
        title = Span(self._heading, "title")
        self.border_title = palette_of(self).rich(title, in_border=True)

    def fill(self, items: Sequence[Item]) -> None:
        ids, place = [item.id for item in items], self.place
        if self.items and (kept := self.items[place].id) is not None:
            place = ids.index(kept) if kept in ids else 0
        self.items = items
        self._laid_out: dict[int, list[list[Text]]] = {}
        scrolled = self.scroll_y
        self.set_options(map(self._prompt, range(len(items))))
        self.scroll_y, self.highlighted = scrolled, place

    @property
    def count(self) -> int:
        return len(self.items)

    @property
    def place(self) -> int:
        return self.highlighted or 0

    def point_at(self, place: int) -> None:
        self.highlighted = place

    def place_of(self, key: str) -> int | None:
        return next((place for place, item in enumerate(self.items) if item.key == key), None)

    def about(self, place: int) -> Text:
        return self.items[place].about

    def choose(self) -> None:
        self.items[self.place].run()

    def redraw(self) -> None:
        self.replace_option_prompt_at_index(self.place, self._prompt(self.place))

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        if (place := event.style.meta.get("option")) is not None:
            self.post_message(self.Clicked(self, place))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        place = event.style.meta.get("option", self.count)
        self.post_message(self.Pointed(self.about(place) if place < self.count else ""))

    def _prompt(self, place: int) -> _Prompt:
        return _Prompt(lambda width: self._draw(place, width))

    def _draw(self, place: int, width: int) -> RichText:
        if width not in self._laid_out:
            cells = [item.cells for item in self.items]
            self._laid_out[width] = in_columns(cells, width - ROW_MARGIN - 1)
        key, has_cursor = self.items[place].key, self.has_cursor and place == self.place
        lines = enumerate(self._laid_out[width][place])
        return palette_of(self).paragraph(
            row_line(line, key, width, has_cursor, y == 0) for y, line in lines
        )
