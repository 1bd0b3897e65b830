"""The app's watch on the shared tables: it tells the screens, rings the bell and moves the bots."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tui.old.screen import CanvasScreen
from tui.session.bots import play_bots
from tui.session.table_summaries import heading
from tui.session.table_watch import POLL_SECONDS, Watch

if TYPE_CHECKING:
    from tui.app import Fiefdom

_POLLS_TO_A_ROLL_CALL = 20


class Watching(CanvasScreen):
    """A screen that shows something of the shared tables."""

    table_id = 0
    """The table that it is at, if any."""

    @property
    def watcher(self) -> Watcher:
        assert self.fiefdom.watcher is not None
        return self.fiefdom.watcher

    def tables_changed(self) -> None:
        """Also called every few seconds, since who is connected may have changed."""


class Watcher(Watch):
    def __init__(self, app: Fiefdom) -> None:
        super().__init__(app.library)
        self._app = app
        self._thinking = False
        self._polls = 0
        self._shown = self.tables
        app.set_interval(POLL_SECONDS, self._poll)

    def _poll(self) -> None:
        app, yours = self._app, self.look()
        if not app.screen_stack:
            return
        watching = [screen for screen in app.screen_stack if isinstance(screen, Watching)]
        self._polls += 1
        if self.tables != self._shown or self._polls % _POLLS_TO_A_ROLL_CALL == 0:
            self._shown = self.tables
            for screen in watching:
                screen.tables_changed()
        if yours:
            app.bell()
        elsewhere = [table for table in yours if all(table.id != s.table_id for s in watching)]
        if elsewhere and isinstance(app.screen, CanvasScreen):
            app.screen.message = f"Your turn in {heading(elsewhere[0])}."
            app.screen.redraw()
        if not self._thinking and self.next_bot_turn():
            self._thinking = True
            app.run_worker(self._move_bots())

    async def _move_bots(self) -> None:
        turns = iter([self.next_bot_turn()])
        await play_bots(lambda: next(turns, None), self._app.bot_process.run)
        self._thinking = False
        self._poll()
