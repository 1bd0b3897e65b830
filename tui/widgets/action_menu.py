"""The action menu: the open stage of a decision, in columns."""

from collections.abc import Sequence
from itertools import accumulate

from textual import events
from textual.message import Message

from core.engine.words import count
from tui.session.menu import Menu, Row
from tui.session.navigator import Navigator
from tui.text.layout import filled, in_columns
from tui.text.spans import Span, Text, spans, styled, wrapped
from tui.widgets.framed import Framed

_MARGIN = 3
"""The cursor, the key and a space."""
_LONGEST_LINE = 96
_FEW_ROWS = 4


class RowClicked(Message):
    def __init__(self, place: int) -> None:
        super().__init__()
        self.place = place


class RowPointed(Message):
    def __init__(self, place: int | None) -> None:
        super().__init__()
        self.place = place


class ActionMenu(Framed):
    def __init__(self) -> None:
        super().__init__()
        self._laid_out: tuple[Menu | None, int] = None, 0
        self._rows: list[list[list[Span]]] = []
        self.preface: list[Text] = []
        """The lines above the rows."""
        self._cursor: tuple[Menu | None, int] = None, 0

    def rows_of(self, navigator: Navigator, width: int) -> list[list[list[Span]]]:
        """Each row's lines, without the cursor."""
        menu = navigator.menu
        if self._laid_out[0] is not menu or self._laid_out[1] != width:
            self._laid_out = menu, width
            self.preface = _preface(menu, width)
            laid_out = in_columns([_cells(row) for row in menu.rows], width - _MARGIN - 1)
            self._rows = [
                [
                    spans([Span(f"{'' if y else key:2}", "dim" if row.refusal else "accent"), line])
                    for y, line in enumerate(lines)
                ]
                for row, key, lines in zip(menu.rows, navigator.keys(), laid_out, strict=True)
            ]
        return self._rows

    def offer(self, navigator: Navigator, width: int, height: int) -> None:
        rows = self.rows_of(navigator, width)
        lines = self.preface.copy()
        for place, row in enumerate(rows):
            for y, line in enumerate(row):
                if place == navigator.cursor:
                    pointer = Span(" " if y else ">", "bold")
                    lines.append(styled(filled([pointer, line], width), "cursor"))
                else:
                    lines.append([" ", line])
        self.show(lines + _recap(navigator.menu, width, height - len(lines)))
        self.add_class("-live")
        self.set_borders(Span(navigator.title(width - 4), "title"), navigator.menu.note)
        if self._cursor[0] is not navigator.menu or self._cursor[1] != navigator.cursor:
            self._cursor = navigator.menu, navigator.cursor
            self._follow_cursor()

    def wait(self, title: str, words: Sequence[Text], width: int) -> None:
        """While there is nothing to choose."""
        self._laid_out, self._rows, self.preface = (None, 0), [], []
        self.show([[" ", line] for text in words for line in wrapped(text, width - 2)])
        self.scroll_to_show(0)
        self.remove_class("-live")
        self.set_borders(Span(title, "title"))

    def out_of_view(self, above: int, below: int) -> str:
        tops, bottom = self._tops()[:-1], len(self.lines) - below
        hidden = (("↑", sum(top < above for top in tops)), ("↓", sum(t >= bottom for t in tops)))
        return "  ".join(f"{arrow} {count(n, 'more row')}" for arrow, n in hidden if n)

    def on_resize(self) -> None:
        self._follow_cursor()

    def on_click(self, event: events.Click) -> None:
        if (place := self._row_at(event)) is not None:
            self.post_message(RowClicked(place))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.post_message(RowPointed(self._row_at(event)))

    def on_leave(self) -> None:
        self.post_message(RowPointed(None))

    def is_row(self, line: int) -> bool:
        return len(self.preface) <= line < self._tops()[-1]

    def _tops(self) -> list[int]:
        return list(accumulate(map(len, self._rows), initial=len(self.preface)))

    def _row_at(self, event: events.MouseEvent) -> int | None:
        place = self.place_of(event)
        if place is None or not self.is_row(place.y):
            return None
        return sum(top <= place.y for top in self._tops()) - 1

    def _follow_cursor(self) -> None:
        if self.preface:
            self.scroll_to_show(0)
        if self._cursor[1] < len(self._rows):
            self.scroll_to_show(self._tops()[self._cursor[1]], len(self._rows[self._cursor[1]]))


def _preface(menu: Menu, width: int) -> list[Text]:
    lines = [line for text in menu.preface for line in _paragraph(text, width)]
    return [*lines, ""] if lines and len(menu.rows) <= _FEW_ROWS else lines


def _recap(menu: Menu, width: int, room: int) -> list[Text]:
    heading: list[Text] = ["", "", [" ", Span("So far", "title")]]
    lines: list[Text] = []
    for text in reversed(menu.recap):
        more = [*_paragraph(spans(text, "dim"), width), *([""] if lines else [])]
        if len(heading) + len(more) + len(lines) > room:
            break
        lines[:0] = more
    return heading + lines if lines else []


def _paragraph(text: Text, width: int) -> list[Text]:
    """Lines that are much longer than a page's are hard to read."""
    return [[" ", line] for line in wrapped(text, min(width - 2, _LONGEST_LINE))]


def _cells(row: Row) -> list[Text]:
    if row.refusal is None:
        return [spans(row.label, "bold"), *row.cells]
    cells = [row.label, *row.cells, row.reason or row.refusal.sentence]
    return [[_dimmed(span) for span in spans(cell)] for cell in cells]


def _dimmed(span: Span) -> Span:
    """A piece keeps its colour."""
    return span if span.style and span.style != "bold" else span._replace(style="dim")
