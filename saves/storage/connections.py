"""The ways of connecting to an SQLite file, on any system and disk."""

import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote

from saves.errors import Unavailable
from saves.storage import checksums


def connect(path: Path, how: str = "mode=rw") -> sqlite3.Connection:
    try:
        return _prepared(sqlite3.connect(f"{uri(path)}?{how}", uri=True, isolation_level=None))
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
            raise
        # Nothing has been read yet, so the fault is in the path or the VFS, and is no damage.
        raise Unavailable(f"SQLite cannot open it there ({error})") from error


def uri(path: PurePath) -> str:
    """Unlike `as_uri`, this keeps a network folder's server in the path, as SQLite requires."""
    text = path.as_posix()
    return "file://" + quote(os.fsencode(text if text.startswith("/") else f"/{text}"), safe="/:")


def connect_without_writing(path: Path) -> sqlite3.Connection:
    """For a full disk or a read-only folder, where even a reader's index file cannot be made."""
    log = Path(f"{path}-wal")
    if not (log.exists() and log.stat().st_size):
        return connect(path, "mode=ro&immutable=1")
    without_locks = "win32-none" if sys.platform == "win32" else "unix-none"
    connection = connect(path, f"mode=ro&vfs={without_locks}")
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # This keeps that index in memory.
    return connection


def copy_into_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    copy = sqlite3.connect(":memory:", isolation_level=None)
    source.backup(copy)
    return _prepared(copy)


def stop_writing_ahead(path: Path) -> None:
    """Go over to a rollback journal, which needs no shared memory. The log is played in first."""
    with closing(connect(path)) as connection:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        connection.execute("PRAGMA journal_mode = DELETE")


def _prepared(connection: sqlite3.Connection) -> sqlite3.Connection:
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda data: data.decode(errors="replace")
    connection.create_function("crc", -1, checksums.crc, deterministic=True)
    connection.execute("PRAGMA temp_store = MEMORY")
    # Without this, the row that REPLACE removes would stay in its game's checksum.
    connection.execute("PRAGMA recursive_triggers = ON")
    return connection
