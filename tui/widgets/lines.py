"""The base of the widgets that show styled lines, and repaint only the lines that change."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import takewhile, zip_longest
from typing import Self

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Offset, Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from core.engine.marks import Mark
from tui.text.spans import Span, Text, plain, spans, width_of
from tui.widgets.palette import Palette, palette_of


class Lines(ScrollView, can_focus=False, inherit_bindings=False):
    """What is too tall for it scrolls. Its lines must fit its width."""

    ALLOW_SELECT = False
    _painted: tuple[object, list[Strip]] | None = None
    DEFAULT_CSS = """
    Lines {
        overflow-x: hidden;
        scrollbar-size: 0 0;
        background: $background;
    }
    """

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.lines: list[list[Span]] = []

    @property
    def text(self) -> str:
        return "\n".join(plain(line).rstrip() for line in self.lines)

    def show(self, lines: Sequence[Text]) -> None:
        self.show_spans([spans(line) for line in lines])

    def show_spans(self, lines: list[list[Span]]) -> None:
        before, self.lines = self.lines, lines
        if lines == before:
            return
        self._note_height()
        blank: list[Span] = []
        top, height, changed = self.scroll_offset.y, self.size.height, []
        for y, (old, new) in enumerate(zip_longest(before, self.lines, fillvalue=blank)):
            if old != new and 0 <= y - top < height:
                x, width = _changed_cells(old, new)
                changed.append(Region(x, y - top, width, 1))
        if changed:
            self.refresh(*changed)

    def on_resize(self) -> None:
        self._note_height()

    def _note_height(self) -> None:
        """Only if it has to scroll: a new virtual size asks for a new layout."""
        self.virtual_size = Size(0, len(self.lines) if len(self.lines) > self.size.height else 0)

    def refresh(self, *regions: Region, **how: bool) -> Self:
        self._painted = None
        return super().refresh(*regions, **how)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual asks every widget for all its lines whenever any widget has changed."""
        asked = crop, self.app.theme, self.get_line_filters()
        if self._painted is None or self._painted[0] != asked:
            self._painted = asked, super().render_lines(crop)
        return self._painted[1]

    def render_line(self, y: int) -> Strip:
        row = y + self.scroll_offset.y
        line = self.lines[row] if row < len(self.lines) else []
        return _strip(tuple(line), self.size.width, palette_of(self))

    def place_of(self, event: events.MouseEvent) -> Offset | None:
        """The column and line under the mouse, if it is not on the border."""
        offset = event.get_content_offset(self)
        if offset is None or offset.y + self.scroll_offset.y >= len(self.lines):
            return None
        return offset + self.scroll_offset

    def mark_at(self, place: Offset) -> Mark | None:
        end = 0
        for span in self.lines[place.y]:
            end += width_of(span)
            if place.x < end:
                return span.mark
        return None

    def scroll_to_show(self, top: int, height: int = 1) -> None:
        """As little as brings those lines into view."""
        self._note_height()
        now, room = self.scroll_offset.y, self.size.height
        wanted = min(top, max(now, top + height - room), max(0, len(self.lines) - room))
        if room and wanted != now:
            self.scroll_to(y=wanted, animate=False, force=True, immediate=True)


@lru_cache(maxsize=1024)
def _strip(line: tuple[Span, ...], width: int, palette: Palette) -> Strip:
    strip = Strip(_merged(palette.segment(span) for span in line if span.text))
    return strip.adjust_cell_length(width, palette.style(""))


def _merged(segments: Iterable[Segment]) -> list[Segment]:
    """Spaces join their neighbours on the same ground: each change of style costs some 40 bytes."""
    merged: list[Segment] = []
    for segment in segments:
        last = merged[-1] if merged else None
        if last and _ground(last.style) == _ground(segment.style):
            if last.text.isspace():
                merged[-1] = segment._replace(text=last.text + segment.text)
                continue
            if segment.text.isspace() or segment.style == last.style:
                merged[-1] = last._replace(text=last.text + segment.text)
                continue
        merged.append(segment)
    return merged


@cache
def _ground(style: Style) -> object:
    """All that shows of a style on a space."""
    return style if style.reverse or style.underline else style.bgcolor


def _changed_cells(old: Sequence[Span], new: Sequence[Span]) -> tuple[int, int]:
    """The first cell that differs, and how many there are up to the last."""
    start, widths = _same_width(old, new), (width_of(old), width_of(new))
    end = max(widths) - (_same_width(old[::-1], new[::-1]) if widths[0] == widths[1] else 0)
    return start, max(1, end - start)


def _same_width(old: Sequence[Span], new: Sequence[Span]) -> int:
    """Of the spans that both begin with."""
    same = takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False))
    return width_of([span for span, _ in same])
