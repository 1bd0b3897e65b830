"""Plain mode's input, for when the others may move while this player is being asked."""

import asyncio
import os
import select
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from core.engine.words import fold
from saves.hosting.table import Table
from saves.hosting.talk import Talk
from saves.library import Library
from tui.plain.talk import PlainTalk
from tui.session.bots import play_bots
from tui.session.table_summaries import heading
from tui.session.table_watch import POLL_SECONDS, Watch
from tui.text.glyphs import to_ascii
from tui.text.spans import printable

_LONGEST_ANSWER = 4096


class Console:
    """Keeps up with the shared tables while it waits for a line."""

    def __init__(self, library: Library, ascii_only: bool) -> None:
        self.library = library
        self._forced_ascii = ascii_only
        self.watch = Watch(library)
        self._talk: PlainTalk | None = None
        self._unread = b""
        self._ended = sys.stdin is None

    @property
    def ascii_only(self) -> bool:
        return self._forced_ascii or self.library.settings.ascii

    def tell_notices(self) -> None:
        self.say(*self.library.notices)
        self.library.notices.clear()

    def say(self, *lines: str) -> None:
        for line in map(printable, lines):
            print(to_ascii(line) if self.ascii_only else line)

    @contextmanager
    def talking(self, talk: Talk | None) -> Iterator[None]:
        """Meanwhile its messages are told, and lines for it never become answers."""
        before, self._talk = self._talk, PlainTalk(talk) if talk else None
        try:
            yield
        finally:
            self._talk = before

    def ask(self, has_news: Callable[[], bool] = bool, at_table: int = 0) -> str | None:
        """The next line, folded, or None as soon as there is news. Raises `EOFError`."""
        line = self.ask_as_typed(has_news, at_table)
        return None if line is None else fold(line)

    def ask_as_typed(self, has_news: Callable[[], bool] = bool, at_table: int = 0) -> str | None:
        print("> ", end="", flush=True)
        while True:
            yours = self._keep_up()
            news = [f"Your turn in {heading(table)}." for table in yours if table.id != at_table]
            if news := news + (self._talk.news() if self._talk else []):
                self.say("", *news)
                print("> ", end="", flush=True)
            if has_news():
                print()
                return None
            if (line := self._next_line()) is not None:
                print(end="" if sys.stdin.isatty() else "\n")
                typed = line.decode(errors="replace")
                if (reply := self._talk.answer(typed) if self._talk else None) is None:
                    return typed
                self.say(*reply)
                print("> ", end="", flush=True)

    def _keep_up(self) -> list[Table]:
        self.library.retry()
        watch = self.watch
        if turn := watch.next_bot_turn():
            turns = iter([turn])
            asyncio.run(play_bots(lambda: next(turns, None)))
        yours = watch.look()
        print(end="\a" * bool(yours), flush=True)
        return yours

    def _next_line(self) -> bytes | None:
        """It reads by itself, since `select` cannot see what a buffered file holds."""
        line, ending, rest = self._unread.partition(b"\n")
        if ending or (self._ended and line):
            self._unread = rest
            return line[:_LONGEST_ANSWER]
        if self._ended:
            print()
            raise EOFError
        if (data := _read()) is not None:
            self._unread, self._ended = line[:_LONGEST_ANSWER] + data, not data
        return None


def _read() -> bytes | None:
    """None if nothing came in time."""
    try:
        descriptor = sys.stdin.fileno()
        is_ready = select.select([descriptor], [], [], POLL_SECONDS)[0]
    except OSError:
        # Not a real file, or on Windows: there the tables are looked at once for each line.
        return sys.stdin.buffer.readline(_LONGEST_ANSWER)
    return os.read(descriptor, _LONGEST_ANSWER) if is_ready else None
