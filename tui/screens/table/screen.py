"""The screen that every game's is derived from. It passes keys to its `Table`, and draws it."""

from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import Any, ClassVar

from msgspec import structs
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Size

from core.engine.log import Line
from core.engine.marks import Mark
from saves.game import SavedGame
from saves.hosting.shared_game import SharedGame
from saves.hosting.watched_game import WatchedGame
from tui.screens.base import FiefdomScreen
from tui.screens.table import companions
from tui.screens.table.analysis import ChanceGraph, MoveList, MovePicked, MovesPanel
from tui.screens.table.board import Board
from tui.screens.table.keys import ANALYSIS_KEYS, ANALYSIS_STAND_INS, SHARED_TABLE_KEYS, TABLE_KEYS
from tui.screens.table.look import Look
from tui.screens.table.moments import Moments
from tui.session.analysis_table import AnalysisTable
from tui.session.menu import Command
from tui.session.table import Table, Task
from tui.text.spans import Span, Text
from tui.widgets.action_menu import ActionMenu, RowClicked, RowPointed
from tui.widgets.header import HeaderBar
from tui.widgets.key_bar import KeyBar
from tui.widgets.panel import Pointed, TabClicked
from tui.widgets.story import Story

_POLL_SECONDS = 0.5
_LOOKING = "Looking: arrows move, Esc ends"
_ARRANGEMENTS = [(0, "-one-column"), (110, "-side"), (160, "-two-columns"), (190, "-widest")]


class TableScreen(FiefdomScreen, inherit_bindings=False):
    """A game says how its panels are arranged at each width, in `Column` and `Columns`.

    In `Columns`, TCSS gives each child a width in cells or `fr`. Heights are the `Board`'s.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        *ANALYSIS_KEYS,
        *TABLE_KEYS,
        *SHARED_TABLE_KEYS,
        *ANALYSIS_STAND_INS,
    ]
    HORIZONTAL_BREAKPOINTS = _ARRANGEMENTS
    AUTO_FOCUS = ""
    ALLOW_SELECT = False
    BLANK = True

    ACCENT: ClassVar[str] = "accent"
    """The colour of the game's name. Its own TCSS gives its frames the same."""
    MENU_ROWS: ClassVar[int] = 8
    """The usual height of its menu."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self.session = table.session
        self.table_id = self.session.saved.id if isinstance(self.session.saved, SharedGame) else 0
        self._is_watching = isinstance(self.session.saved, WatchedGame)
        self.look: Look | None = None
        self._arrangement = ""
        self._analysis = table if isinstance(table, AnalysisTable) else None
        self._was_browsing = self._is_browsing
        self._pointed: Text = ""
        """What the mouse is on."""
        self._clicked: object = None
        self._score_is_due = False
        self._is_open = False
        """A friend's move can come in before the screen is put together."""

    def one_column(self) -> ComposeResult:
        """From 80 columns: `Standings`, the panels, `ActionMenu` and `Commentary`."""
        raise NotImplementedError

    def with_side(self) -> ComposeResult:
        """From 110 columns, with `Detail` and `self.story()` in place of `Commentary`."""
        raise NotImplementedError

    def two_columns(self) -> ComposeResult:
        """From 160 columns."""
        raise NotImplementedError

    def widest(self) -> ComposeResult:
        """From 190 columns."""
        return self.two_columns()

    def story(self) -> Story:
        return MoveList(self._analysis) if self._analysis else Story()

    def compose(self) -> ComposeResult:
        self._arrangement = self._arrangement_now()
        arrangements = (self.one_column, self.with_side, self.two_columns, self.widest)
        arrange = dict(zip((name for _, name in _ARRANGEMENTS), arrangements, strict=True))
        self.header, self.moments = HeaderBar(), Moments(self.redraw)
        self.board = Board(self.table, self.MENU_ROWS, classes=self._arrangement)
        yield self.header
        with self.board:
            for part in arrange[self._arrangement]():
                if self._analysis and isinstance(part, ActionMenu) and self._has_one_column:
                    yield MovesPanel(self._analysis)
                yield part
        if self._analysis:
            self.graph = ChanceGraph(self._analysis)
            yield self.graph
        yield self.moments
        yield KeyBar()

    def _arrangement_now(self) -> str:
        """The board needs its class before the first resize gives the screen the same."""
        # A lesson's few panels would leave a second column of them empty.
        possible = _ARRANGEMENTS if self.table.scene().panels is None else _ARRANGEMENTS[:2]
        return [name for width, name in possible if self.app.size.width >= width][-1]

    def on_mount(self) -> None:
        if not (self.table_id and self.fiefdom.watcher):  # Or else that tells it of every change.
            self.set_interval(_POLL_SECONDS, self.table.catch_up)
        self._is_open = True
        self.redraw()
        self.table.open(self)

    async def on_resize(self) -> None:
        if self._arrangement_now() != self._arrangement:
            self.look = None
            await self.recompose()
            self.refresh_bindings()
        self.redraw()

    def on_screen_resume(self) -> None:
        if self._score_is_due:
            self.carry_out(Command.SCORE)

    # What the table asks for

    def redraw(self) -> None:
        if not (self._is_open and self.board.is_ready):
            return
        table, scene = self.table, self.table.scene()
        if self.moments.rolling:
            scene = structs.replace(scene, rolling=self.moments.rolling, tumble=self.moments.frame)
        detail = self._pointed or (table.detail(table.navigator.row) if table.navigator else "")
        status: Text = table.status(scene)
        if self.look:
            scene = structs.replace(scene, touched=frozenset(filter(None, [self.look.mark])))
            detail, status = self.look.about, Span(_LOOKING, "accent bold")
        title = Span(self.session.info.title, f"{self.ACCENT} bold")
        self.header.update([title, "  ", status], table.turn())
        width, height = self.app.size
        if self._analysis:
            height -= self.graph.fit(width, height)
        self.board.update(scene, detail, Size(width, height - 2))
        if self._was_browsing != self._is_browsing:
            self._was_browsing = self._is_browsing
            self.refresh_bindings()

    def carry_out(self, command: Command) -> None:
        if command is Command.LOOK:
            touched = self.table.scene().touched
            self.look = None if self.look else Look(self.board, self.redraw, touched)
            self.table.news_is_unread = False
        elif command is Command.SCORE and self.app.screen is not self:
            self._score_is_due = True
        else:
            companions.open_for(self, self.table, command)

    def show_moments(self, lines: Sequence[Line]) -> None:
        self.moments.begin(lines, self.session.names, self.session.info.solo_opponent)

    def open_game(self, find: Callable[[], SavedGame]) -> None:
        self.fiefdom.try_game(find)

    def start(self, work: Coroutine[Any, Any, None]) -> Task:
        return self.run_worker(work)

    def say(self, message: str) -> None:
        self.table.message = message
        self.redraw()

    def tables_changed(self) -> None:
        if self._is_open:
            self.table.catch_up()

    # Keys

    @contextmanager
    def _key(self) -> Iterator[Table]:
        """Around the answer to every key: it ends what was passing, and the result is drawn."""
        self.moments.skip()
        self.table.message, self._pointed, self._clicked = "", "", None
        yield self.table
        self.redraw()

    @property
    def awaits_layout(self) -> bool:
        return self._is_open and self.board.is_ready and self.board.awaits_layout

    @property
    def _has_one_column(self) -> bool:
        return self._arrangement == _ARRANGEMENTS[0][1]

    @property
    def _is_browsing(self) -> bool:
        """Whether the keys of an analysis are in force."""
        return self._analysis is not None and not self._analysis.is_choosing

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "browse":
            return self._is_browsing
        if self._is_browsing and self._has_one_column and parameters in (("STORY",), ("LOOK",)):
            return False
        is_seated = bool(self.table_id) and self.table.is_live
        if action == "shared":
            return is_seated
        if is_seated and parameters == ("HINT",):
            return False
        return action != "play" or (self.table.is_live and not self._is_watching)

    def on_key(self, event: events.Key) -> None:
        self.moments.skip()
        self.redraw()

    def action_choose(self) -> None:
        with self._key() as table:
            if not self.look:
                table.choose()
            elif self.look.mark and table.point_at_mark(self.look.mark):
                self.look = None
            else:
                table.message = "No row of this menu uses that."

    def action_row(self, key: str) -> None:
        with self._key() as table:
            self.look = None
            table.choose_key(key)

    def action_tick(self) -> None:
        with self._key() as table:
            if not self.look:
                table.tick()

    def action_back(self) -> None:
        with self._key() as table:
            if self.look:
                self.look = self.board.turned_to = None
            else:
                table.back()

    def action_up_or_down(self, by: int) -> None:
        with self._key() as table:
            (self.look.climb if self.look else table.move_cursor)(by)

    def action_sideways(self, by: int) -> None:
        with self._key() as table:
            if self.look:
                self.look.step(by)
            elif not table.sideways(by):
                self.board.turn(by)

    def action_leap(self, by: int) -> None:
        with self._key() as table:
            if self.look:
                self.look.turn(by)
            else:
                table.leap(by, max(1, self.board.menu.size.height - 1))

    def action_to_end(self, last: bool) -> None:
        with self._key() as table:
            if not self.look:
                table.go_to_end(last)

    def action_turn(self, by: int) -> None:
        with self._key():
            (self.look.turn if self.look else self.board.turn)(by)

    def action_command(self, name: str) -> None:
        with self._key() as table:
            table.command(Command[name])

    def action_play(self, name: str) -> None:
        """A command that only a live table has."""
        self.look = None
        self.action_command(name)

    def action_shared(self, name: str) -> None:
        """One that only a seat at a shared table has."""
        self.action_play(name)

    def action_look(self) -> None:
        self.action_command("LOOK")

    def action_moves(self) -> None:
        """To the list, or back to the board."""
        with self._key():
            panel = self.query_one(MovesPanel)
            self.look = None
            self.board.turned_to = None if self.board.turned_to is panel else panel

    async def action_browse(self, action: str) -> None:
        """An ordinary action, under the name that an analysis has for it."""
        await self.run_action(action)

    # The mouse

    def on_move_picked(self, event: MovePicked) -> None:
        with self._key():
            if self._analysis:
                self._analysis.go_to(event.count)

    def on_row_clicked(self, event: RowClicked) -> None:
        navigator = self.table.navigator
        if navigator:
            self._click((id(navigator.menu), event.place), lambda: self.table.point_at(event.place))

    def on_row_pointed(self, event: RowPointed) -> None:
        navigator, place = self.table.navigator, event.place
        rows = navigator.menu.rows if navigator else ()
        is_row = place is not None and place < len(rows)
        self._point(self.table.detail(rows[place or 0]) if is_row else "")

    def on_pointed(self, event: Pointed) -> None:
        mark: Mark | None = event.mark
        if mark and event.is_click and self.table.row_for(mark) is not None:
            self._click(mark, lambda: self.table.point_at_mark(mark))
        else:
            self._point(event.about)

    def on_tab_clicked(self, event: TabClicked) -> None:
        with self._key():
            self.look = None
            self.board.bring_into_view(next(p for p in self.board.panels if p.tab == event.name))

    def _click(self, target: object, point: Callable[[], object]) -> None:
        """The first click moves the cursor, and the second chooses."""
        is_second = self._clicked == target
        with self._key() as table:
            self.look = None
            point()
            if is_second:
                table.choose()
        self._clicked = None if is_second else target

    def _point(self, about: Text) -> None:
        if about != self._pointed:
            self._pointed = about
            self.table.news_is_unread = self.table.news_is_unread and not about
            self.redraw()


def screen_for(table: Table) -> TableScreen:
    """A game's screen is imported when it is first needed."""
    found: type[TableScreen] = import_module(f"tui.games.{table.session.info.name}.screen").SCREEN
    return found(table)
