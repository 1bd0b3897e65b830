"""Records: ratings, bests, sources of points and friends. Each page has a list and a picture."""

from collections.abc import Callable
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.geometry import Size
from textual.widgets import DataTable, Static, Tab, Tabs

from core.games import GAMES
from saves.errors import SaveError
from tui.screens.base import FiefdomScreen
from tui.screens.record_pages import Friends, Games, Listing, SetUps
from tui.session import record_charts as charts
from tui.session.game import GameSession
from tui.session.record_book import RecordBook, why_empty
from tui.session.records import NO_FRIENDS
from tui.text.spans import Text, bold, dim, width_of, wrapped
from tui.widgets.fitted import Fitted
from tui.widgets.header import HeaderBar
from tui.widgets.key_bar import KeyBar
from tui.widgets.sheet import GAP, Column, Sheet

_PAGES: dict[str, type[Listing[Any]]] = {
    "rating": Games,
    "bests": SetUps,
    "points": SetUps,
    "friends": Friends,
}
_ALL = "all"
_WIDE = 120
"""From here on the lists have all their columns, and the points stand beside the bests."""
_TALL = 30
_FRAME = 3
"""The borders and the scroll bar."""
_AROUND_THE_ROWS = 3
"""The borders and the headings."""


class RecordsScreen(FiefdomScreen, inherit_bindings=False):
    CSS_PATH = "records.tcss"
    HELP = (
        "Tab turns the page, and left and right choose one game or all. Rating lists every "
        "finished game. Bests sums up the games with the same opponents and options, and Points "
        "shows where their points came from, beside the hard bot's. Friends compares you with "
        "each person whom you have played.\n\n"
        "Enter analyses the game under the cursor: a set-up's best, or the last with a friend.\n\n"
        "A game is rated if all its other seats were bots, and you took no hint and no take-back. "
        "Resigning counts as a loss. Games with such help are kept apart from the honest ones. "
        "Practice games are left out, and deleting a saved game takes it off."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,j", "move(1)", "move", key_display="↑↓"),
        Binding("up,k", "move(-1)", show=False),
        Binding("pagedown", "leap(1)", show=False),
        Binding("pageup", "leap(-1)", show=False),
        Binding("home", "to_end(-1)", show=False),
        Binding("end", "to_end(1)", show=False),
        Binding("enter", "analyse", "analyse", key_display="Enter"),
        Binding("tab", "turn(1)", "page", key_display="Tab"),
        Binding("shift+tab", "turn(-1)", show=False),
        Binding("right,l", "choose_game(1)", "game", key_display="←→"),
        Binding("left,h", "choose_game(-1)", show=False),
        Binding("p,P", "next_person", "player", key_display="p"),
        *FiefdomScreen.BINDINGS,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._book = RecordBook(self.fiefdom.library)
        self._page = "rating"
        self._listing: Listing[Any] = Games(self._book)
        self._header = HeaderBar(bold("Records"))
        self._pages = Tabs(*(Tab(page.title(), id=page) for page in _PAGES), id="pages")
        titles = {_ALL: "All"} | {name: info.title for name, info in GAMES.items()}
        self._games = Tabs(*(Tab(title, id=name) for name, title in titles.items()), id="games")
        self._games.styles.width = sum(width_of(title) + GAP for title in titles.values())
        self._pages.can_focus = self._games.can_focus = False
        self._sheet = Sheet("")
        self._sheet.add_class("-live")
        self._pictures = {
            "rating": Fitted("Rating over time", self._rating_lines),
            "bests": Fitted("Latest scores", self._lines(charts.score_lines)),
            "points": Fitted("Where the points come from", self._lines(self._source_lines)),
            "friends": Fitted("Game by game", self._lines(charts.rivalry_lines)),
        }

    def compose(self) -> ComposeResult:
        yield self._header
        if self._book.people:
            yield Horizontal(self._pages, self._games, id="tabs")
            yield self._sheet
            yield Horizontal(*self._pictures.values(), id="pictures")
        else:
            yield Static(why_empty(self.fiefdom.library), id="none", classes="framed")
        yield KeyBar()

    def on_resize(self) -> None:
        if self._book.people:
            if self._is_wide and self._page == "points":
                self._page = self._pages.active = "bests"
            self._pages.query_one("#points").display = not self._is_wide
            self._show()

    def on_tabs_tab_activated(self) -> None:
        """By a click. The keys have turned the page already."""
        game = "" if self._games.active in (_ALL, "") else self._games.active
        self._open(self._pages.active or self._page, game)

    def on_data_table_row_highlighted(self) -> None:
        self._point_at(self._listing.part.start + self._sheet.cursor_row)

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        self.action_analyse()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_person":
            return len(self._book.people) > 1
        return action in ("help", "leave") or bool(self._book.people)

    def action_move(self, by: int) -> None:
        self._point_at(self._listing.cursor + by)

    def action_leap(self, by: int) -> None:
        self.action_move(by * max(1, self._sheet.size.height - 1))

    def action_to_end(self, by: int) -> None:
        self.action_move(by * len(self._listing.items))

    def action_turn(self, by: int) -> None:
        pages = [page for page in _PAGES if not (self._is_wide and page == "points")]
        self._open(pages[(pages.index(self._page) + by) % len(pages)], self._book.game)

    def action_choose_game(self, by: int) -> None:
        games = ["", *GAMES]
        self._open(self._page, games[(games.index(self._book.game) + by) % len(games)])

    def action_next_person(self) -> None:
        self._book.next_person()
        self._listing = _PAGES[self._page](self._book)
        self._show()

    def action_analyse(self) -> None:
        if (item := self._listing.item) is None:
            return
        try:
            saved = self.fiefdom.library.load(self._listing.game_of(item).id)
        except SaveError as error:
            self.fiefdom.tell("That game cannot be opened", [str(error)])
        else:
            self.fiefdom.open_analysis(GameSession(saved))

    @property
    def _is_wide(self) -> bool:
        return self.app.size.width >= _WIDE

    def _open(self, page: str, game: str) -> None:
        if (page, game) == (self._page, self._book.game):
            return
        is_same_list = game == self._book.game and isinstance(self._listing, _PAGES[page])
        self._page, self._book.game = page, game
        self._pages.active, self._games.active = page, game or _ALL
        if not is_same_list:
            self._listing = _PAGES[page](self._book)
        self._show()

    def _point_at(self, place: int) -> None:
        listing, part = self._listing, self._listing.part
        place = max(0, min(place, len(listing.items) - 1))
        if place != listing.cursor:
            listing.cursor = place
            if listing.part != part:
                self._fill()
            self._sheet.move_cursor(row=place - listing.part.start)
            self._draw()

    def _show(self) -> None:
        self._header.update(bold("Records"), bold(self._book.person))
        self._fill()
        # With every expansion, a game has many sources of points.
        self._sheet.set_class(self._page == "points" and self.app.size.height < _TALL, "-low")
        beside_bests = "points" if self._is_wide and self._page == "bests" else ""
        for page, picture in self._pictures.items():
            picture.display = page in (self._page, beside_bests)
        self._draw()

    def _draw(self) -> None:
        for picture in self._pictures.values():
            if picture.display:
                picture.redraw()

    def _fill(self) -> None:
        listing, part = self._listing, self._listing.part
        rows = [listing.cells(listing.items[place], self._is_wide) for place in part]
        self._sheet.display = bool(rows)
        if not rows:
            return
        widths = {name: max(len(name), *(width_of(r[name]) for r in rows)) for name in rows[0]}
        spare = self.app.size.width - _FRAME - GAP * len(widths) - sum(widths.values())
        for name in widths:
            widths[name] += max(0, spare) // len(widths)
        widths[listing.WRAPS] += spare % len(widths) if spare > 0 else spare
        columns = [Column(name, size) for name, size in widths.items()]
        lines = sum(len(wrapped(row[listing.WRAPS], widths[listing.WRAPS])) for row in rows)
        self._sheet.styles.height = lines + _AROUND_THE_ROWS
        self._sheet.fill(columns, [list(row.values()) for row in rows])
        self._sheet.move_cursor(row=listing.cursor - part.start)
        self._sheet.border_title = listing.HEADING
        shown = f"{part.start + 1} to {part.stop} of {len(listing.items):,}"
        self._sheet.border_subtitle = shown if len(part) < len(listing.items) else ""

    def _rating_lines(self, room: Size) -> list[Text]:
        result = self._listing.item if isinstance(self._listing, Games) else None
        game = result.row.game if result else self._book.game
        return charts.rating_lines(self._book.rating(game), result, *room) if game else []

    def _source_lines(self, record: Any, width: int, height: int) -> list[Text]:
        return charts.source_lines(record, self._book.comparison(record), width, height)

    def _lines(self, draw: Callable[[Any, int, int], list[Text]]) -> Callable[[Size], list[Text]]:
        """Of the cursor row, for a picture of any page but the first."""

        def lines(room: Size) -> list[Text]:
            if (item := self._listing.item) is not None:
                return draw(item, *room)
            if self._page == "friends":
                return [*wrapped(dim(NO_FRIENDS), room.width)]
            return [dim(f"No {GAMES[self._book.game].title} game is on record.")]

        return lines
