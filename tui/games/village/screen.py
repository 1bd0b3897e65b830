"""Village's table."""

from textual.app import ComposeResult

from tui.games.village.panels.castles import Castles
from tui.games.village.panels.chronicle import Chronicle
from tui.games.village.panels.conny import Conny
from tui.games.village.panels.crafts import Crafts
from tui.games.village.panels.cubes import Cubes
from tui.games.village.panels.families import Farm, Rivals
from tui.games.village.panels.inn import Inn
from tui.games.village.panels.market import Customers
from tui.games.village.panels.offices import Church, Council
from tui.games.village.panels.score import Score
from tui.games.village.panels.sea import Sea
from tui.games.village.panels.wedding import Wedding
from tui.screens.table.containers import Column, Columns
from tui.screens.table.screen import TableScreen
from tui.widgets.action_menu import ActionMenu
from tui.widgets.commentary import Commentary
from tui.widgets.detail import Detail
from tui.widgets.standings import Standings


def _stacked_panels() -> ComposeResult:
    yield from (Farm(), Rivals(), Conny(extra=True), Customers(), Chronicle())
    for panel in (Crafts, Council, Church, Castles, Sea, Inn, Wedding, Cubes, Score):
        yield panel(extra=True)


class VillageScreen(TableScreen):
    CSS_PATH = "village.tcss"
    ACCENT = "green"
    MENU_ROWS = 8

    def one_column(self) -> ComposeResult:
        yield Standings()
        yield from _stacked_panels()
        yield ActionMenu()
        yield Commentary()

    def with_side(self) -> ComposeResult:
        yield Standings()
        with Columns():
            yield Column(*_stacked_panels(), ActionMenu(), id="main")
            yield Column(Detail(), self.story())

    def two_columns(self) -> ComposeResult:
        yield Standings()
        with Columns():
            with Column(id="main"):
                yield from (Farm(), ActionMenu(), Detail(), self.story(), Rivals(), Conny())
            with Column():
                yield from (Customers(), Crafts(), Council(), Church(), Chronicle())
                for panel in (Castles, Sea, Inn, Wedding, Score, Cubes):
                    yield panel(extra=True)

    def widest(self) -> ComposeResult:
        yield Standings()
        with Columns():
            with Column(id="main"):
                yield from (
                    Farm(),
                    ActionMenu(),
                    Detail(),
                    self.story(),
                    Rivals(),
                    Conny(),
                    Score(),
                )
            with Column():
                yield from (Customers(), Crafts(), Council(), Church(), Chronicle())
                yield from (Castles(), Sea(), Inn(), Wedding(), Cubes(extra=True))


SCREEN = VillageScreen
