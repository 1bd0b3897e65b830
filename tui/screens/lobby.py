"""The lobby: a player's shared tables, those to join, and the wait for one to fill."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, repeat
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from core.engine.words import capitalised
from core.games import GAMES
from saves.hosting.lobby import Lobby
from saves.hosting.table import Table
from saves.names import LONGEST_NAME
from tui.screens.base import FiefdomScreen
from tui.screens.dialogs import Question
from tui.screens.menu_screen import DIGITS, MenuScreen, key, menu_keys
from tui.session import table_summaries as summaries
from tui.session.covers import blurb, first_game
from tui.session.inviting import WHOM, Inviter
from tui.session.lobby import (
    OPEN_A_TABLE,
    WaitingChoice,
    WaitingRoom,
    about,
    enter,
    game_at,
    listed,
    way_in,
    who_is_here,
)
from tui.session.summaries import title
from tui.session.talk import Inbox, unread_mark
from tui.text.spans import Span, Text, bold, dim, wrapped
from tui.widgets.aside import Aside
from tui.widgets.control import Control
from tui.widgets.header import HeaderBar
from tui.widgets.palette import palette_of
from tui.widgets.row_list import Item, RowList
from tui.widgets.seats import Seats

_WAYS_IN = {"Join": "Enter joins it. ", "Watch": "Enter lets you watch. ", "": ""}
_TALK = key("slash", "talk", "talk", "/")


def lobby_of(screen: FiefdomScreen) -> Lobby:
    assert screen.fiefdom.watcher is not None
    return screen.fiefdom.watcher.lobby


def go_to(screen: FiefdomScreen, table: Table) -> None:
    """Join it if need be, and sit down, watch, or wait for the start."""
    lobby = lobby_of(screen)
    table = enter(lobby, table)
    if table.started:
        screen.fiefdom.try_game(partial(game_at, lobby, table))
    else:
        screen.fiefdom.show(WaitingScreen(table))


def home_item(screen: FiefdomScreen, table: Table) -> Item:
    told = f"{summaries.heading(table)}: {summaries.company(table)}. {about(table)}"
    cells = [title(table.row), _standing(table)]
    return Item("", cells, told, partial(go_to, screen, table), table.id)


def _standing(table: Table) -> Span:
    words = summaries.standing(table) + (f", {table.unread} unread" if table.unread else "")
    if table.is_own_turn:
        return Span(words, "good bold")
    return Span(words, "dim" if table.row.finished else "accent" if way_in(table) == "Join" else "")


class LobbyScreen(MenuScreen, inherit_bindings=False):
    """A table keeps its key, and the cursor its table, while others come and go."""

    BINDINGS: ClassVar[list[BindingType]] = menu_keys("home", _TALK)
    HELP = (
        "These are the tables of this host. Enter takes you to one of yours, joins an open one, "
        "or lets you watch the others' game. The first row opens a new table.\n\n"
        "A table waits for you through lost connections, so a game can be played live or a move "
        "a day. The bell rings when a turn becomes yours, whichever screen you are on."
    )

    def __init__(self) -> None:
        super().__init__()
        self._lobby = lobby_of(self)
        self._tables = listed(self._lobby, self._lobby.tables())
        self._inbox, self._inviter = Inbox(self._lobby.talk()), Inviter(self.fiefdom.library)
        self._inbox.look()
        self._keys: dict[int, str] = {}
        self._free_keys = chain(DIGITS, repeat(""))
        self._list = RowList("Which table?", self._items(), "tables")
        self._seats, self._here, self._here_shown = Seats(), Static(id="here"), ""

    def body(self) -> ComposeResult:
        self._call_the_roll()
        yield HeaderBar(bold("Tables"), ["You are ", bold(self._lobby.name)])
        main = Vertical(self._here, self._list, self._seats, id="main")
        yield Horizontal(main, self.side, id="body")

    def first_cursor(self) -> tuple[Control, int]:
        first = self._tables[0] if self._tables else None
        is_for_me = first and not first.row.finished and (first.own or way_in(first) == "Join")
        return self._list, 1 if is_for_me else 0

    def tables_changed(self) -> None:
        assert self.fiefdom.watcher is not None
        self._tables = listed(self._lobby, self.fiefdom.watcher.tables)
        if (said := self._inbox.look()) and self.is_active:
            self.say(said)
        self._call_the_roll()
        self._refill()
        self.redraw()

    def redraw(self) -> None:
        super().redraw()
        chosen = self._list.items[self._list.place].id
        table = next((table for table in self._tables if table.id == chosen), None)
        self.side.present(GAMES[table.row.game if table else first_game()])
        if table:
            self._seats.present(table)
        elif self._tables:
            self._seats.tell("Choose a table to see who sits at it.")
        else:
            self._seats.tell("No table is open. Open one, and your friends will see it here.")

    def action_talk(self) -> None:
        self.open_talk(self._inbox.talk)

    def _call_the_roll(self) -> None:
        if (here := who_is_here(self._lobby)) != self._here_shown:
            self._here_shown = here
            self._here.update(palette_of(self).rich(here))

    def _refill(self) -> None:
        def shown(items: Sequence[Item]) -> list[object]:
            return [(item.id, item.cells, item.about) for item in items]

        if shown(items := self._items()) != shown(self._list.items):
            self._list.fill(items)

    def _items(self) -> list[Item]:
        told = "Choose a game, and seats for people and bots."
        items = [Item("n", [bold(OPEN_A_TABLE)], told, self._open_a_table, 0)]
        for table in self._tables:
            if table.id not in self._keys:
                self._keys[table.id] = next(self._free_keys)
            cells: list[Text] = [
                bold(title(table.row)),
                [_standing(table), " "],
                summaries.company(table),
            ]
            told = f"{_WAYS_IN[way_in(table)]}{about(table)}"
            run = partial(go_to, self, table)
            items.append(Item(self._keys[table.id], cells, told, run, table.id))
        told = "Read and write to everyone in the lobby."
        cells = [bold("Talk"), unread_mark(self._inbox.unread)]
        items.append(Item("/", cells, told, self.action_talk, "talk"))
        inviter = self._inviter
        if inviter.is_possible:
            items.append(Item("i", [bold(inviter.label)], inviter.about, self._invite, "invite"))
            for name in inviter.open_for():
                cells, run = (
                    [bold("Withdraw"), f"{name}'s invitation"],
                    partial(self._withdraw, name),
                )
                items.append(Item("", cells, "The line that was sent stops working.", run, (name,)))
        return items

    def _invite(self) -> None:
        def tell(name: str | None) -> None:
            with self.answering():
                if name or not self._inviter.needs_a_name:
                    self.fiefdom.tell(self._inviter.label, self._inviter.invite(name or ""))
                    self._refill()

        if self._inviter.needs_a_name:
            self.app.push_screen(Question(self._inviter.label, WHOM, LONGEST_NAME), tell)
        else:
            tell("")

    def _withdraw(self, name: str) -> None:
        self.say(self._inviter.withdraw(name))
        self._refill()

    def _open_a_table(self) -> None:
        from tui.screens.open_table import OpenTableScreen

        self.fiefdom.show(OpenTableScreen())


class WaitingScreen(MenuScreen, inherit_bindings=False):
    """It gives way to the game as soon as that starts."""

    BINDINGS: ClassVar[list[BindingType]] = menu_keys("tables", _TALK)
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
        self._inbox = Inbox(lobby_of(self).talk(table))
        self._header, self._seats, self._aside = HeaderBar(), Seats(), Aside()

    def body(self) -> ComposeResult:
        yield self._header
        yield Horizontal(
            Vertical(self._seats, self._list, self._aside, id="main"), self.side, id="body"
        )

    def redraw(self) -> None:
        super().redraw()
        table = self._room.table
        self._header.update(
            [bold(title(table.row)), "  ", capitalised(summaries.standing(table))],
            unread_mark(table.unread),
        )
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
            if said := self._inbox.look():
                self.say(said)
            self.redraw()
            return
        if table:
            self.app.bell()
        self._go_on(table)

    def action_talk(self) -> None:
        self.open_talk(self._inbox.talk)

    def action_leave(self) -> None:
        self.fiefdom.show(LobbyScreen())

    def _items(self) -> list[Item]:
        def item(digit: str, choice: WaitingChoice) -> Item:
            cells = [bold(choice.label), dim(choice.note)]
            return Item(digit, cells, choice.about, lambda: self._go_on(choice.run()))

        return list(map(item, DIGITS, self._room.choices()))

    def _go_on(self, table: Table | None) -> None:
        if table:
            go_to(self, table)
        else:
            self.action_leave()
