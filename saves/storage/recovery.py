"""Making a new database from what can still be read of a damaged one and its backup."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from core.engine import words
from saves import files
from saves.errors import Damaged, SaveError, Unavailable
from saves.storage import codec
from saves.storage.database import Blank, Database, connect, is_damage, is_sound

_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, MemoryError)
_WAIT_FOR_ANOTHER_RECOVERY = 120


def recover(main: Path, backup: Path) -> str:
    """Set `main` aside and put a sound database in its place. Returns what to tell the player.

    Until the new one is complete nothing is touched, so this may fail or be killed at any point.
    """
    try:
        with _one_at_a_time(main.with_name("recovery.lock")):
            if _is_sound(main):
                return ""
            draft = main.with_name("recovering.db")
            draft.unlink(missing_ok=True)
            whole, older, lost = _salvage(main, backup, draft)
            existed, aside = main.exists(), move_aside(main)
            draft.replace(main)
    except OSError as error:
        raise Unavailable(f"the database is damaged and {files.trouble(error)}") from error
    except (sqlite3.Error, SaveError) as error:
        raise Unavailable("the database is damaged and a new one cannot be written") from error

    story = f"Your saved games were {'damaged' if existed else 'missing'}. "
    story += f"{words.count(whole + older, 'game')} came back"
    story += f", {older} of them" if whole and older else ""
    story += " from the backup, which may lack the last few moves." if older else "."
    story += f" {words.count(lost, 'game')} could not be read." if lost else ""
    return story + (f" The damaged file is kept as {aside}." if existed else "")


def holds_games(database: Database) -> bool:
    with suppress(SaveError), database.transaction() as db:
        return db.execute("SELECT 1 FROM games").fetchone() is not None
    return False


def move_aside(path: Path) -> Path:
    aside = _free_name(path)
    # A journal that stayed behind would be played into the next file of that name.
    for ending in ("", "-journal", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside


def copy_aside(path: Path) -> Path:
    # Through SQLite: closing the file in any other way would drop this process's locks on it.
    aside = _free_name(path)
    aside.touch(0o600)
    with closing(connect(path, "mode=ro")) as source, closing(connect(aside)) as copy:
        source.backup(copy)
    return aside


def _free_name(path: Path) -> Path:
    stem = f"{path.stem}-damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_stem(stem if n == 1 else f"{stem}-{n}") for n in count(1))
    return next(name for name in names if not name.exists())


@contextmanager
def _one_at_a_time(lock: Path) -> Iterator[None]:
    with closing(sqlite3.connect(lock, timeout=_WAIT_FOR_ANOTHER_RECOVERY)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        yield


def _is_sound(path: Path) -> bool:
    """Whether another terminal has mended it in the meantime."""
    with closing(Database(path)) as database:
        try:
            with database.transaction() as db:
                return is_sound(db)
        except (Blank, Damaged):
            return False


def _salvage(main: Path, backup: Path, draft: Path) -> tuple[int, int, int]:
    """How many games came from `main`, how many from `backup`, and how many from neither."""
    whole = older = lost = 0
    with ExitStack() as stack:
        damaged, spare = (stack.enter_context(_leniently(path)) for path in (main, backup))
        database = stack.enter_context(closing(Database(draft)))
        db = stack.enter_context(database.transaction(write=True, create=True))
        for game_id in sorted(_ids(damaged) | _ids(spare)):
            if _copy(damaged, db, game_id):
                whole += 1
            elif _copy(spare, db, game_id):
                older += 1
            else:
                lost += 1
    return whole, older, lost


@contextmanager
def _leniently(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        connection = connect(path, "mode=ro")
    except sqlite3.Error:
        connection = sqlite3.connect(":memory:")
    with closing(connection):
        with suppress(*_UNREADABLE):
            # Without this, SQLite refuses the whole of a file that has lost its end.
            connection.execute("PRAGMA writable_schema = ON")
        yield connection


def _ids(db: sqlite3.Connection) -> set[int]:
    """Read from both ends, to get round a damaged page in the middle."""
    ids = set()
    for order in ("ASC", "DESC"):
        with suppress(*_UNREADABLE):
            for (game_id,) in db.execute(f"SELECT id FROM games NOT INDEXED ORDER BY id {order}"):
                ids.add(game_id)
    with suppress(*_UNREADABLE):
        for (game_id,) in db.execute("SELECT game_id FROM latest"):
            ids.add(game_id)
    return {game_id for game_id in ids if isinstance(game_id, int)}


def _copy(source: sqlite3.Connection, target: sqlite3.Connection, game_id: int) -> bool:
    try:
        rows = codec.fetch(source, game_id)
    except _UNREADABLE:
        return False
    if not codec.is_whole(rows):
        return False
    try:
        codec.put(target, rows)
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        codec.remove(target, game_id)
        return False
    return True
