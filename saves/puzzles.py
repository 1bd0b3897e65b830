"""How a player has fared with each puzzle, and the puzzles that were found in their own games."""

import sqlite3
import time
import zlib
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec import Struct

from saves.errors import SaveError
from saves.storage.database import HASTY_MS
from saves.storage.store import Store

_LOOKED_THROUGH = ""
"""The id of the row which says that a game has been searched, whatever was found."""
_OWN_GAMES = "games.owner = ? AND games.finished"


class Attempt(Struct, frozen=True, array_like=True):
    """The latest one at a puzzle."""

    puzzle: str
    solved: bool
    """It stays so, once it is."""
    number: int
    """It orders a player's attempts, whatever the clock does."""
    tried_at: float


class OwnPuzzle(NamedTuple):
    id: str
    game: str
    game_id: int


class PuzzleStore:
    """An attempt that cannot be saved holds until the program ends, and is tried with the next."""

    def __init__(self, store: Store, owner: str) -> None:
        self._store, self._owner = store, owner
        self._unsaved: dict[str, Attempt] = {}

    def attempts(self) -> dict[str, Attempt]:
        """By the puzzle's id."""
        found = {}
        query = "SELECT puzzle, solved, number, tried_at FROM puzzle_attempts WHERE owner = ?"
        for row in self._select(query):
            with suppress(msgspec.ValidationError):  # Damaged, so that puzzle is set again.
                found[row[0]] = msgspec.convert(tuple(row), Attempt, strict=False)
        return found | self._unsaved

    def note_attempt(self, puzzle: str, solved: bool) -> None:
        def write(db: sqlite3.Connection) -> None:
            rows = [(self._owner, *msgspec.structs.astuple(a)) for a in self._unsaved.values()]
            db.executemany("REPLACE INTO puzzle_attempts VALUES (?, ?, ?, ?, ?)", rows)

        known = self.attempts()
        number = 1 + max((attempt.number for attempt in known.values()), default=0)
        solved = solved or (puzzle in known and known[puzzle].solved)
        self._unsaved[puzzle] = Attempt(puzzle, solved, number, time.time())
        try:
            self._store.write(write)
        except SaveError as error:
            self._store.notify(f"Your progress in the puzzles is not saved: {error}.")
            return
        with suppress(SaveError), self._store.backup.transaction(True, True, HASTY_MS) as db:
            write(db)
        self._unsaved.clear()

    def own(self) -> list[OwnPuzzle]:
        """Those of finished games, the latest game's first."""
        query = f"""SELECT puzzle, game, game_id FROM own_puzzles CROSS JOIN games ON id = game_id
            WHERE {_OWN_GAMES} AND puzzle != ? ORDER BY game_id DESC"""
        return [OwnPuzzle(*row) for row in self._select(query, _LOOKED_THROUGH)]

    def read(self, puzzle: OwnPuzzle) -> bytes:
        """Empty if it is gone or damaged."""
        query = f"""SELECT data FROM own_puzzles JOIN games ON id = game_id
            WHERE {_OWN_GAMES} AND game_id = ? AND puzzle = ?"""
        for (data,) in self._select(query, puzzle.game_id, puzzle.id):
            with suppress(zlib.error, TypeError):
                return zlib.decompress(data)
        return b""

    def is_looked_through(self, game_id: int) -> bool:
        query = f"""SELECT 1 FROM own_puzzles JOIN games ON id = game_id
            WHERE {_OWN_GAMES} AND id = ?"""
        return bool(self._select(query, game_id))

    def keep(self, game_id: int, puzzles: Mapping[str, bytes]) -> None:
        """All that a finished game holds. If the disk fails, the next search finds them again."""

        def write(db: sqlite3.Connection) -> None:
            query = f"""INSERT OR IGNORE INTO own_puzzles
                SELECT id, ?, ? FROM games WHERE {_OWN_GAMES} AND id = ?"""
            for puzzle, data in {**puzzles, _LOOKED_THROUGH: b""}.items():
                db.execute(query, (puzzle, zlib.compress(data), self._owner, game_id))

        with suppress(SaveError):
            self._store.write(write)
            self._store.back_up(game_id)

    def _select(self, query: str, *values: object) -> list[sqlite3.Row]:
        """The query's first parameter is the owner."""
        with suppress(SaveError):
            parameters = self._owner, *values
            return self._store.read(lambda db: db.execute(query, parameters).fetchall()) or []
        return []
