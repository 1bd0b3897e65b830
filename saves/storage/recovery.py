"""Making a new database from what can still be read of a damaged one and its backup."""

import sqlite3
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from enum import Enum, auto
from itertools import count, product
from pathlib import Path

from core.engine import words
from saves import files
from saves.errors import Damaged, SaveError, Unavailable
from saves.storage import checksums, codec, connections, schema
from saves.storage.checksums import Rows
from saves.storage.connections import connect
from saves.storage.database import Blank, Database, is_damage, pages_are_sound

_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, MemoryError)
_WAIT_FOR_ANOTHER_RECOVERY = 120


class Source(Enum):
    """Where a game of the new database is from."""

    WHOLE = auto()
    BACKUP = auto()
    DOUBTFUL = auto()
    """Its checksum is wrong and the backup lacks it, but it can be played on."""
    LOST = auto()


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
            sources = _salvage(main, backup, draft)
            existed, aside = main.exists(), move_aside(main)
            draft.replace(main)
    except OSError as error:
        raise Unavailable(f"the database is damaged and {files.trouble(error)}") from error
    except (sqlite3.Error, SaveError) as error:
        raise Unavailable("the database is damaged and a new one cannot be written") from error

    whole, older, doubtful, lost = (sources[source] for source in Source)
    whole += doubtful
    story = f"Your saved games were {'damaged' if existed else 'missing'}. "
    story += f"{words.count(whole + older, 'game')} came back"
    story += f", {older} of them" if whole and older else ""
    story += " from the backup, which may lack the last few moves." if older else "."
    story += f" {words.count(doubtful, 'game')} may not be quite as saved." if doubtful else ""
    story += f" {words.count(lost, 'game')} could not be read." if lost else ""
    return story + (f" The damaged file is kept as {aside}." if existed else "")


def doubtful_games(db: sqlite3.Connection) -> list[int]:
    """Look for the damage that would hide a game from its list, and so never be met later.

    Raises `Damaged` for the tables and indexes that lists go through. The bulk of the file is
    not read: a game's checksums are tested when it is listed or opened.
    """
    listed = all(pages_are_sound(db, table) for table in ("games", "sitters"))
    if not (listed and schema.has_present_tables(db)):
        raise Damaged("its tables or indexes are not in order")
    gone = db.execute("SELECT game_id FROM checksums EXCEPT SELECT id FROM games").fetchall()
    in_lobby = db.execute("SELECT * FROM games WHERE shared AND NOT finished OR started IS NOT 1")
    garbled = [row["id"] for row in in_lobby if not checksums.listing_agrees(db, dict(row))]
    return [row[0] for row in gone] + garbled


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
            with database.transaction(write=True) as db:
                if not (schema.has_present_tables(db) and pages_are_sound(db)):
                    return False
                return all(checksums.agree(codec.fetch(db, game_id)) for game_id in _ids(db))
        except (Blank, Damaged):
            return False


def _salvage(main: Path, backup: Path, draft: Path) -> Counter[Source]:
    sources: Counter[Source] = Counter()
    with ExitStack() as stack:
        damaged, spare = (stack.enter_context(_leniently(path)) for path in (main, backup))
        database = stack.enter_context(closing(Database(draft)))
        db = stack.enter_context(database.transaction(write=True, create=True))
        for game_id in sorted(_ids(spare) | _ids(damaged)):
            own, copy = _readable_rows(damaged, game_id), _readable_rows(spare, game_id)
            if _is_as_written(damaged, own) and _copy(own, db):
                sources[Source.WHOLE] += 1
            elif _is_as_written(spare, copy) and _copy(copy, db):
                sources[Source.BACKUP] += 1
            elif _copy(own, db):
                sources[Source.DOUBTFUL] += 1
            # A lone row is a part of some other game, under an id that damage has made.
            elif sum(map(len, [*own.values(), *copy.values()])) > 1:
                sources[Source.LOST] += 1
        # The damaged file's rows are the later ones, so they replace the backup's.
        for table, source in product(schema.other_tables(), (spare, damaged)):
            with suppress(*_UNREADABLE):
                for row in source.execute(f"SELECT * FROM {table}"):
                    codec.put_row(db, table, dict(row))
    return sources


@contextmanager
def _leniently(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        connection = connect(path, "mode=ro")
        if _needs_shared_mappings(connection):
            connection.close()
            connection = connections.connect_without_writing(path)
    except sqlite3.Error:
        connection = sqlite3.connect(":memory:")
    with closing(connection):
        with suppress(*_UNREADABLE):
            # Without this, SQLite refuses the whole of a file that has lost its end.
            connection.execute("PRAGMA writable_schema = ON")
        yield connection


def _needs_shared_mappings(db: sqlite3.Connection) -> bool:
    try:
        db.execute("PRAGMA user_version")
    except _UNREADABLE as error:
        return getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_IOERR_SHMMAP
    return False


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


def _readable_rows(db: sqlite3.Connection, game_id: int) -> Rows:
    """A table that is damaged, or that an earlier format lacks, gives none."""
    rows: Rows = {table: [] for table in (*schema.game_tables(), "checksums")}
    for table in rows:
        with suppress(*_UNREADABLE):
            rows[table] = codec.fetch_from(db, table, game_id)
    return rows


def _is_as_written(db: sqlite3.Connection, rows: Rows) -> bool:
    if checksums.agree(rows):
        return True
    with suppress(*_UNREADABLE):
        has_no_checksums = db.execute("PRAGMA user_version").fetchone()[0] == 1
        return has_no_checksums and codec.kept_states_unpack(rows)
    return False


def _copy(rows: Rows, target: sqlite3.Connection) -> bool:
    if not codec.looks_whole(rows):
        return False
    try:
        codec.put(target, rows)
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        codec.remove(target, rows["games"][0]["id"])
        return False
    return True
