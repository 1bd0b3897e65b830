"""Home: continue, quick start, and the way to everything else."""

from functools import partial
from importlib import import_module
from typing import ClassVar

from rich.text import Text as RichText
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Grid, Horizontal
from textual.widgets import Static

from tui.screens.menu_screen import MenuScreen, menu_keys
from tui.session.covers import first_game
from tui.session.home import Entry, Home, Place
from tui.text.spans import Span, bold, dim
from tui.widgets.control import Control
from tui.widgets.game_card import GameCard
from tui.widgets.palette import palette_of
from tui.widgets.row_list import Item, RowList

_SCREENS = {
    Place.DAILY: ("daily", "DailyScreen"),
    Place.LEARN: ("learn", "LearnScreen"),
    Place.TABLES: ("lobby", "LobbyScreen"),
    Place.NEW_GAME: ("new_game", "NewGameScreen"),
    Place.SAVED_GAMES: ("saved_games", "SavedGamesScreen"),
    Place.RECORDS: ("records", "RecordsScreen"),
    Place.SETTINGS: ("settings", "SettingsScreen"),
}
"""Each is imported when it is opened, which keeps the first frame early."""
_LETTERING = (
    "█▀▀▀ █ █▀▀▀ █▀▀▀ █▀▀▄ ▄▀▀▄ █▄ ▄█",
    "█▀▀  █ █▀▀  █▀▀  █  █ █  █ █ ▀ █",
    "▀    ▀ ▀▀▀▀ ▀    ▀▀▀   ▀▀  ▀   ▀",
)
_MOTTO = dim("   Board games of old Europe")
_TALL = 40
_SECONDS_BETWEEN_LOOKS = 2.0
_AROUND_A_NOTE = 7
"""The frame of a box, the key of a row, and the gaps."""
_NARROWEST_CARD, _ROOMY_CARD = 20, (40, 13)


class Shelf(Grid):
    """The games' cards, in as many rows as suit the window."""

    def on_resize(self) -> None:
        games, (width, height) = len(self.children), self.size
        rows = -(-games // max(1, width // _NARROWEST_CARD))
        if rows == 1 and width < games * _ROOMY_CARD[0] and height >= 2 * _ROOMY_CARD[1]:
            rows = 2
        self.styles.grid_size_columns = -(-games // rows)


class HomeScreen(MenuScreen, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = menu_keys("quit")
    DETAIL_LINES = 2
    HELP = (
        "This is Home. Move with the arrows and choose with Enter, or press the key that stands "
        "in front of a row or a card.\n\n"
        "A card under Quick start deals that game at once, with the last set-up in which you "
        "were the only person: at first its solo mode, or one bot. New game lets you choose the "
        "seats and the options. If you do not know a game, Learn has lessons for it.\n\n"
        "Every move is saved, so you can quit at any time. Continue brings you back."
    )

    def __init__(self) -> None:
        super().__init__()
        watcher = self.fiefdom.watcher
        self._home = home = Home(self.fiefdom.library, watcher.lobby.tables() if watcher else None)
        self._title = Static(self._lettering(), id="title")
        heading = "Start here" if home.is_first_visit else "Continue"
        self._continue = RowList(heading, self._continue_items(), "continue")
        self._continue.display = bool(self._continue.items)
        self._cards = [
            GameCard(entry, partial(self._open, entry), self.has_pixels)
            for entry in home.quick_starts
        ]
        self._today = RowList("Today", self._today_items())
        self._more = RowList("More", list(map(self._item, home.more)))
        self._card = next(card for card in self._cards if card.entry.game == first_game())
        """The one that the cursor comes back to."""

    def body(self) -> ComposeResult:
        yield self._title
        yield self._continue
        yield Static(palette_of(self).rich(Span("Quick start", "title")), id="quick-start")
        shelf = Shelf(*self._cards)
        shelf.styles.grid_size_columns = len(self._cards)
        yield shelf
        yield Horizontal(self._today, self._more, id="boxes")

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_BETWEEN_LOOKS, self._keep_up)

    def _keep_up(self) -> None:
        self._home.keep_up()
        self._renew_today()

    def _renew_today(self) -> None:
        items = self._today_items()
        if [item.cells for item in items] != [item.cells for item in self._today.items]:
            self._today.fill(items)
            self.redraw()

    def on_resize(self) -> None:
        self._renew_today()
        if (lettering := self._lettering()) != self._title.content:
            self._title.update(lettering)

    def _lettering(self) -> RichText:
        lines = [[Span("F I E F D O M", "title"), _MOTTO]]
        if self.has_pixels and self.app.size.height >= _TALL:
            lines = [[Span(line, "accent")] for line in _LETTERING]
            lines[1].append(_MOTTO)
        return palette_of(self).paragraph(lines)

    def first_cursor(self) -> tuple[Control, int]:
        key = self._home.suggested.key
        return next((c, place) for c in self.controls if (place := c.place_of(key)) is not None)

    def point_at(self, control: Control, place: int = 0) -> None:
        super().point_at(control, place)
        if isinstance(control, GameCard):
            self._card = control

    def tables_changed(self) -> None:
        watcher = self.fiefdom.watcher
        if watcher and watcher.tables != self._home.tables:
            self._home.tables = watcher.tables
            self._today.fill(self._today_items())
            items = self._continue_items()
            if self.current is self._continue and not items:
                self.point_at(self._today, self._today.count - 1)
            self._continue.fill(items)
            self._continue.display = bool(items)
            self.redraw()

    def action_climb(self, by: int) -> None:
        """From Continue to the cards, to the box under that card, and round again."""
        control = self.current
        assert control is not None
        with self.answering():
            if 0 <= control.place + by < control.count:
                self.point_at(control, control.place + by)
                return
            is_left = self._cards.index(self._card) < len(self._cards) // 2
            box = control if control in (self._today, self._more) else None
            way = [self._continue, self._card, box or (self._today if is_left else self._more)]
            way = [stop for stop in way if stop.count]
            control = way[(way.index(control) + by) % len(way)]
            self.point_at(control, 0 if by > 0 else control.count - 1)

    def action_sideways(self, by: int) -> None:
        with self.answering():
            if self.current is self._card:
                self.point_at(self._cards[(self._cards.index(self._card) + by) % len(self._cards)])
            elif self.current and self.current is not self._continue:
                other = self._more if self.current is self._today else self._today
                self.point_at(other, min(self.current.place, other.count - 1))

    def action_back(self) -> None:
        self.say("This is Home. q quits.")

    def action_leave(self) -> None:
        self.app.exit()

    def _item(self, entry: Entry) -> Item:
        cells = [bold(entry.label), entry.note if entry.find else dim(entry.note)]
        return Item(entry.key, cells, entry.about, partial(self._open, entry), entry.place)

    def _today_items(self) -> list[Item]:
        entries = self._home.today
        room = self.app.size.width // 2 - _AROUND_A_NOTE - max(len(e.label) for e in entries)
        return [self._item(entry._replace(note=_fitting_note(entry, room))) for entry in entries]

    def _continue_items(self) -> list[Item]:
        items = list(map(self._item, self._home.continuation))
        if own := self._home.own_tables:
            from tui.screens.lobby import home_item

            items += [home_item(self, table) for table in own]
        return items

    def _open(self, entry: Entry) -> None:
        if entry.find:
            self.fiefdom.try_game(entry.find)
        elif entry.lesson:
            self.fiefdom.show(self.fiefdom.lesson(entry.game, entry.lesson))
        elif entry.place is Place.PUZZLE:
            self.fiefdom.show(self.fiefdom.puzzle())
        else:
            module, screen = _SCREENS[entry.place]
            self.fiefdom.show(getattr(import_module(f"tui.screens.{module}"), screen)())


def _fitting_note(entry: Entry, room: int) -> str:
    notes = [entry.note, *entry.shorter]
    return next((note for note in notes if len(note) <= room), notes[-1])
