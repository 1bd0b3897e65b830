"""Burgundy's table."""

from textual.app import ComposeResult

from tui.games.burgundy.panels.display import Display
from tui.games.burgundy.panels.estates import Estates
from tui.games.burgundy.panels.hand import Hand
from tui.games.burgundy.panels.players import Players
from tui.games.burgundy.panels.rounds import Rounds
from tui.games.burgundy.panels.store import Store
from tui.screens.table.containers import Column, Columns
from tui.screens.table.screen import TableScreen
from tui.widgets.action_menu import ActionMenu
from tui.widgets.commentary import Commentary
from tui.widgets.detail import Detail
from tui.widgets.panel import Joined
from tui.widgets.standings import Standings


class BurgundyScreen(TableScreen):
    CSS_PATH = "burgundy.tcss"
    ACCENT = "orange"
    MENU_ROWS = 7

    def one_column(self) -> ComposeResult:
        yield Standings()
        yield Joined(
            "Estates",
            Estates(),
            Hand(),
            note="three placed cards of a type score",
        )
        yield Display()
        yield from (Store(extra=True), Rounds(extra=True), Players(extra=True))
        yield ActionMenu()
        yield Commentary()

    def with_side(self) -> ComposeResult:
        yield Standings()
        yield Display()
        with Columns():
            with Column(id="main"):
                yield from (Estates(), Hand())
                yield from (Store(extra=True), Rounds(extra=True), Players(extra=True))
                yield ActionMenu()
            yield Column(Detail(), self.story())

    def two_columns(self) -> ComposeResult:
        yield Standings()
        yield Display()
        with Columns():
            yield Column(Hand(), ActionMenu(), Detail(), self.story(), id="main")
            yield Column(Estates(), Store(), Players(extra=True), Rounds(extra=True))

    def widest(self) -> ComposeResult:
        yield Standings()
        with Columns():
            yield Column(Hand(), Store(), ActionMenu(), Detail(), self.story(), id="main")
            yield Column(Display(), Estates(), Players(), Rounds())


SCREEN = BurgundyScreen
