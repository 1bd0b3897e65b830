"""The lobby: a player's shared tables, those to join, and the wait for one to fill."""

from functools import partial
from itertools import chain, repeat
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical

from core.engine.words import capitalised
from core.games import GAMES
from saves.hosting.lobby import Lobby, Table
from tui.screens.base import FiefdomScreen
from tui.screens.menu_screen import DIGITS, MenuScreen, menu_keys
from tui.session import table_summaries as summaries
from tui.session.covers import blurb, first_game
from tui.session.lobby import OPEN_A_TABLE, WaitingChoice, WaitingRoom, about, enter
from tui.session.summaries import title
from tui.text.spans import Span, bold, dim, wrapped
from tui.widgets.aside import Aside
from tui.widgets.control import Control
from tui.widgets.header import HeaderBar
from tui.widgets.row_list import Item, RowList
from tui.widgets.seats import Seats


def lobby_of(screen: FiefdomScreen) -> Lobby:
    assert screen.fiefdom.watcher is not None
    return screen.fiefdom.watcher.lobby


def go_to(screen: FiefdomScreen, table: Table) -> None:
    """Join it if need be, and sit down or wait for the start."""
    lobby = lobby_of(screen)
    table = enter(lobby, table)
    if table.started:
        screen.fiefdom.try_game(partial(lobby.load, table.id))
    else:
        screen.fiefdom.show(WaitingScreen(table))


def home_item(screen: FiefdomScreen, table: Table) -> Item:
    told = f"{summaries.heading(table)}: {summaries.company(table)}. {about(table)}"
    cells = [title(table.row), _standing(table)]
    return Item("", cells, told, partial(go_to, screen, table), table.id)


def _standing(table: Table) -> Span:
    words = summaries.standing(table)
    if table.is_own_turn:
        return Span(words, "good bold")
    return Span(words, "dim" if table.row.finished else "" if table.own else "accent")


class LobbyScreen(MenuScreen):
    """A table keeps its key, and the cursor its table, while others come and go."""

    HELP = (
        "These are the tables that you sit at, and those that have a seat free. Enter takes you "
        "to one of yours, or joins an open one. The first row opens a new table.\n\n"
        "A table waits for you through lost connections, so a game can be played live or a move "
        "a day. The bell rings when a turn becomes yours, whichever screen you are on."
    )

    def __init__(self) -> None:
        super().__init__()
        self._tables = lobby_of(self).tables()
        self._keys: dict[int, str] = {}
        self._free_keys = chain(DIGITS, repeat(""))
        self._list = RowList("Which table?", self._items(), "tables")
        self._seats = Seats()

    def body(self) -> ComposeResult:
        yield HeaderBar(bold("Tables"), ["You are ", bold(lobby_of(self).name)])
        yield Horizontal(Vertical(self._list, self._seats, id="main"), self.side, id="body")

    def first_cursor(self) -> tuple[Control, int]:
        return self._list, 1 if self._tables and not self._tables[0].row.finished else 0

    def tables_changed(self) -> None:
        watcher = self.fiefdom.watcher
        if watcher and watcher.tables != self._tables:
            self._tables = watcher.tables
            self._list.fill(self._items())
        self.redraw()

    def redraw(self) -> None:
        super().redraw()
        table = self._tables[self._list.place - 1] if self._list.place else None
        self.side.present(GAMES[table.row.game if table else first_game()])
        if table:
            self._seats.present(table)
        elif self._tables:
            self._seats.tell("Choose a table to see who sits at it.")
        else:
            self._seats.tell("No table is open. Open one, and your friends will see it here.")

    def _items(self) -> list[Item]:
        told = "Choose a game, and seats for people and bots."
        items = [Item("n", [bold(OPEN_A_TABLE)], told, self._open_a_table, 0)]
        for table in self._tables:
            if table.id not in self._keys:
                self._keys[table.id] = next(self._free_keys)
            cells = [bold(title(table.row)), [_standing(table), " "], summaries.company(table)]
            told = about(table) if table.own else f"Enter joins it. {about(table)}"
            run = partial(go_to, self, table)
            items.append(Item(self._keys[table.id], cells, told, run, table.id))
        return items

    def _open_a_table(self) -> None:
        from tui.screens.open_table import OpenTableScreen

        self.fiefdom.show(OpenTableScreen())


class WaitingScreen(MenuScreen, inherit_bindings=False):
    """It gives way to the game as soon as that starts."""

    BINDINGS: ClassVar[list[BindingType]] = menu_keys("tables")
    HELP = (
        "You have a seat at this table, and the game starts here as soon as the other seats are "
        "taken. You need not wait: your seat is kept if you go back, or hang up.\n\n"
        "Whoever opened the table can start it early, with bots in the free seats."
    )

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table_id = table.id
        self._room = WaitingRoom(lobby_of(self), table)
        self._list = RowList("While you wait", self._items())
        self._header, self._seats, self._aside = HeaderBar(), Seats(), Aside()

    def body(self) -> ComposeResult:
        yield self._header
        yield Horizontal(
            Vertical(self._seats, self._list, self._aside, id="main"), self.side, id="body"
        )

    def redraw(self) -> None:
        super().redraw()
        table = self._room.table
        self._header.update([bold(title(table.row)), "  ", capitalised(summaries.standing(table))])
        self._seats.present(table)
        info = GAMES[table.row.game]
        paragraphs = filter(None, [blurb(info), info.unconfirmed])
        self._aside.present(info.full_title, [partial(wrapped, text) for text in paragraphs])
        self.side.present(info)

    def tables_changed(self) -> None:
        if self.app.screen is not self:
            return
        table = self._room.look()
        if table and not table.started:
            self._list.fill(self._items())
            self.redraw()
            return
        if table:
            self.app.bell()
        self._go_on(table)

    def action_leave(self) -> None:
        self.fiefdom.show(LobbyScreen())

    def _items(self) -> list[Item]:
        def item(key: str, choice: WaitingChoice) -> Item:
            cells = [bold(choice.label), dim(choice.note)]
            return Item(key, cells, choice.about, lambda: self._go_on(choice.run()))

        return list(map(item, DIGITS, self._room.choices()))

    def _go_on(self, table: Table | None) -> None:
        if table:
            go_to(self, table)
        else:
            self.action_leave()
