"""The app's watch on the shared tables: it tells the screens, rings the bell and moves the bots."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tui.screens.base import FiefdomScreen
from tui.session.bots import BotTurn, play_bots
from tui.session.table_summaries import heading
from tui.session.table_watch import POLL_SECONDS, Watch

if TYPE_CHECKING:
    from tui.app import Fiefdom

_POLLS_TO_A_ROLL_CALL = 40


class Watcher(Watch):
    def __init__(self, app: Fiefdom) -> None:
        super().__init__(app.library)
        self._app = app
        self._is_moving_bots = False
        self._polls = 0
        self._shown = self.tables
        app.set_interval(POLL_SECONDS, self._poll)

    def _poll(self) -> None:
        self._tell_screens()
        if not self._is_moving_bots and any(table.waits_for_bot for table in self.tables):
            self._is_moving_bots = True
            self._app.run_worker(self._move_bots())

    def _tell_screens(self) -> None:
        if not self._app.is_running:
            return  # Its screens are being taken down.
        app, yours = self._app, self.look()
        screens = [s for s in app.screen_stack if isinstance(s, FiefdomScreen) and s.is_mounted]
        self._polls += 1
        if self.tables != self._shown or self._polls % _POLLS_TO_A_ROLL_CALL == 0:
            self._shown = self.tables
            for screen in screens:
                screen.tables_changed()
        if yours:
            app.bell()
        elsewhere = [table for table in yours if all(table.id != s.table_id for s in screens)]
        if elsewhere and screens:
            screens[-1].say(f"Your turn in {heading(elsewhere[0])}.")

    async def _move_bots(self) -> None:
        def next_turn() -> BotTurn | None:
            self._tell_screens()
            return self.next_bot_turn()

        await play_bots(next_turn, self._app.bot_process.run)
        self._is_moving_bots = False
