"""The table of Troyes."""

from textual.app import ComposeResult

from tui.games.troyes.panels.buildings import Buildings
from tui.games.troyes.panels.cards import Cards
from tui.games.troyes.panels.cathedral import Cathedral
from tui.games.troyes.panels.characters import Characters
from tui.games.troyes.panels.districts import Districts
from tui.games.troyes.panels.events import Events
from tui.games.troyes.panels.players import Players
from tui.games.troyes.panels.roy import RoysRolls
from tui.screens.table.containers import Column, Columns
from tui.screens.table.screen import TableScreen
from tui.widgets.action_menu import ActionMenu
from tui.widgets.commentary import Commentary
from tui.widgets.detail import Detail
from tui.widgets.standings import Standings


def _city() -> ComposeResult:
    """In one column. The dice get their pips before more than the events is shown."""
    yield Events()
    for panel in (Cards, Buildings, Cathedral, Players, Characters, RoysRolls):
        yield panel(extra=True)


class TroyesScreen(TableScreen):
    CSS_PATH = "troyes.tcss"
    ACCENT = "violet"
    MENU_ROWS = 7

    def one_column(self) -> ComposeResult:
        yield from (Standings(), Districts(), *_city(), ActionMenu(), Commentary())

    def with_side(self) -> ComposeResult:
        yield from (Standings(), Districts())
        with Columns():
            yield Column(*_city(), ActionMenu(), id="main")
            yield Column(Detail(), self.story())

    def two_columns(self) -> ComposeResult:
        yield from (Standings(), Districts())
        with Columns():
            yield Column(Players(), ActionMenu(), Detail(), self.story(), id="main")
            city = Columns(Buildings(), Cathedral(id="beside-buildings"))
            yield Column(Events(), Cards(), city, Characters(True), RoysRolls(True))

    def widest(self) -> ComposeResult:
        yield from (Standings(), Districts())
        with Columns():
            yield Column(Players(), ActionMenu(), Detail(), self.story(), id="main")
            yield Column(Events(), Cards(), Buildings(), id="middle")
            yield Column(Cathedral(), Characters(), RoysRolls())


SCREEN = TroyesScreen
