"""The database together with its backup, which between them outlast damage to either.

The backup is a second database with the same tables. Games are copied into it one at a time,
and only if they are whole, so it costs little however many there are and never takes on damage.
"""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from saves.errors import Damaged, NoSuchGame, SaveError, Unavailable
from saves.storage import codec, recovery
from saves.storage.codec import Stored
from saves.storage.database import HASTY_MS, PATIENT_MS, Blank, Database

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_MOST_TO_CATCH_UP = 50


class Store:
    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self.main = Database(folder / "games.db", write_ahead=True)
        self.backup = Database(folder / "backup.db")
        self.notify = notify
        self._has_written = False
        self._aside: Path | None = None

    def read(self, work: Work[T], hasty: bool = False) -> T | None:
        """What `work` returns, or None if no game was ever saved."""
        try:
            return self._run(work, False, hasty)
        except Blank:
            return None

    def write(self, work: Work[T], hasty: bool = False) -> T:
        """Commit all that `work` does, or nothing. Raises `Unavailable` if the disk fails."""
        result = self._run(work, True, hasty)
        self._has_written = True
        return result

    def load(self, game_id: int) -> Stored:
        """The game, from the backup if need be."""
        rows = self.read(lambda db: codec.fetch(db, game_id))
        if not rows or not rows["games"]:
            raise NoSuchGame(game_id)
        try:
            return codec.decode(rows)
        except Damaged as error:
            if restored := self.restore(game_id):
                return restored
            raise Damaged(
                f"game {game_id} is damaged and cannot be opened; the others are not affected"
            ) from error

    def restore(self, game_id: int) -> Stored | None:
        """Put the backup's copy in place of an unreadable game, if that copy is sound."""
        try:
            with self.backup.transaction() as db:
                rows = codec.fetch(db, game_id)
            stored = codec.decode(rows)
            with self.main.transaction(write=True) as db:
                self._aside = self._aside or recovery.copy_aside(self.main.path)
                codec.put(db, rows)
        except SaveError:
            return None
        self.notify(
            f"Game {game_id} was damaged and has come back from the backup, at move "
            f"{stored.match.move_count}. The damaged copy is kept in {self._aside}."
        )
        return stored

    def back_up(self, *game_ids: int) -> None:
        """Copy these games to the backup if that can be done. They are saved either way."""
        with suppress(SaveError):
            with self.main.transaction() as db:
                games = [codec.fetch(db, game_id) for game_id in game_ids]
            try:
                self._copy_to_backup(games)
            except Damaged:
                with suppress(OSError):
                    recovery.move_aside(self.backup.path)
                self._copy_to_backup(games)

    def delete(self, game_id: int) -> None:
        self.write(lambda db: codec.remove(db, game_id))
        with suppress(SaveError), self.backup.transaction(write=True) as db:
            codec.remove(db, game_id)

    def close(self) -> None:
        if self._has_written and (behind := self._behind_in_backup()):
            self.back_up(*behind)
        self._has_written = False
        self.main.close()
        self.backup.close()

    def _run(self, work: Work[T], write: bool, hasty: bool) -> T:
        def attempt(create: bool) -> T:
            with self.main.transaction(write, create, HASTY_MS if hasty else PATIENT_MS) as db:
                return work(db)

        try:
            return attempt(create=False)
        except (Blank, Damaged) as error:
            if isinstance(error, Damaged) or recovery.holds_games(self.backup):
                self.main.close()
                if story := recovery.recover(self.main.path, self.backup.path):
                    self.notify(story)
        try:
            return attempt(create=write)
        except Damaged as error:
            raise Unavailable("the database is damaged") from error

    def _copy_to_backup(self, games: list[codec.Rows]) -> None:
        with self.backup.transaction(write=True, create=True, wait_ms=HASTY_MS) as db:
            for rows in filter(codec.is_whole, games):
                codec.put(db, rows)

    def _behind_in_backup(self) -> list[int]:
        def stamps(database: Database) -> list[tuple[int, ...]]:
            with suppress(SaveError), database.transaction(wait_ms=HASTY_MS) as db:
                query = "SELECT id, revision, played_at FROM games ORDER BY played_at DESC"
                return [tuple(row) for row in db.execute(query)]
            return []

        copied = set(stamps(self.backup))
        return [stamp[0] for stamp in stamps(self.main) if stamp not in copied][:_MOST_TO_CATCH_UP]
