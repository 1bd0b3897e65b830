"""What a table asks of its screen, as plain mode does it: it notes the news, and runs the work."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine, Sequence
from contextlib import closing
from typing import Any

from core.engine.log import Line
from saves.game import SavedGame
from tui.session.live_table import LiveTable
from tui.session.menu import Command


class _Job:
    def __init__(self, work: Coroutine[Any, Any, None]) -> None:
        self._work: Coroutine[Any, Any, None] | None = work

    def run(self) -> None:
        work, self._work = self._work, None
        if work:
            # Unlike `asyncio.run`, this lets Ctrl-C break into a bot's thinking.
            with closing(asyncio.new_event_loop()) as loop:
                loop.run_until_complete(work)

    def cancel(self) -> None:
        if self._work:
            self._work.close()
            self._work = None


class Narrator:
    """A `TableView`. The news is held back while a prompt is open."""

    def __init__(self, table: LiveTable, say: Callable[[str], None]) -> None:
        self._table, self._say = table, say
        self._jobs: deque[_Job] = deque()
        self._news: list[str] = []
        self._is_working = False
        session = table.session
        self._steps_told = session.match.last_choice(session.viewer) or 0

    @property
    def has_news(self) -> bool:
        return bool(self._news)

    def catch_up(self) -> None:
        """Tell the news, and let the bots play."""
        self._is_working = True
        self.redraw()
        while self._jobs:
            self._jobs.popleft().run()
        self._is_working = False

    def redraw(self) -> None:
        table = self._table
        self._news += [passage.words for passage in table.session.story(since=self._steps_told)]
        self._steps_told = len(table.session.match.steps)
        if table.message:
            self._news.append(table.message)
            table.message = ""
        while self._news and self._is_working:
            self._say(self._news.pop(0))

    def start(self, work: Coroutine[Any, Any, None]) -> _Job:
        self._jobs.append(_Job(work))
        return self._jobs[-1]

    def carry_out(self, command: Command) -> None:
        """Plain mode has no other screens."""

    def show_moments(self, lines: Sequence[Line]) -> None:
        """The story has told them."""

    def open_game(self, find: Callable[[], SavedGame]) -> None:
        """Only the analysis asks for this."""
