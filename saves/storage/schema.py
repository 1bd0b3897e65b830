"""The tables of the present format, and bringing an earlier format up to them.

All of it follows from `schema.sql`, so a new table, column or index is added there and nowhere
else. A new column needs a default. The rows of a table with a `game_id` are checksummed, backed
up, recovered and deleted with their game.
"""

import re
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from functools import cache
from pathlib import Path

FORMAT = 2
APPLICATION_ID = int.from_bytes(b"Fief")

_DEFINITIONS = """SELECT name, type, sql FROM sqlite_master
    WHERE name NOT LIKE 'sqlite_%' ORDER BY rowid"""


@cache
def columns() -> Mapping[str, tuple[str, ...]]:
    """Those of every table, in order."""
    with closing(_model()) as model:
        tables = [name for name, kind, _ in model.execute(_DEFINITIONS) if kind == "table"]
        return {table: _columns_of(model, table) for table in tables}


@cache
def game_tables() -> Mapping[str, str]:
    """The tables that hold a part of a game, each with its column for the game's id."""
    parts = [table for table, names in columns().items() if "game_id" in names]
    return {"games": "id"} | {table: "game_id" for table in parts if table != "checksums"}


def other_tables() -> list[str]:
    """Those whose rows belong to no game."""
    return [table for table in columns() if table not in (*game_tables(), "checksums", "format")]


def has_present_tables(db: sqlite3.Connection) -> bool:
    found = _definitions(db)
    return all(found.get(name) == definition for name, definition in _wanted().items())


def bring_up_to_date(db: sqlite3.Connection) -> None:
    """Give a blank or earlier database today's tables, within the caller's transaction."""
    found = _definitions(db)
    for name, (kind, sql) in _wanted().items():
        if kind == "table" and name in found and found[name] != (kind, sql):
            _rebuild(db, name, sql)
            found = _definitions(db)
        elif found.get(name) != (kind, sql):
            db.execute(f"DROP {kind} IF EXISTS {name}")
            db.execute(sql)
    db.execute("DELETE FROM format")
    db.execute("INSERT INTO format VALUES (?)", (FORMAT,))
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {FORMAT}")


def is_newer(db: sqlite3.Connection, version: int) -> bool:
    """Whether the format number in the header is a later release's, and not damage.

    Taking a newer file for a damaged one is the worse mistake. So the number is doubted only if
    it looks like an accident, and the `format` table contradicts it.
    """
    one_bit_off = (version ^ FORMAT).bit_count() == 1 and version != FORMAT + 1
    if version > FORMAT and (one_bit_off or version > 0xFFFF):
        has_table = "format" in _definitions(db)
        query = "SELECT 1 FROM format WHERE number = ?"
        return not (has_table and db.execute(query, (FORMAT,)).fetchone())
    return version > FORMAT


def _rebuild(db: sqlite3.Connection, table: str, sql: str) -> None:
    names = ", ".join(name for name in _columns_of(db, table) if name in columns()[table])
    db.execute(f"ALTER TABLE {table} RENAME TO earlier")
    db.execute(sql)
    # The count of ids that were given out went with the renamed table.
    db.execute("UPDATE sqlite_sequence SET name = ? WHERE name = 'earlier'", (table,))
    db.execute(f"INSERT INTO {table} ({names}) SELECT {names} FROM earlier")
    db.execute("DROP TABLE earlier")


def _script() -> str:
    return Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")


def _model() -> sqlite3.Connection:
    model = sqlite3.connect(":memory:")
    model.executescript(_script())
    return model


@cache
def _wanted() -> Mapping[str, tuple[str, str]]:
    with closing(_model()) as model:
        return _definitions(model)


def _definitions(db: sqlite3.Connection) -> dict[str, tuple[str, str]]:
    """The kind and the statement of each table and index, without comments."""
    return {
        name: (kind, " ".join(re.sub("--.*", "", str(sql)).split()))
        for name, kind, sql in db.execute(_DEFINITIONS)
    }


def _columns_of(db: sqlite3.Connection, table: str) -> tuple[str, ...]:
    return tuple(row[1] for row in db.execute(f"PRAGMA table_info({table})"))
