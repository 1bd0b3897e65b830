"""The saved games. Only those in view are read, so that ten thousand are as quick as ten."""

from collections.abc import Callable
from functools import lru_cache

from textual import events
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from core.games import GAMES
from saves.library import Library
from saves.storage.rows import GameRow
from tui.session.summaries import company, played, progress, rivals, title, with_options
from tui.text.spans import Span, Text, bold, dim, padded, spans, width_of
from tui.widgets.control import ROW_MARGIN, Control, row_line
from tui.widgets.palette import palette_of

_PAGE = 50
_DIGITS = "123456789"
_COMPANY, _PLAYED = len("3 people + 2 bots"), len("2031-12-31")


class GameList(ScrollView, Control, can_focus=True, inherit_bindings=False):
    def __init__(self, library: Library, run: Callable[[GameRow], object]) -> None:
        super().__init__(classes="framed")
        self._library, self._run = library, run
        self._place = 0
        self._page = lru_cache(8)(lambda number: library.games(_PAGE, number * _PAGE))
        self._count = library.count_games()

    def on_mount(self) -> None:
        self.virtual_size = Size(0, self._count)
        self.border_title = palette_of(self).rich(Span("Which game?", "title"), in_border=True)

    def reload(self) -> None:
        self._page.cache_clear()
        self._count = self._library.count_games()
        self.virtual_size = Size(0, self._count)
        self.point_at(max(0, min(self._place, self._count - 1)))
        self.refresh()

    def row(self, place: int) -> GameRow | None:
        """None also for a game that cannot be read, or that another terminal has deleted."""
        number, within = divmod(place, _PAGE)
        page = self._page(number)
        return page[within] if within < len(page) else None

    @property
    def count(self) -> int:
        return self._count

    @property
    def place(self) -> int:
        return self._place

    def point_at(self, place: int) -> None:
        self._place = place
        self.scroll_to_region(Region(0, place, 1, 1), animate=False, force=True, immediate=True)
        where = dim(f"{place + 1:,} of {self._count:,}") if self._count else ""
        self.border_subtitle = palette_of(self).rich(where, in_border=True)

    def place_of(self, key: str) -> int | None:
        """The digits go to the first nine rows in view."""
        place = self.scroll_offset.y + _DIGITS.find(key)
        return place if key in _DIGITS and place < self._count else None

    def about(self, place: int) -> Text:
        row = self.row(place)
        if row is None:
            return ""
        kind = ", a guided game" if row.guided else ", for practice" if row.practice else ""
        what = f": {title(row)} {rivals(row)}{with_options(row.game, row.options)}{kind}. "
        return [bold(f"Game {row.id}"), what, row.verdict or dim(row.last_line)]

    def choose(self) -> None:
        if row := self.row(self._place):
            self._run(row)

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) is not None:
            self.post_message(self.Clicked(self, self.scroll_offset.y + offset.y))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        offset = event.get_content_offset(self)
        about = "" if offset is None else self.about(self.scroll_offset.y + offset.y)
        self.post_message(self.Pointed(about))

    def render_line(self, y: int) -> Strip:
        palette, width = palette_of(self), self.scrollable_content_region.width
        place = self.scroll_offset.y + y
        line: Text = ""
        if place < self._count:
            row = self.row(place)
            cells = _cells(row, width - ROW_MARGIN) if row else dim("This game cannot be read.")
            line = row_line(cells, _DIGITS[y : y + 1], width, place == self._place)
        elif place == 0:
            line = dim(" No games yet. Each one is saved here from its first move.")
        strip = Strip(map(palette.segment, spans(line)))
        return strip.adjust_cell_length(width, palette.style(""))


def _cells(row: GameRow, width: int) -> Text:
    """Only a very long name can be too much for its column."""
    game = max(width_of(info.title) for info in GAMES.values())
    state = progress(row) + (", guided" if row.guided else "")
    return [
        padded(bold(title(row)), game + 2),
        padded(company([seat.kind for seat in row.seats]), _COMPANY + 2),
        padded(dim(state) if row.finished else state, width - game - _COMPANY - _PLAYED - 6),
        padded(dim(played(row)), _PLAYED + 1, ">"),
    ]
