"""One player's saved games and settings."""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import count
from typing import Any, Self, TypeVar

from msgspec import structs

from core.engine.match import Match, Seat
from core.engine.state import State
from core.games import find_game, fresh_seed, new_game
from core.version import VERSION
from saves import files
from saves.config import paths
from saves.config.corrections import read_corrections
from saves.config.settings import Settings, read_settings, write_settings
from saves.errors import Damaged, NoSuchGame, SaveError, Unavailable
from saves.game import SavedGame, clean_seats
from saves.hosting.presence import Presence
from saves.lessons import LessonProgress
from saves.names import clean_name, owner_key, printable
from saves.puzzles import PuzzleStore
from saves.storage import checksums, codec
from saves.storage.codec import Stored
from saves.storage.rows import GameRow, read_row
from saves.storage.store import Store, Work

T = TypeVar("T")

_OWN = "FROM games WHERE owner = ? AND started"
_UNFINISHED = "FROM games INDEXED BY games_unfinished WHERE owner = ? AND started AND NOT finished"
_ON_RECORD = "FROM games WHERE owner = ? AND won IS NOT NULL"
_LARGEST_ID = 2**63 - 1


class Library:
    """A full disk or a read-only folder never stops play: see `notices` and `unsaved`."""

    is_remote = False
    """Whether its player is on another machine, and has no command line here."""

    def __init__(self, player: str) -> None:
        self._owner = owner_key(player)
        self.player = clean_name(player, "")
        """Empty for the machine's own user."""
        self.notices: list[str] = []
        """Things to tell the player once. Whoever shows one takes it out."""
        self.unsaved: list[SavedGame] = []
        """The games that are ahead of the database, latest first. Lists include them."""
        self.presence = Presence(self._owner)
        self._told: set[str] = set()
        self._ids_until_saved = count(-1, -1)
        self._store = Store(paths.data_dir(), self._notify)
        self._settings_file = paths.settings_file(self._owner)
        self.settings = Settings(name=self.player) if self.player else Settings()
        self._settings_on_file = self.settings

    @property
    def owner(self) -> str:
        """What this player's games are filed under."""
        return self._owner

    @property
    def store(self) -> Store:
        return self._store

    @cached_property
    def lessons(self) -> LessonProgress:
        return LessonProgress(self._store, self._owner)

    @cached_property
    def puzzles(self) -> PuzzleStore:
        return PuzzleStore(self._store, self._owner)

    @classmethod
    def open(cls, player: str = "") -> Self:
        """Raises `SaveError` only if a newer release has written the database."""
        library = cls(player)
        library._select("SELECT 1 FROM games WHERE owner = ? LIMIT 1")
        try:
            library.settings = read_settings(library._settings_file, library.settings)
            library._settings_on_file = library.settings
        except ValueError as error:
            library._notify(
                f"{library._settings_file}: {error}. The file is kept, and the defaults serve."
            )
        return library

    def close(self) -> None:
        """Try any failed save once more, and bring the backup up to date."""
        self.retry()
        self.lessons.save()
        self._store.close()
        self.presence.leave()

    def retry(self) -> None:
        """Try again to save the games that are ahead of the database."""
        for game in self.unsaved[::-1]:
            game.refresh()

    def rescue(self) -> list[str | None]:
        """Export each game that still cannot be saved. Gives its file, or None if none can be."""
        self.retry()
        return [game.rescue() for game in self.unsaved]

    def save_settings(self, settings: Settings) -> None:
        """They hold from now on, even if they cannot be written."""
        name = clean_name(settings.name, self.settings.name)
        self.settings = structs.replace(settings, name=name)
        try:
            write_settings(self._settings_file, self._settings_on_file, self.settings)
            self._settings_on_file = self.settings
        except OSError as error:
            self._notify(f"Your settings are not saved: {files.trouble(error)}.")
        except ValueError:
            self._notify(f"Settings are not saved until you mend or remove {self._settings_file}.")

    def components(self, game: str) -> Mapping[str, Any] | None:
        """The owner's corrections. Raises `SetupError` with the file, key and reason."""
        return read_corrections(find_game(game), self._notify) or None

    def start(
        self, game: str, seats: Sequence[Seat], seed: int | None = None, options: Iterable[str] = ()
    ) -> SavedGame:
        seed = fresh_seed() if seed is None else seed
        state = new_game(game, len(seats), seed, options, self.components(game))
        return self.add(Match.begin(state, seats, seed))

    def add(self, match: Match, releases: tuple[str, ...] = (VERSION,)) -> SavedGame:
        """Save a match as a new game. `releases` are those that have played it."""
        match = structs.replace(match, seats=clean_seats(match.seats))
        saved = self._wrap(Stored(next(self._ids_until_saved), 0, match, releases))
        saved.save()
        return saved

    def load(self, game_id: int) -> SavedGame:
        for game in self.unsaved:
            if game.id == game_id:
                return game
        try:
            self._check_is_own(game_id)
            return self._wrap(self._store.load(game_id))
        except Unavailable as error:
            raise SaveError(f"game {game_id} cannot be opened: {error}") from error

    def delete(self, game_id: int) -> None:
        """For good, so ask first."""
        others = [game for game in self.unsaved if game.id != game_id]
        if game_id > 0 or len(others) == len(self.unsaved):
            try:
                self._check_is_own(game_id)
                self._store.delete(game_id)
            except Unavailable as error:
                raise SaveError(f"game {game_id} cannot be deleted: {error}") from error
        self.unsaved[:] = others

    def games(self, limit: int | None = None, offset: int = 0) -> list[GameRow]:
        """The last created, imported or played first."""
        self.retry()
        ahead = [game.row() for game in self.unsaved]
        page = ahead[offset:][:limit]
        ids = ", ".join(str(row.id) for row in ahead)
        return page + self._rows(
            f"{_OWN} AND id NOT IN ({ids}) ORDER BY recency DESC LIMIT ? OFFSET ?",
            -1 if limit is None else limit - len(page),
            max(0, offset - len(ahead)),
        )

    def count_games(self) -> int:
        ids = ", ".join(str(game.id) for game in self.unsaved)
        counted = self._select(f"SELECT count(*) {_OWN} AND id NOT IN ({ids})")
        return len(self.unsaved) + (int(counted[0][0]) if counted else 0)

    def count_unfinished(self) -> int:
        ids = ", ".join(str(game.id) for game in self.unsaved)
        counted = self._select(f"SELECT count(*) {_UNFINISHED} AND id NOT IN ({ids})")
        ahead = sum(not game.match.finished for game in self.unsaved)
        return ahead + (int(counted[0][0]) if counted else 0)

    def has_guided_game(self, game: str) -> bool:
        query = f"SELECT 1 {_OWN} AND guided AND game = ? LIMIT 1"
        return bool(self._read(lambda db: db.execute(query, (self._owner, game)).fetchall()))

    def to_continue(self) -> GameRow | None:
        """The latest unfinished game in which a person has moved."""
        return self._latest_unfinished("AND person_moved = 1")

    def latest_unfinished(self) -> GameRow | None:
        return self._latest_unfinished("")

    def totals(self) -> tuple[int, int]:
        """The games played to their end, practice apart, and those that their first person won."""
        counted = self._select(f"SELECT count(*), total(won) {_ON_RECORD}")
        return (counted[0][0], int(counted[0][1])) if counted else (0, 0)

    def on_record(self, game: str = "") -> list[GameRow]:
        """The games that `totals` counts, or those of one game among them, oldest first."""
        return self._rows(f"{_ON_RECORD} AND ? IN ('', game) ORDER BY recency", game)

    def count_practice(self) -> tuple[int, int]:
        """The guided games and the other practice games in which a person has moved."""
        counted = self._select(
            f"SELECT total(guided), count(*) {_OWN} AND practice AND person_moved"
        )
        guided, all_practice = map(int, counted[0]) if counted else (0, 0)
        return guided, all_practice - guided

    def last_position(self, game_id: int) -> State | None:
        """Of a game that was listed, without the time that all of it takes to load."""
        with suppress(SaveError):
            rows = self._store.read(lambda db: codec.fetch(db, game_id))
            if rows and rows["games"]:
                return codec.last_position(rows) or self._store.load(game_id).match.state
        return None

    def _latest_unfinished(self, condition: str) -> GameRow | None:
        self.retry()
        for game in self.unsaved:
            moved = any(step.by_person for step in game.match.steps)
            if not game.match.finished and (moved or not condition):
                return game.row()
        ids = ", ".join(str(game.id) for game in self.unsaved)
        query = f"{_UNFINISHED} {condition} AND id NOT IN ({ids}) ORDER BY recency DESC LIMIT ?"
        # All of them only if the latest cannot be read.
        return next(iter(self._rows(query, 1) or self._rows(query, -1)), None)

    def _rows(self, query: str, *values: int | str) -> list[GameRow]:
        def read(db: sqlite3.Connection) -> list[tuple[int, GameRow | None]]:
            found = db.execute(f"SELECT * {query}", (self._owner, *values))
            return [(columns["id"], _checked_row(db, dict(columns))) for columns in found]

        rows = []
        for game_id, row in self._read(read):
            if row:
                rows.append(row)
            elif restored := self._store.restore(game_id):
                rows.append(self._wrap(restored).row())
            else:
                self._notify(f"Game {game_id} cannot be read, and is left as it is.")
        return rows

    def _select(self, query: str, *values: int) -> list[sqlite3.Row]:
        """The query's first parameter is the owner."""
        return self._read(lambda db: db.execute(query, (self._owner, *values)).fetchall())

    def _read(self, work: Work[list[T]]) -> list[T]:
        try:
            return self._store.read(work) or []
        except Unavailable as error:
            self._notify(f"Your saved games cannot be read just now: {error}.")
            return []

    def _check_is_own(self, game_id: int) -> None:
        query, values = f"SELECT 1 {_OWN} AND id = ?", (self._owner, game_id)
        in_range = 0 < game_id <= _LARGEST_ID
        if not (in_range and self._store.read(lambda db: db.execute(query, values).fetchone())):
            raise NoSuchGame(game_id)

    def _wrap(self, stored: Stored) -> SavedGame:
        return SavedGame(self._store, self._owner, self.unsaved, stored)

    def _notify(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(printable(notice))


def _checked_row(db: sqlite3.Connection, columns: Mapping[str, Any]) -> GameRow | None:
    with suppress(Damaged):
        return read_row(columns) if checksums.listing_agrees(db, columns) else None
    return None
