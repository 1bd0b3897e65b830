"""One SQLite file: opening it, its transactions, and what its failures mean."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from saves import files
from saves.errors import Damaged, SaveError, TooNew, Unavailable
from saves.storage import checksums, connections, schema
from saves.storage.schema import APPLICATION_ID, FORMAT

PATIENT_MS = 5000
HASTY_MS = 50

_WRITE_VERSION_AT = 18


class Blank(SaveError):
    """Nothing has been written to it yet."""


class Database:
    def __init__(self, path: Path, write_ahead: bool = False) -> None:
        """With `write_ahead`, a commit waits neither for readers nor for the disk."""
        self.path = path
        self._write_ahead = write_ahead
        self._connection: sqlite3.Connection | None = None
        self._inode = 0
        self._migrated_copy: sqlite3.Connection | None = None

    @contextmanager
    def transaction(
        self, write: bool = False, create: bool = False, wait_ms: int = PATIENT_MS
    ) -> Iterator[sqlite3.Connection]:
        """All of the block or none. Raises `Blank`, `Damaged`, `TooNew` or `Unavailable`."""
        try:
            try:
                connection = self._begin_on_any_disk(write, create, wait_ms)
            except (sqlite3.OperationalError, PermissionError) as error:
                if write or not _is_refusal(error):
                    raise
                self._disconnect()
                with closing(connections.connect_without_writing(self.path)) as connection:
                    yield self._in_present_format(connection)
                return
            with connection:
                yield connection
            if write and self._write_ahead:
                # Only now, so that a file which is not ours is never changed.
                with suppress(sqlite3.OperationalError):
                    if connection.execute("PRAGMA journal_mode = WAL").fetchone()[0] == "wal":
                        connection.execute("PRAGMA synchronous = NORMAL")
        except Damaged:
            self._disconnect()
            raise
        except (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError) as error:
            self._disconnect()
            raise self._meaning(error) from error
        except OSError as error:
            self._disconnect()
            raise Unavailable(files.trouble(error)) from error

    def close(self) -> None:
        self._disconnect()
        if self._migrated_copy is not None:
            self._migrated_copy.close()
        self._migrated_copy = None

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
        self._connection = None

    def _begin_on_any_disk(self, write: bool, create: bool, wait_ms: int) -> sqlite3.Connection:
        try:
            return self._begin(write, create, wait_ms)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_IOERR_SHMMAP:
                raise
        # The folder has no shared mappings, like many that are shared with a virtual machine.
        self._disconnect()
        self._write_ahead = False
        connections.stop_writing_ahead(self.path)
        return self._begin(write, create, wait_ms)

    def _begin(self, write: bool, create: bool, wait_ms: int) -> sqlite3.Connection:
        connection = self._connect(create)
        begin = "BEGIN IMMEDIATE" if write else "BEGIN"
        try:
            connection.execute(f"PRAGMA busy_timeout = {wait_ms}")
            connection.execute(begin)
            if self._format(connection, create) < FORMAT:
                connection.rollback()
                with connection:
                    connection.execute("BEGIN IMMEDIATE")
                    # Another terminal may have done it while this one waited.
                    if self._format(connection, create) < FORMAT:
                        _migrate(connection)
                connection.execute(begin)
            if write:
                checksums.keep_up(connection)
        except BaseException:
            self._disconnect()
            raise
        return connection

    def _in_present_format(self, unwritable: sqlite3.Connection) -> sqlite3.Connection:
        """An earlier format is migrated in memory, for as long as the disk cannot take it."""
        if self._format(unwritable, create=False) == FORMAT:
            return unwritable
        if self._migrated_copy is None:
            copy = connections.copy_into_memory(unwritable)
            _migrate(copy)
            self._migrated_copy = copy
        return self._migrated_copy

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
            self._disconnect()
            # SQLite would open it all the same, and leave read-only files of its own behind.
            if not _may_write(self.path):
                raise PermissionError(errno.EACCES, "read-only")
            self._connection, self._inode = connections.connect(self.path), inode
        return self._connection

    def _format(self, connection: sqlite3.Connection, create: bool) -> int:
        """0 if it is blank, and is to be created."""
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if application in (0, APPLICATION_ID) and schema.is_newer(connection, version):
            raise TooNew(
                f"{self.path} was saved by a newer Fiefdom (format {version}; this one reads "
                f"{FORMAT}) and is left untouched: upgrade Fiefdom"
            )
        if application == APPLICATION_ID and 0 < version <= FORMAT:
            return int(version)
        if connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise Damaged("it is not a Fiefdom database")
        if not create:
            raise Blank("the database is empty")
        return 0

    def _meaning(self, error: Exception) -> SaveError:
        if is_damage(error):
            return Damaged(str(error))
        code = _code(error)
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return Unavailable("another program has locked the database")
        if code == sqlite3.SQLITE_FULL:
            return Unavailable(files.DISK_FULL)
        if code == sqlite3.SQLITE_READONLY and _header_forbids_writing(self.path):
            return Damaged("its header is garbled")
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
        sqlite3.SQLITE_MISMATCH,
        sqlite3.SQLITE_TOOBIG,
    )


def pages_are_sound(connection: sqlite3.Connection, table: str = "") -> bool:
    """Whether pages and indexes are in order: those of one table, or of the whole file."""
    check = f"PRAGMA integrity_check({table or 1})"
    return bool(connection.execute(check).fetchone()[0] == "ok")


def _migrate(connection: sqlite3.Connection) -> None:
    # Checksums of what is damaged already would hide that damage for good.
    if not pages_are_sound(connection):
        raise Damaged("its pages are not in order")
    schema.bring_up_to_date(connection)
    checksums.add_all(connection)


def _header_forbids_writing(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        file.seek(_WRITE_VERSION_AT)
        return file.read(1) > b"\2"
    return False


def _is_refusal(error: Exception) -> bool:
    return isinstance(error, PermissionError) or _code(error) in (
        sqlite3.SQLITE_READONLY,
        sqlite3.SQLITE_CANTOPEN,
        sqlite3.SQLITE_IOERR,
        sqlite3.SQLITE_FULL,
    )


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


def _may_write(path: Path) -> bool:
    return os.access(path, os.W_OK, effective_ids=os.access in os.supports_effective_ids)
