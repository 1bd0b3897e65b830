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
from saves.storage import checksums, codec, recovery
from saves.storage.codec import Stored
from saves.storage.database import HASTY_MS, PATIENT_MS, Blank, Database, pages_are_sound

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_MOST_TO_CATCH_UP = 50


class Store:
    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self.main = Database(folder / "games.db", write_ahead=True)
        self.backup = Database(folder / "backup.db")
        self.notify = notify
        self._has_written = False
        self._is_examined = False
        self._beyond_repair: set[int] = set()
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
        if not rows or not (rows["games"] or rows["checksums"]):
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
        """Mend one damaged game, or the whole database if that fails. None if neither helps."""
        if game_id in self._beyond_repair:
            return None
        with suppress(SaveError):
            try:
                if not self._mend(game_id):
                    self._beyond_repair.add(game_id)
                    return None
            except Damaged:
                self._recover()
            with self.main.transaction() as db:
                rows = codec.fetch(db, game_id)
            return codec.decode(rows)
        return None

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
        wait_ms = HASTY_MS if hasty else PATIENT_MS

        def attempt(create: bool) -> T:
            with self.main.transaction(write, create, wait_ms) as db:
                return work(db)

        try:
            self._examine(wait_ms)
            return attempt(create=False)
        except (Blank, Damaged) as error:
            if isinstance(error, Damaged) or recovery.holds_games(self.backup):
                self._recover()
        try:
            return attempt(create=write)
        except Damaged as error:
            raise Unavailable("the database is damaged") from error

    def _examine(self, wait_ms: int) -> None:
        if self._is_examined:
            return
        with self.main.transaction(wait_ms=wait_ms) as db:
            doubtful = recovery.doubtful_games(db)
        self._is_examined = True
        for game_id in doubtful:
            self.restore(game_id)

    def _recover(self) -> None:
        self.main.close()
        if story := recovery.recover(self.main.path, self.backup.path):
            self.notify(story)

    def _mend(self, game_id: int) -> bool:
        """Put the best copy of a game in its place. Raises `Damaged` if more than it is amiss."""
        spare = None
        with suppress(SaveError), self.backup.transaction() as db:
            spare = codec.fetch(db, game_id)
        with self.main.transaction(write=True) as db:
            if not pages_are_sound(db):
                raise Damaged("its pages are not in order")
            own = codec.fetch(db, game_id)
            if spare and codec.is_whole(spare) and spare != own:
                rows = spare
                story = f"has come back from the backup, at move {spare['games'][0]['moves']}"
            elif codec.looks_whole(own) and not checksums.agree(own):
                rows, story = own, "has no backup, so it may not be quite as saved"
            else:
                return False
            self._aside = self._aside or recovery.copy_aside(self.main.path)
            codec.put(db, rows)
            if not codec.is_whole(codec.fetch(db, game_id)):
                raise Damaged("it does not hold what was just written")
        self.notify(
            f"Game {game_id} was damaged and {story}. The damaged copy is kept in {self._aside}."
        )
        return True

    def _copy_to_backup(self, games: list[checksums.Rows]) -> None:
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
