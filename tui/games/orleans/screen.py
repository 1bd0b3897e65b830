"""Orléans' table."""

from textual.app import ComposeResult

from core.games.orleans.state import Orleans
from tui.games.orleans.panels.deeds import Deeds
from tui.games.orleans.panels.development import Development
from tui.games.orleans.panels.events import Events
from tui.games.orleans.panels.followers import Followers
from tui.games.orleans.panels.map import LargeMap, Map
from tui.games.orleans.panels.plans import Plans
from tui.games.orleans.panels.players import Players
from tui.games.orleans.panels.tiles import Tiles
from tui.games.orleans.panels.tracks import Tracks
from tui.games.orleans.solo.panels import Goals, Schedule, Supply
from tui.screens.table.containers import Column, Columns
from tui.screens.table.screen import TableScreen
from tui.widgets.action_menu import ActionMenu
from tui.widgets.commentary import Commentary
from tui.widgets.detail import Detail
from tui.widgets.panel import Joined
from tui.widgets.standings import Standings

_ROOM_FOR_WIDE_MAP = 40
"""In a lower window, only the compact map fits whole, beside the story."""


def _tracks() -> Joined[Orleans]:
    return Joined("Tracks", Tracks(), Development(), note="each recruit moves you one space")


class OrleansScreen(TableScreen):
    CSS_PATH = "orleans.tcss"
    ACCENT = "blue"
    MENU_ROWS = 12

    def one_column(self) -> ComposeResult:
        yield Standings()
        yield from (Followers(), Goals(), Schedule(), Plans(), _tracks())
        yield from (Map(extra=True), Players(extra=True))
        yield from (Deeds(extra=True), Tiles(extra=True), Events(extra=True), Supply(extra=True))
        yield ActionMenu()
        yield Commentary()

    def with_side(self) -> ComposeResult:
        yield Standings()
        is_tall = self.app.size.height >= _ROOM_FOR_WIDE_MAP
        if is_tall:
            yield Map(extra=True)
        yield Tiles(extra=True)
        with Columns():
            with Column(id="main"):
                if not is_tall:
                    yield Map(extra=True)
                yield from (Goals(), _tracks(), Players(extra=True), Deeds(extra=True))
                yield from (Events(extra=True), Supply(extra=True))
                yield from (Followers(), ActionMenu())
            yield Column(Schedule(), Plans(), self.story(), Detail())

    def two_columns(self) -> ComposeResult:
        yield Standings()
        with Columns():
            with Column(id="main"):
                yield from (Schedule(), Plans(), Followers())
                yield from (ActionMenu(), Detail(), self.story())
            with Column():
                yield from (Goals(), Map(), _tracks(), Players(extra=True))
                yield from (Deeds(extra=True), Tiles(extra=True), Events(extra=True))
                yield Supply(extra=True)

    def widest(self) -> ComposeResult:
        yield Standings()
        with Columns():
            with Column(id="main"):
                yield from (Goals(), Schedule(), Players(), Deeds(), Plans(), Events(), Supply())
                yield from (Followers(), ActionMenu())
            with Column():
                yield LargeMap()
                with Columns():
                    yield Column(self.story(), Detail())
                    yield Column(_tracks(), Tiles(), id="tracks")


SCREEN = OrleansScreen
