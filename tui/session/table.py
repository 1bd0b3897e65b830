"""What a table screen shows and what its keys mean, whether a game is played or analysed."""

from collections.abc import Callable, Coroutine, Sequence
from itertools import chain
from typing import Any, Protocol

from core.engine.log import Line
from core.engine.marks import Mark
from saves.game import SavedGame
from tui.session.game import GameSession
from tui.session.menu import Command, Row
from tui.session.navigator import Navigator
from tui.session.preview import Preview
from tui.session.scene import Scene
from tui.session.story import Passage
from tui.text.spans import Span, Text

RECENT_STEPS = 80
"""The story at the table goes this far back."""


class Task(Protocol):
    def cancel(self) -> object: ...


class TableView(Protocol):
    """What a table asks of the screen that shows it."""

    def redraw(self) -> None: ...

    def carry_out(self, command: Command) -> None:
        """A command that only the screen can: it opens another, or look mode."""

    def show_moments(self, lines: Sequence[Line]) -> None: ...

    def open_game(self, find: Callable[[], SavedGame]) -> None: ...

    def start(self, work: Coroutine[Any, Any, None]) -> Task: ...


class Table:
    is_live = False

    def __init__(self, session: GameSession) -> None:
        self.session = session
        self.view: TableView
        self.message = ""
        """Stands in the detail until the next key."""
        self.passages: list[Passage] = []
        self.news = 0
        """How many of the last passages are new to the viewer."""
        self.news_is_unread = False
        """Until the menu is first used, the story has the room and its pieces are lit."""

    @property
    def navigator(self) -> Navigator | None:
        raise NotImplementedError

    @property
    def panels(self) -> Sequence[str]:
        """Those that should be in view, the most needed first."""
        return ()

    @property
    def sought(self) -> frozenset[Mark]:
        """After those, the panels that draw most of these things should be in view."""
        return frozenset()

    @property
    def lit(self) -> frozenset[Mark]:
        news = self.passages[len(self.passages) - self.news :] if self.news_is_unread else []
        return frozenset(mark for passage in news for line in passage.lines for mark in line.marks)

    def open(self, view: TableView) -> None:
        self.view = view

    def scene(self) -> Scene[Any]:
        raise NotImplementedError

    def status(self, scene: Scene[Any]) -> Text:
        return self.session.presenter.status(scene)

    def standings(self, scene: Scene[Any]) -> Sequence[Text]:
        return self.session.presenter.standings(scene)

    def turn(self) -> Text:
        """For the right of the header."""
        raise NotImplementedError

    def waiting(self) -> list[Text]:
        """Stands where the menu would, when there is none."""
        return []

    def notes(self) -> list[Text]:
        """What must be read, before anything else in the detail."""
        return [Span(self.message, "accent")] if self.message else []

    def advice(self) -> Text:
        """What stays above the cursor row's detail, and gets room of its own."""
        return ""

    def detail(self, row: Row) -> Text:
        return row.detail

    def preview(self, row: Row) -> Preview:
        return self.session.preview(row)

    def whole_story(self) -> list[Passage]:
        raise NotImplementedError

    def tips_so_far(self) -> list[str]:
        return []

    def catch_up(self) -> None:
        """Take in what another terminal has done."""

    # Keys

    def point_at(self, place: int) -> None:
        if self.navigator:
            self.news_is_unread = False
            self.navigator.point_at(place)

    def move_cursor(self, by: int) -> None:
        if self.navigator:
            self.news_is_unread = False
            self.navigator.move_cursor(by)

    def leap(self, by: int, rows: int) -> None:
        """PgUp and PgDn."""
        if self.navigator:
            self.point_at(self.navigator.cursor + by * rows)

    def go_to_end(self, last: bool) -> None:
        if self.navigator:
            self.point_at(len(self.navigator.menu.rows) if last else 0)

    def sideways(self, by: int) -> bool:
        """← and →. Returns False if the key is left to turn the panels."""
        return False

    def row_for(self, mark: Mark) -> int | None:
        """The row that stands for a thing on the board, or leads to it, or else touches it."""
        if self.navigator is None:
            return None
        rows, cursor = self.navigator.menu.rows, self.navigator.cursor
        places = sorted(range(len(rows)), key=lambda n: (bool(rows[n].refusal), n != cursor))
        own = (n for n in places if mark in rows[n].marks)
        touching = (n for n in places if mark in self.preview(rows[n]).marks)
        leading = (n for n in places if _leads_to(rows[n], mark))
        return next(chain(own, leading, touching), None)

    def point_at_mark(self, mark: Mark) -> bool:
        """Returns whether there is a row for it."""
        place = self.row_for(mark)
        if place is not None:
            self.point_at(place)
        return place is not None

    def choose(self, place: int | None = None) -> None:
        """That row, or the cursor row."""
        navigator = self.navigator
        if navigator is None:
            return
        self.news_is_unread = False
        if row := navigator.choose(navigator.cursor if place is None else place):
            self.carry_out(row)

    def choose_key(self, key: str) -> None:
        if self.navigator and (place := self.navigator.place_of(key)) is not None:
            self.choose(place)

    def tick(self) -> None:
        if self.navigator is None or self.navigator.row.becomes:
            self.choose()

    def back(self) -> None:
        """Esc."""
        raise NotImplementedError

    def carry_out(self, row: Row) -> None:
        raise NotImplementedError

    def command(self, command: Command) -> None:
        self.view.carry_out(command)


def _leads_to(row: Row, mark: Mark) -> bool:
    """Whether the stage that it opens has a row for that thing."""
    if row.refusal or row.opens is None or row.key:
        return False
    return any(mark in other.marks and not other.refusal for other in row.opens().rows)
