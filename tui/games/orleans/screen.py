"""Orléans' table."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from core.games.orleans.state import Orleans
from tui.games.orleans.panels.deeds import Deeds
from tui.games.orleans.panels.development import Development
from tui.games.orleans.panels.events import Events
from tui.games.orleans.panels.followers import Followers
from tui.games.orleans.panels.map import Map
from tui.games.orleans.panels.plans import Plans
from tui.games.orleans.panels.players import Players
from tui.games.orleans.panels.tiles import Tiles
from tui.games.orleans.panels.tracks import Tracks
from tui.screens.table.screen import TableScreen
from tui.widgets.action_menu import ActionMenu
from tui.widgets.commentary import Commentary
from tui.widgets.detail import Detail
from tui.widgets.panel import Joined
from tui.widgets.standings import Standings
from tui.widgets.story import Story


def _tracks() -> Joined[Orleans]:
    return Joined("Tracks", Tracks(), Development(), note="each recruit moves you one space")


class OrleansScreen(TableScreen):
    CSS_PATH = "orleans.tcss"
    ACCENT = "blue"
    MENU_ROWS = 12

    def one_column(self) -> ComposeResult:
        yield Standings()
        yield from (Followers(), Plans(), _tracks(), Map(extra=True), Players(extra=True))
        yield from (Deeds(extra=True), Tiles(extra=True), Events(extra=True))
        yield ActionMenu()
        yield Commentary()

    def with_side(self) -> ComposeResult:
        yield Standings()
        yield from (Map(extra=True), Tiles(extra=True))
        with Horizontal():
            with Vertical(id="main"):
                yield from (_tracks(), Players(extra=True), Deeds(extra=True), Events(extra=True))
                yield from (Followers(), ActionMenu())
            yield Vertical(Plans(), Story(), Detail())

    def two_columns(self) -> ComposeResult:
        yield Standings()
        with Horizontal():
            yield Vertical(Plans(), Followers(), ActionMenu(), Detail(), Story(), id="main")
            with Vertical():
                yield from (Map(), _tracks(), Players(extra=True))
                yield from (Deeds(extra=True), Tiles(extra=True), Events(extra=True))

    def widest(self) -> ComposeResult:
        yield Standings()
        with Horizontal():
            with Vertical(id="main"):
                yield from (Players(), Deeds(), Plans(), Events(), Followers(), ActionMenu())
            with Vertical():
                yield Map()
                with Horizontal():
                    yield Vertical(Story(), Detail())
                    yield Vertical(_tracks(), Tiles(), id="tracks")


SCREEN = OrleansScreen
