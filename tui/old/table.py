"""A table for the games whose boards are still drawn on the canvas."""

from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from core.engine.marks import Mark
from tui.old.canvas import Canvas
from tui.old.presenter import CanvasPresenter, Page
from tui.screens.table.screen import TableScreen
from tui.session.scene import Scene
from tui.text.spans import Span, Text
from tui.widgets.action_menu import ActionMenu
from tui.widgets.commentary import Commentary
from tui.widgets.detail import Detail
from tui.widgets.panel import Panel, Room
from tui.widgets.standings import Standings
from tui.widgets.story import Story


class CanvasPanel(Panel[Any]):
    PREVIEWS = True

    def __init__(self, page: Page[Any]) -> None:
        super().__init__()
        self._page = page

    @property
    def tab(self) -> str:
        return self._page.name

    def draw(self, scene: Scene[Any], room: Room) -> list[Text]:
        canvas = Canvas(80 if self._page.full else 54, 19)
        self._page.draw(canvas, scene)
        canvas.highlight(scene.touched)
        return [[Span(text, style) for text, style in row] for row in canvas.rows()]

    def explain(self, scene: Scene[Any]) -> dict[Mark, Text]:
        return {}


class CanvasTable(TableScreen):
    def _panels(self) -> ComposeResult:
        presenter = self.session.presenter
        assert isinstance(presenter, CanvasPresenter)
        yield from map(CanvasPanel, presenter.canvas_pages(self.session.match.state))

    def one_column(self) -> ComposeResult:
        yield Standings()
        yield from self._panels()
        yield ActionMenu()
        yield Commentary()

    def with_side(self) -> ComposeResult:
        yield Standings()
        with Horizontal():
            yield Vertical(*self._panels(), ActionMenu(), id="main")
            yield Vertical(Detail(), Story())

    two_columns = with_side
