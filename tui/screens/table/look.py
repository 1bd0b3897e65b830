"""Look mode: a cursor that moves over everything on the board."""

from collections.abc import Callable
from typing import Any

from textual.geometry import Offset

from core.engine.marks import Mark
from tui.screens.table.board import Board
from tui.text.spans import Text
from tui.widgets.panel import Panel


class Look:
    """Past the end of one panel comes the next, which is brought into view."""

    def __init__(self, board: Board, redraw: Callable[[], None], start: frozenset[Mark]) -> None:
        """It starts on one of `start`, if any is in view."""
        self._board, self._redraw = board, redraw
        things = [(panel, mark) for panel in board.shown for mark in panel.places()]
        first = next((thing for thing in things if thing[1] in start), next(iter(things), None))
        self._panel: Panel[Any] = first[0] if first else board.panels[0]
        self.mark: Mark | None = first[1] if first else None

    @property
    def about(self) -> Text:
        scene = self._panel.scene
        return self._panel.explain(scene).get(self.mark, "") if scene and self.mark else ""

    def step(self, by: int) -> None:
        """To the next thing in reading order."""
        marks = list(self._places())
        place = marks.index(self.mark) + by if self.mark in marks else -1
        if 0 <= place < len(marks):
            self.mark = marks[place]
        else:
            self.turn(by)

    def climb(self, by: int) -> None:
        """To the nearest thing above or below."""
        places = self._places()
        here = places.get(self.mark, Offset()) if self.mark else Offset()
        beyond = [mark for mark, at in places.items() if (at.y - here.y) * by > 0]
        if not beyond:
            self.turn(by)
            return
        self.mark = min(
            beyond, key=lambda mark: 6 * abs(places[mark].y - here.y) + abs(places[mark].x - here.x)
        )

    def turn(self, by: int) -> None:
        """To the next panel that has something on it."""
        panels = self._board.panels
        for _ in panels:
            self._panel = panels[(panels.index(self._panel) + by) % len(panels)]
            if marks := list(self._places()):
                self.mark = marks[0 if by > 0 else -1]
                return

    def _places(self) -> dict[Mark, Offset]:
        self._board.bring_into_view(self._panel)
        self._redraw()
        return self._panel.places()
