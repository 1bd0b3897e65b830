"""One SQLite file: opening it, its transactions, and what its failures mean."""

import errno
import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from saves import files
from saves.errors import Damaged, SaveError, TooNew, Unavailable

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"Fief")

PATIENT_MS = 5000
HASTY_MS = 50


class Blank(SaveError):
    """Nothing has been written to it yet."""


class Database:
    def __init__(self, path: Path, write_ahead: bool = False) -> None:
        """With `write_ahead`, a commit waits neither for readers nor for the disk."""
        self.path = path
        self._write_ahead = write_ahead
        self._connection: sqlite3.Connection | None = None
        self._inode = 0

    @contextmanager
    def transaction(
        self, write: bool = False, create: bool = False, wait_ms: int = PATIENT_MS
    ) -> Iterator[sqlite3.Connection]:
        """All of the block or none. Raises `Blank`, `Damaged`, `TooNew` or `Unavailable`."""
        try:
            try:
                connection = self._begin(write, create, wait_ms)
            except (sqlite3.OperationalError, PermissionError) as error:
                if write or not _is_refusal(error):
                    raise
                self.close()
                with closing(_connect_without_writing(self.path)) as connection:
                    self._check_format(connection, create=False)
                    yield connection
                return
            with connection:
                yield connection
            if write and self._write_ahead:
                # Only now, so that a file which is not ours is never changed.
                with suppress(sqlite3.OperationalError):
                    if connection.execute("PRAGMA journal_mode = WAL").fetchone()[0] == "wal":
                        connection.execute("PRAGMA synchronous = NORMAL")
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            self.close()
            raise self._meaning(error) from error
        except OSError as error:
            self.close()
            raise Unavailable(files.trouble(error)) from error

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
        self._connection = None

    def _begin(self, write: bool, create: bool, wait_ms: int) -> sqlite3.Connection:
        connection = self._connect(create)
        connection.execute(f"PRAGMA busy_timeout = {wait_ms}")
        connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        try:
            self._check_format(connection, create)
        except BaseException:
            self.close()
            raise
        return connection

    def _connect(self, create: bool) -> sqlite3.Connection:
        if create and not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # Private, since a game's seed gives its secrets away.
            os.close(os.open(self.path, os.O_CREAT | os.O_WRONLY, 0o600))
        try:
            inode = self.path.stat().st_ino
        except (FileNotFoundError, NotADirectoryError):
            raise Blank("there is no database") from None
        # Another terminal may have put a recovered file in its place.
        if self._connection is None or inode != self._inode:
            self.close()
            # SQLite would open it all the same, and leave read-only files of its own behind.
            if not _may_write(self.path):
                raise PermissionError(errno.EACCES, "read-only")
            self._connection, self._inode = connect(self.path), inode
        return self._connection

    def _check_format(self, connection: sqlite3.Connection, create: bool) -> None:
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > FORMAT and application in (0, APPLICATION_ID):
            raise TooNew(
                f"{self.path} was saved by a newer Fiefdom (format {version}; this one reads "
                f"{FORMAT}) and is left untouched: upgrade Fiefdom"
            )
        if (application, version) == (APPLICATION_ID, FORMAT):
            return
        if connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise Damaged("it is not a Fiefdom database")
        if not create:
            raise Blank("the database is empty")
        _create_tables(connection)

    def _meaning(self, error: Exception) -> SaveError:
        if is_damage(error):
            return Damaged(str(error))
        code = _code(error)
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return Unavailable("another program has locked the database")
        if code == sqlite3.SQLITE_FULL:
            return Unavailable(files.DISK_FULL)
        if code == sqlite3.SQLITE_READONLY or not _may_write(self.path.parent):
            return Unavailable(files.READ_ONLY)
        if code == sqlite3.SQLITE_CANTOPEN:
            return Unavailable("the database cannot be opened")
        return Unavailable("the disk is full or failing")


def is_damage(error: Exception) -> bool:
    # The statements are fixed, so a plain error means that the tables are not as they were made.
    return _code(error) in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
        sqlite3.SQLITE_ERROR,
        sqlite3.SQLITE_CONSTRAINT,
    )


def is_sound(connection: sqlite3.Connection) -> bool:
    """Whether it has all its tables and every page is in order. This reads the whole file."""
    query = "SELECT sql FROM sqlite_master"
    with closing(sqlite3.connect(":memory:")) as model:
        _create_tables(model)
        wanted = {_without_comments(sql) for (sql,) in model.execute(query)}
    found = {_without_comments(sql) for (sql,) in connection.execute(query)}
    return wanted <= found and connection.execute("PRAGMA integrity_check").fetchone()[0] == "ok"


def connect(path: Path, how: str = "mode=rw") -> sqlite3.Connection:
    connection = sqlite3.connect(f"{path.as_uri()}?{how}", uri=True, isolation_level=None)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _connect_without_writing(path: Path) -> sqlite3.Connection:
    """For a full disk or a read-only folder, where even a reader's index file cannot be made."""
    log = Path(f"{path}-wal")
    if not (log.exists() and log.stat().st_size):
        return connect(path, "mode=ro&immutable=1")
    connection = connect(path, "mode=ro&vfs=unix-none")
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # This keeps that index in memory.
    return connection


def _is_refusal(error: Exception) -> bool:
    return isinstance(error, PermissionError) or _code(error) in (
        sqlite3.SQLITE_READONLY,
        sqlite3.SQLITE_CANTOPEN,
        sqlite3.SQLITE_IOERR,
        sqlite3.SQLITE_FULL,
    )


def _create_tables(connection: sqlite3.Connection) -> None:
    # One by one, because `executescript` would commit the transaction.
    schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
    for statement in schema.split(";\n"):
        connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {FORMAT}")


def _without_comments(sql: object) -> str:
    return " ".join(re.sub("--.*", "", str(sql)).split())


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


def _may_write(path: Path) -> bool:
    return os.access(path, os.W_OK, effective_ids=os.access in os.supports_effective_ids)
