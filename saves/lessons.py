"""Which lessons a player has finished."""

import sqlite3
import time
from contextlib import suppress

from saves.errors import SaveError
from saves.storage.database import HASTY_MS
from saves.storage.store import Store


class LessonProgress:
    """What cannot be saved holds all the same, and is tried again by the next `save`."""

    def __init__(self, store: Store, owner: str) -> None:
        self._store, self._owner = store, owner
        self._unsaved: list[tuple[str, int]] = []

    def finished(self) -> list[tuple[str, int]]:
        """The game and number of each, the latest last."""

        def read(db: sqlite3.Connection) -> list[tuple[str, int]]:
            query = "SELECT game, number FROM lessons WHERE owner = ? ORDER BY finished_at"
            return [(game, number) for game, number in db.execute(query, (self._owner,))]

        with suppress(SaveError):
            return [*(self._store.read(read) or []), *self._unsaved]
        return self._unsaved.copy()

    def finish(self, game: str, number: int) -> None:
        self._unsaved.append((game, number))
        self.save()

    def save(self) -> None:
        def write(db: sqlite3.Connection) -> None:
            rows = [(self._owner, *lesson, time.time()) for lesson in self._unsaved]
            db.executemany("INSERT OR REPLACE INTO lessons VALUES (?, ?, ?, ?)", rows)

        if not self._unsaved:
            return
        try:
            self._store.write(write)
        except SaveError as error:
            self._store.notify(f"Your progress in the lessons is not saved: {error}.")
            return
        with suppress(SaveError), self._store.backup.transaction(True, True, HASTY_MS) as db:
            write(db)
        self._unsaved.clear()
